#include "app/cli/input.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/results/scoring.h"
#include "core/workflows/runs/run_json.h"
#include "core/workflows/runs/run_store.h"

#include <QJsonObject>

namespace mps {
namespace {

void predictRows(const Arguments& arguments, Console& console) {
    TextTable::requireKnownFormat(arguments.text("out"));
    const bool isFile = extensionOf(arguments.text("RUN").toStdString()) == runFileExtension;
    const int64_t run = isFile ? 1 : arguments.run();
    const DatasetPointer messages = namesInput(arguments) ? openInput(arguments, console) : nullptr;
    const Workspace workspace = isFile ? Workspace::borrowed(arguments.text("RUN")) : arguments.workspace();
    const Job& job = console.job();
    const ScoredRows scored =
        messages ? scoreNewMessages(*Scorer::load(workspace, run, messages->size(), job), messages, job)
                 : scoreOwnRows(RunModel::load(workspace, run, job), job);
    exportPredictions(scored, arguments.text("out"), job);
    const auto known = std::ranges::count(scored.predictions, true, &Prediction::isKnown);
    QJsonArray notes;
    for (const std::string& note : scored.notes) {
        console.remark(note);
        notes.append(QString::fromStdString(note));
    }
    console.remark(Text::tr("Wrote {0} predictions to {1}. Of those, {2} fit a known event.")
                       .with(scored.predictions.size(), arguments.text("out").toStdString(), known));
    QJsonObject json{{"out", arguments.text("out")},
                     {"rows", static_cast<qint64>(scored.predictions.size())},
                     {"known", qint64{known}},
                     {"notes", notes}};
    if (const std::optional<MeasuredScores>& scores = scored.scores) {
        console.remark(
            Text::tr("Against the file's own labels of known events, on {0} rows: micro F1 {1}, macro F1 {2}")
                .with(scores->rows, formatMicroF1(*scores, 4).toStdString(), formatMacroF1(*scores, 4).toStdString()));
        json["against_labels"] = toJson(*scores);
    }
    if (arguments.wantsJson())
        printJson(json);
}

} // namespace

Command predictCommand() {
    std::vector<Option> options = importOptions();
    options.insert(options.begin(), {"RUN", Text::tr("The run's number, or a .mpsrun file."), Option::Kind::Required});
    options.push_back({"--out", Text::tr("The .csv, .xlsx or .json file to write."), Option::Kind::Required});
    return {"predict", Text::tr("Score new messages with a stored run. Without INPUT, score the run's own rows."),
            options, predictRows};
}

} // namespace mps
