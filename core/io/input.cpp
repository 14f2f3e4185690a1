#include "core/io/input.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/format.h"
#include "core/io/hgb/reader.h"
#include "core/io/limits.h"

#include <QDir>
#include <QDirListing>
#include <QSet>

namespace mps {
namespace {

const QStringList packedExtensions{"zip", "gz", "tgz", "tar", "zst", "bz2", "xz"};

bool isHidden(const std::string& path) {
    const std::string name = fileNameOf(path);
    return name.starts_with('.') || name.starts_with("~$") || path.find("__MACOSX/") != std::string::npos;
}

std::string folderNameOf(const std::string& path) {
    return path.find('/') == std::string::npos ? "" : fileNameOf(path.substr(0, path.rfind('/')));
}

Format::Standing standingInFolder(const std::string& path) {
    const bool isSure =
        packedExtensions.contains(QString::fromStdString(extensionOf(path))) || isHgbFileName(fileNameOf(path));
    return isSure ? Format::Standing::Sure : standingOf(path);
}

bool isUnpackedByItsReader(const InputFile& file) {
    static const std::vector<Format> formats = allFormats();
    return std::ranges::any_of(formats, [&](const Format& format) {
        return format.isZip && format.extensions.contains(QString::fromStdString(extensionOf(file.name)));
    });
}

class Collector {
public:
    Collector(Input& input, const Job& job) : input_(input), job_(job) {}

    void addFolder(const QDir& folder, const std::string& prefix) {
        using Flag = QDirListing::IteratorFlag;
        QStringList names;
        size_t count = 0;
        for (const auto& entry :
             QDirListing(folder.path(), Flag::FilesOnly | Flag::Recursive | Flag::ResolveSymlinks)) {
            job_.throwIfStopped();
            if (++count > maximumFiles)
                throw InputError(
                    Text::tr("{0} holds more than {1} files, which is the limit.").with(input_.name, maximumFiles));
            names << folder.relativeFilePath(entry.absoluteFilePath());
        }
        names.sort();
        // So that files which will be passed over are not read at all.
        Format::Standing best = Format::Standing::NoData;
        for (const QString& name : names)
            best = isHidden(name.toStdString()) ? best : std::min(best, standingOf(name.toStdString()));
        const size_t first = input_.files.size();
        for (const QString& name : names)
            if (wants(prefix + name.toStdString(), best))
                addFile(QFileInfo(folder.filePath(name)), prefix + name.toStdString());
        keepBestStanding(first);
    }

    void addFile(const QFileInfo& file, const std::string& name) {
        const QString real = file.canonicalFilePath();
        if (!real.isEmpty() && seen_.contains(real))
            return;
        seen_.insert(real);
        job_.report(Text::tr("Reading {0}").with(name));
        add({name, readFile(file.filePath()), file.absoluteDir().dirName().toStdString(), real}, 0);
    }

private:
    bool wants(const std::string& name, Format::Standing worst = Format::Standing::Last) {
        const bool isData = standingInFolder(name) <= std::min(worst, Format::Standing::Last);
        if (!isHidden(name) && !isData)
            input_.passedOver.push_back(name);
        return !isHidden(name) && isData;
    }

    /// A file that was packed by itself, such as a dump, may have any name.
    void keepBestStanding(size_t first) {
        const auto standing = [](const InputFile& file) {
            const Format::Standing own = standingInFolder(file.name);
            return own == Format::Standing::NoData ? Format::Standing::Sure : own;
        };
        const std::span files = std::span(input_.files).subspan(first);
        if (files.empty())
            return;
        const Format::Standing best = std::ranges::min(files | std::views::transform(standing));
        const auto rest =
            std::ranges::stable_partition(files, [&](const InputFile& file) { return standing(file) == best; });
        std::ranges::transform(rest, std::back_inserter(input_.passedOver), &InputFile::name);
        input_.files.resize(input_.files.size() - rest.size());
    }

    void add(InputFile file, int depth) {
        if (!isPacked(file.bytes) || isUnpackedByItsReader(file)) {
            if (extensionOf(file.name) == "zip")
                throw InputError(Text::tr("{0} is not a readable archive: {1}")
                                     .with(file.name, std::string(Text::tr("it does not start as one."))));
            total_ += file.bytes.size();
            if (total_ > maximumInputBytes)
                throw InputError(Text::tr("Together the files are larger than the limit of {0}.")
                                     .with(formatBytes(maximumInputBytes)));
            input_.files.push_back(std::move(file));
            return;
        }
        if (depth == maximumArchiveDepth)
            throw InputError(Text::tr("{0} is packed more than {1} times over, which is the limit.")
                                 .with(file.name, maximumArchiveDepth));
        std::vector<InputFile> entries = unpack(file, [this](const std::string& name) { return wants(name); }, job_);
        std::ranges::sort(entries, {}, &InputFile::name);
        const size_t first = input_.files.size();
        for (InputFile& entry : entries) {
            const std::string folder = folderNameOf(entry.name);
            if (entry.name.empty())
                add({file.name.substr(0, file.name.rfind('.')), std::move(entry.bytes), file.folder, file.realPath},
                    depth + 1);
            else
                add({file.name + '/' + entry.name, std::move(entry.bytes), folder.empty() ? stemOf(file.name) : folder,
                     file.realPath},
                    depth + 1);
        }
        keepBestStanding(first);
    }

    Input& input_;

    const Job& job_;
    QSet<QString> seen_;
    int64_t total_ = 0;
};

QString hgbFolderOf(const QFileInfo& file) {
    if (!file.isDir())
        return isHgbFileName(file.fileName().toStdString()) ? file.absolutePath() : QString();
    const QDir folder(file.filePath());
    return folder.exists("node.dat") || folder.exists("link.dat") ? folder.absolutePath() : QString();
}

std::string nameOf(const QString& path) {
    return QFileInfo(QDir(path).absolutePath()).fileName().toStdString();
}

} // namespace

bool Input::isHgb() const {
    return !hgbFolder.isEmpty() ||
           std::ranges::any_of(files, [](const InputFile& file) { return isHgbFileName(fileNameOf(file.name)); });
}

bool Input::isOgb() const {
    return std::ranges::any_of(files, [](const InputFile& file) {
        return fileNameOf(file.name) == "num-node-list.csv" || fileNameOf(file.name) == "num-node-dict.csv";
    });
}

bool Input::isWholeGraph() const {
    return isHgb() || isOgb() ||
           std::ranges::all_of(files, [](const InputFile& file) { return formatOf(file).readMatrices != nullptr; });
}

bool Input::isUtf8() const {
    return std::ranges::all_of(
        files, [](const InputFile& file) { return file.bytes.isValidUtf8() && !file.bytes.contains('\0'); });
}

Input readInput(const QStringList& paths, const Job& job) {
    for (const QString& path : paths)
        if (!QFileInfo::exists(path))
            throw InputError(Text::tr("{0} does not exist.").with(path.toStdString()));
    const QString hgbFolder = hgbFolderOf(QFileInfo(paths.at(0)));
    if (!hgbFolder.isEmpty() &&
        std::ranges::all_of(paths, [&](const QString& path) { return hgbFolderOf(QFileInfo(path)) == hgbFolder; }))
        return {.name = nameOf(hgbFolder), .hgbFolder = hgbFolder};

    Input input{paths.size() == 1 ? nameOf(paths[0]) : formatted("{} (+{})", nameOf(paths[0]), paths.size() - 1)};
    Collector collector(input, job);
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const bool hasNamesake = std::ranges::count(paths, nameOf(path), nameOf) > 1;
        if (file.isDir())
            collector.addFolder(QDir(file.absoluteFilePath()), paths.size() == 1 ? "" : nameOf(path) + '/');
        else
            collector.addFile(file, hasNamesake ? nameOf(file.absolutePath()) + '/' + nameOf(path) : nameOf(path));
    }
    if (input.files.empty())
        throw InputError(Text::tr("{0} holds no data. Files in a folder or an archive must end in one of: {1}.")
                             .with(input.name, readExtensions().join(", ").toStdString()));
    return input;
}

std::string fileNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string stemOf(const std::string& path) {
    const std::string name = fileNameOf(path);
    return name.substr(0, name.rfind('.'));
}

std::string extensionOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(fileNameOf(path))).suffix().toLower().toStdString();
}

bool isDataFileName(const std::string& path) {
    return standingInFolder(path) != Format::Standing::NoData;
}

QStringList inputPatterns() {
    QStringList patterns;
    for (const QString& extension : readExtensions() + packedExtensions)
        patterns << "*." + extension;
    return patterns;
}

} // namespace mps
