#include "core/workflows/results/prediction.h"

#include "core/reports/measures.h"
#include "core/reports/numbers.h"

namespace mps {

Predicted::Predicted(const Workspace& workspace, int64_t run, const DatasetPointer& input, Detail detail,
                     const Job& job) {
    const RunSummary summary = workspace.read([&](Database& database) { return loadSummary(database, run); });
    task = summary.task;
    if (task == Task::LinkPrediction || detail == Detail::EveryClass)
        requireClassification(summary);
    if (task == Task::Regression)
        rows = predictValues(workspace, run, input, job);
    else if (!input)
        rows = scoreOwnRows(RunModel::load(workspace, run, job), job, detail);
    else if (input->graph)
        rows = scoreNewNodes(workspace, run, input, job, detail);
    else
        rows = scoreNewMessages(*Scorer::load(workspace, run, input->size(), job), input, job, detail);
}

LongTable Predicted::table() const {
    const auto* classes = std::get_if<ScoredRows>(&rows);
    return classes ? predictionTable(*classes) : std::get<ScoredValues>(rows).table();
}

const std::vector<std::string>& Predicted::notes() const {
    return std::visit([](const auto& own) -> const auto& { return own.notes; }, rows);
}

const std::optional<MeasuredScores>& Predicted::scores() const {
    return std::visit([](const auto& own) -> const auto& { return own.scores; }, rows);
}

QJsonObject Predicted::toJson() const {
    QJsonArray sentences;
    std::ranges::transform(notes(), std::back_inserter(sentences), toQt);
    QJsonObject json{{"rows", static_cast<qint64>(table().rowCount)}, {"notes", sentences}};
    if (const auto* classes = std::get_if<ScoredRows>(&rows))
        json["known"] = qint64{std::ranges::count(classes->predictions, true, &Prediction::isKnown)};
    if (const std::optional<MeasuredScores>& own = scores())
        json["against_labels"] = mps::toJson(*own, task);
    return json;
}

} // namespace mps
