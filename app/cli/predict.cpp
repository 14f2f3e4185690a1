#include "app/cli/input.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/results/scoring.h"
#include "core/workflows/runs/ranking.h"
#include "core/workflows/runs/stored_runs.h"

#include <QJsonObject>

namespace mps {
namespace {

ModelPointer modelOf(const Arguments& arguments, Console& console) {
    if (extensionOf(arguments.text("RUN").toStdString()) != runFileExtension)
        return RunModel::load(arguments.workspace(), arguments.run(), console.job());
    return RunModel::load(arguments.text("RUN"), 1, console.job());
}

void predictRows(const Arguments& arguments, Console& console) {
    TextTable::requireKnownFormat(arguments.text("out"));
    const DatasetPointer messages =
        arguments.has("INPUT") || arguments.has("sample") ? openInput(arguments, console) : nullptr;
    const ModelPointer model = modelOf(arguments, console);
    const ScoredRows scored =
        messages ? scoreNewMessages(model, messages, console.job()) : scoreOwnRows(model, console.job());
    exportPredictions(scored, arguments.text("out"));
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
