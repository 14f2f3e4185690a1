#include "core/workflows/safe_outputs.h"

#include "core/base/text.h"
#include "core/io/hgb/reader.h"
#include "core/io/input.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/learnt/node_table.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/workspace.h"

#include <QDir>
#include <QDirListing>

#include <filesystem>

namespace mps {
namespace {

constexpr int linksFollowedAtMost = 40;

/// Where a write would land, even through a link to a file that is not there yet.
QString landingPlace(const QString& path) {
    std::filesystem::path place = QFileInfo(path).filesystemFilePath();
    std::error_code error;
    for (int links = 0; links < linksFollowedAtMost && std::filesystem::is_symlink(place, error); ++links)
        place = place.parent_path() / std::filesystem::read_symlink(place, error);
    place = std::filesystem::absolute(place, error);
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(place, error);
    return QFileInfo(error ? place : resolved).filePath();
}

bool areOneFile(const QString& first, const QString& second) {
    std::error_code absent;
    return landingPlace(first) == landingPlace(second) ||
           std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(), QFileInfo(second).filesystemFilePath(),
                                       absent);
}

bool isPartOfWorkspace(const QString& output, const QString& workspace) {
    const QString place = landingPlace(output);
    const QString own = landingPlace(workspace);
    return areOneFile(output, workspace) || place == own + "-journal" ||
           (place.startsWith(own + ".run-") && place.endsWith(".lock"));
}

bool isReadAsPartOf(const QString& output, const QString& input) {
    const QFileInfo given(input);
    if (input.isEmpty() || !given.exists() || !QFileInfo::exists(output))
        return false;
    if (!given.isDir() && !isHgbFileName(given.fileName().toStdString()))
        return areOneFile(output, input);
    using Flag = QDirListing::IteratorFlag;
    for (const auto& entry :
         QDirListing(given.isDir() ? input : given.path(), Flag::FilesOnly | Flag::Recursive | Flag::ResolveSymlinks))
        if (isDataFileName(entry.fileName().toStdString()) && areOneFile(output, entry.absoluteFilePath()))
            return true;
    return false;
}

/// A workspace knows the files that it has read by their names alone.
bool isNamedLikeStoredData(const QString& output, const QString& workspace) {
    return QFileInfo::exists(output) && Database::isWorkspace(workspace) &&
           Workspace(workspace).use([&](Database& database) {
               return database
                   .query("SELECT 1 FROM datasets WHERE name = ?1 UNION SELECT 1 FROM batches WHERE appended_from = ?1",
                          fileNameOf(landingPlace(output).toStdString()))
                   .executeStep();
           });
}

void requireWritableFile(const QString& output) {
    const QFileInfo file(landingPlace(output));
    const std::string name = output.toStdString();
    if (output.endsWith(u'/') || (file.exists() && !file.isFile()))
        throw InputError(Text::tr("{0} is a folder or a device. Name a file.").with(name));
    if (!QFileInfo(file.path()).isDir())
        throw InputError(
            Text::tr("{0} cannot be written: there is no folder {1}.").with(name, file.path().toStdString()));
    if (!QFileInfo(file.path()).isWritable() || (file.exists() && !file.isWritable()))
        throw InputError(Text::tr("{0} cannot be written: you have no permission to.").with(name));
    // A run file is a workspace too, and is replaced as any earlier export is unless runs have been added to it.
    if (Database::isWorkspace(output) && (file.suffix().toLower() != runFileExtension ||
                                          std::ranges::count(Workspace::borrowed(output).records(), 0,
                                                             [](const Record& own) { return own.place.sweep; }) > 1))
        throw InputError(Text::tr("{0} is a workspace, and its runs would be lost. Name another file.").with(name));
}

} // namespace

void requireSafeOutputs(FileUse use) {
    for (const QString& path : QStringList(use.outputFiles))
        if (const QString ids = NodeTable::fileOfIds(path); !ids.isEmpty())
            use.outputFiles << ids;
    const QStringList outputs = use.outputFiles + use.outputFolders;
    for (qsizetype place = 0; place < outputs.size(); ++place) {
        const QString& output = outputs[place];
        const std::string name = output.toStdString();
        if (output.isEmpty())
            throw InputError(Text::tr("An output needs a name."));
        if (isPartOfWorkspace(output, use.workspace))
            throw InputError(Text::tr("{0} is the workspace itself. Name another file.").with(name));
        if (std::ranges::any_of(use.inputs, std::bind_front(isReadAsPartOf, output)))
            throw InputError(Text::tr("{0} is an input, and would be lost. Name another file.").with(name));
        if (std::ranges::any_of(outputs.first(place), std::bind_front(areOneFile, output)))
            throw InputError(Text::tr("{0} is named for two outputs. Give each its own file.").with(name));
    }
    for (const QString& file : use.outputFiles) {
        requireWritableFile(file);
        if (isNamedLikeStoredData(file, use.workspace))
            throw InputError(
                Text::tr("{0} has the name of data that this workspace has read, and would be lost. Name another file.")
                    .with(file.toStdString()));
    }
    for (const QString& folder : use.outputFolders)
        if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
            throw InputError(Text::tr("{0} already exists. Name a new or empty folder.").with(folder.toStdString()));
}

} // namespace mps
