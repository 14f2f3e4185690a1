#include "core/workflows/situation/watch.h"

#include "app/cli/category_input.h"
#include "app/cli/input.h"
#include "core/reports/numbers.h"
#include "core/workflows/situation/incoming.h"

#include <QDir>
#include <poll.h>
#include <unistd.h>

namespace mps {
namespace {

constexpr int triesOfOnce = 20;

/// CSV under one header, or a JSON object on each line.
class IncomingLines {
public:
    /// Takes the whole rows that come within a second. Returns false at the end of the input.
    bool read(const IncomingFiles& taker, const Job& job) {
        const auto until = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        bool isOpen = true;
        while (isOpen && std::chrono::steady_clock::now() < until && waiting_.size() < bytesAtOnce) {
            std::array<char, 65536> buffer{};
            if (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 100) > 0) {
                const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
                waiting_.append(buffer.data(), std::max<ssize_t>(count, 0));
                isOpen = count > 0;
            }
        }
        const bool isCsv = !header_.isEmpty() || !waiting_.trimmed().startsWith('{');
        const qsizetype length = isOpen ? lengthOfWholeRows(waiting_, isCsv) : waiting_.size();
        if (length == 0 && waiting_.size() >= bytesAtOnce)
            throw InputError(Text::tr("A row of the standard input is longer than 16 MB."));
        QByteArray rows = waiting_.left(length).trimmed() + '\n';
        waiting_.remove(0, length);
        if (isCsv && header_.isEmpty() && rows.size() > 1) {
            header_ = rows.left(rows.indexOf('\n') + 1);
            rows.remove(0, header_.size());
        }
        if (rows.size() > 1)
            take({"input", {{isCsv ? "input.csv" : "input.jsonl", header_ + rows}}}, taker, job);
        return isOpen;
    }

private:
    static constexpr qsizetype bytesAtOnce = 16'000'000;

    /// A fault ends the watch, as these rows could not be read again.
    static void take(const Input& input, const IncomingFiles& taker, const Job& job) {
        const Dataset dataset = importData(input, taker.options, job);
        requireMessages(dataset);
        taker.take(dataset);
    }

    QByteArray header_;
    QByteArray waiting_;
};

void requireWatchable(const Arguments& arguments) {
    if (arguments.texts("INPUT").size() != 1 || arguments.text("name").trimmed().isEmpty())
        throw InputError(Text::tr("Name one folder, or - for the standard input, and a --name for the data set."));
    if (!arguments.has("out"))
        return;
    TextTable::requireKnownFormat(arguments.text("out"));
    if (const QString folder = QFileInfo(arguments.texts("INPUT").front()).canonicalFilePath();
        !folder.isEmpty() &&
        (QFileInfo(arguments.text("out")).absoluteDir().canonicalPath() + u'/').startsWith(folder + u'/'))
        throw InputError(Text::tr("--out must lie outside the folder, or it would be read as messages."));
}

void watchInput(const Arguments& arguments, Console& console) {
    requireWatchable(arguments);
    const Job quiet{{}, console.job().stop};
    Watch watch(arguments.workspace(), arguments.text("name").toStdString(), arguments.settings(), schemeOf(arguments));
    size_t added = 0;
    IncomingFiles files{arguments.texts("INPUT").front(), importChoicesOf(arguments),
                        [&](const Dataset& more) {
                            const size_t count = watch.add(more, quiet);
                            added += count;
                            if (count > 0 || !more.report.skipped.empty())
                                tellOfImport(more.report, console);
                        },
                        [&](const std::string& line) { console.remark(line); }};
    IncomingLines lines;
    QJsonArray changes;
    bool goesOn = true;
    for (int64_t round = 0; goesOn && !quiet.stop.stop_requested(); ++round) {
        if (files.folder == u"-") {
            goesOn = lines.read(files, quiet);
        } else if (const bool areAllRead = files.read(quiet); arguments.has("once")) {
            goesOn = !areAllRead && round < triesOfOnce;
            if (!areAllRead && !goesOn)
                console.remark(Text::tr("A file is still being written, and is left for the next watch."));
        }
        const std::optional<std::vector<EventChange>> news = watch.placeNewRows(quiet);
        if (arguments.has("out") && (news || round == 0))
            watch.save(arguments.text("out"), quiet);
        if (news)
            console.remark(Text::tr("Data set {0} has {1} rows. Its events are discovery {2}.")
                               .with(watch.dataset(), watch.rows(), watch.discovery()));
        for (const EventChange& change : news.value_or(std::vector<EventChange>())) {
            console.remark(change.describe());
            changes.append(QJsonObject{
                {"change", change.kindName()}, {"event", toQt(change.event)}, {"messages", change.messages}});
        }
        if (goesOn && files.folder != u"-")
            std::this_thread::sleep_for(pauseBetweenReads);
    }
    if (added == 0)
        console.remark(Text::tr("There were no new messages."));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"dataset", qint64{watch.dataset()}},
                              {"discovery", qint64{watch.discovery()}},
                              {"rows", static_cast<qint64>(watch.rows())},
                              {"added", static_cast<qint64>(added)},
                              {"changes", changes}});
}

} // namespace

Command watchCommand() {
    std::vector<Option> options =
        meaningOptions({{"--name", Text::tr("The data set to make, or to go on with."), Option::Kind::Required},
                        {"--once", Text::tr("Take what is there, and end."), Option::Kind::Flag},
                        categoriesOption(),
                        {"--out", Text::tr("Keep each row's id, event and category in this .csv or .json file.")}});
    std::erase_if(options, [](const Option& option) {
        return QStringList{"--dataset", "--sample", "--skipped", "--save-format"}.contains(toQt(option.name));
    });
    options.front().help = Text::tr("A folder, or - for the standard input.");
    return {"watch", Text::tr("Follow a folder, and place its new messages in events and categories."), options,
            watchInput};
}

} // namespace mps
