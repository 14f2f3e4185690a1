#include "core/workflows/situation/incoming.h"

#include "core/workflows/open_data.h"

#include <QDirIterator>

namespace mps {
namespace {

constexpr qint64 msUntilStill = 1000;
/// After this long, a last line without its line break is taken to be whole.
constexpr qint64 msUntilFinished = 60'000;

bool cutUnfinishedRow(Input& input) {
    bool isCut = false;
    for (InputFile& file : input.files) {
        const std::string extension = extensionOf(file.name);
        if (!std::set<std::string>{"csv", "tsv", "txt", "jsonl", "ndjson"}.contains(extension) ||
            file.bytes.contains('\0'))
            continue;
        const qsizetype length = lengthOfWholeRows(file.bytes, extension == "csv");
        isCut = isCut || length < file.bytes.size();
        file.bytes = file.bytes.left(length);
    }
    return isCut;
}

} // namespace

qsizetype lengthOfWholeRows(QByteArrayView bytes, bool isCsv) {
    qsizetype length = 0;
    bool isQuoted = false;
    char last = '\n';
    bool wasClosed = false;
    for (qsizetype place = 0; place < bytes.size(); last = bytes[place++]) {
        // A quotation mark opens only at the start of a cell, or as the second of a pair.
        const bool toggles =
            isCsv && bytes[place] == '"' && (isQuoted || wasClosed || std::string_view(",;\t\n").find(last) < 4);
        wasClosed = toggles && isQuoted;
        isQuoted = isQuoted != toggles;
        if (bytes[place] == '\n' && !isQuoted)
            length = place + 1;
    }
    return length;
}

bool IncomingFiles::read(const Job& job) {
    if (!QFileInfo(folder).isDir())
        throw InputError(Text::tr("{0} is not a folder.").with(folder.toStdString()));
    QFileInfoList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        if (const QFileInfo file = entries.nextFileInfo(); isDataFileName(file.fileName().toStdString()))
            files << file;
    std::ranges::sort(files, {}, &QFileInfo::filePath);
    bool areAllRead = true;
    std::set<std::string> present;
    for (const QFileInfo& file : files) {
        const std::string stamp =
            formatted("{} {} {}", file.filePath().toStdString(), file.size(), file.lastModified().toMSecsSinceEpoch());
        const qint64 age = std::abs(QDateTime::currentMSecsSinceEpoch() - file.lastModified().toMSecsSinceEpoch());
        const std::string stampOfPart = stamp + " part";
        present.insert({stamp, stampOfPart});
        if (stamps.contains(stamp) || (age < msUntilFinished && stamps.contains(stampOfPart)) || file.size() == 0)
            continue;
        areAllRead = areAllRead && age >= msUntilStill;
        if (age < msUntilStill)
            continue;
        bool isCut = false;
        std::optional<Dataset> dataset;
        try {
            Input input = readInput({file.filePath()}, job);
            isCut = age < msUntilFinished && cutUnfinishedRow(input);
            if (isCut)
                tell(Text::tr("The last row of {0} has no end yet. It waits for that, or for a minute.")
                         .with(file.fileName().toStdString()));
            Dataset own = importData(input, options, job);
            requireMessages(own);
            dataset = std::move(own);
        } catch (const InputError& error) {
            if (!isCut)
                tell(Text::tr("Passed over {0} until it changes: {1}")
                         .with(file.fileName().toStdString(), error.what()));
        }
        if (dataset)
            take(*dataset);
        stamps.insert(isCut ? stampOfPart : stamp);
    }
    std::erase_if(stamps, [&](const std::string& stamp) { return !present.contains(stamp); });
    return areAllRead;
}

} // namespace mps
