#include "app/cli/command.h"
#include "core/reports/numbers.h"
#include "core/workflows/results/event_tables.h"
#include "core/workflows/results/learning_curve.h"
#include "core/workflows/runs/run_json.h"

#include <QJsonObject>

namespace mps {
namespace {

void explainRow(const RunModel& model, const Arguments& arguments) {
    const std::optional<int> row = model.data()->dataset->rowWithId(arguments.values.at("explain"));
    if (!row && model.data()->source->rowWithId(arguments.values.at("explain")))
        throw InputError(Text::tr("Only rows in the graph's sample can be explained, and {0} is outside it.")
                             .with(quotedExcerpt(arguments.values.at("explain"))));
    if (!row)
        throw InputError(
            Text::tr("The run has no row with the id {0}.").with(quotedExcerpt(arguments.values.at("explain"))));
    const QJsonObject json = toJson(explain(model, *row), model);
    if (arguments.wantsJson()) {
        printJson(json);
        return;
    }
    printTable(TextTable{{"event", "probability"}, json["likeliest"].toArray()});
    printLine({});
    printTable(TextTable{{"path", "log_odds", "carriers"}, json["contributions"].toArray()});
}

void printCurve(const std::vector<CurvePoint>& curve, const Arguments& arguments) {
    QJsonArray points;
    TextRows rows{{Text::tr("Labels"), Text::tr("Micro F1 (95% interval)"), Text::tr("Macro F1")}};
    for (const auto& [labels, scores] : curve) {
        QJsonObject point = toJson(scores);
        point["labels"] = labels;
        points.append(point);
        rows.push_back(
            {std::to_string(labels), formatPrimary(scores, 3).toStdString(), formatSecondary(scores, 3).toStdString()});
    }
    if (arguments.wantsJson())
        printJson(QJsonObject{{"learning_curve", points}});
    else
        printTable(rows);
}

void results(const Arguments& arguments, Console& console) {
    const ModelPointer model = RunModel::load(arguments.workspace(), arguments.run(), console.job());
    if (arguments.has("explain")) {
        console.clearStatus();
        explainRow(*model, arguments);
        return;
    }
    if (arguments.has("learning-curve")) {
        const std::vector<CurvePoint> curve = learningCurve(*model, console.job());
        console.clearStatus();
        printCurve(curve, arguments);
        return;
    }
    const ResultsPointer found = analyse(model, console.job());
    const TextTable events = eventTable(*found, found->bySize.size(), 5, console.job());
    const TextTable errors = confusionTable(*found);
    if (const PreparedData& data = *model->data(); !data.sampledRows.empty())
        console.remark(Text::tr("These counts are of the graph's sample: {0} of the {1} messages.")
                           .with(data.dataset->size(), data.source->size()));
    if (model->run().summary.hasDiscoveredLabels)
        console.remark(Text::tr(
            "The labels were discovered or predicted, so every score here is agreement with them, not accuracy."));
    console.clearStatus();
    if (arguments.wantsJson()) {
        printJson(QJsonObject{{"events", events.rows}, {"errors", errors.rows}});
        return;
    }
    printTable(events);
    printLine({});
    printTable(errors);
}

} // namespace

Command resultsCommand() {
    return {
        "results",
        Text::tr("Show each event's scores and distinctive terms, and the commonest errors."),
        {runOption(),
         {"--explain", Text::tr("Show instead why the row with this id got its event.")},
         {"--learning-curve", Text::tr("Show instead how F1 grows with the number of labels."), Option::Kind::Flag}},
        results};
}

} // namespace mps
