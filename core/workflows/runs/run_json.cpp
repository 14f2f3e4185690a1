#include "core/workflows/runs/run_json.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/settings/setting.h"
#include "core/workflows/exports/paper_tables.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace mps {
namespace {

void addReferences(const RunRecord& run, QJsonObject& json) {
    QJsonObject baselines;
    QJsonObject shares;
    for (const ReferenceScores& reference : run.references) {
        const QJsonObject scores{{"validation", toJson(reference.validation, run.summary.task)},
                                 {"test", toJson(reference.test, run.summary.task)}};
        if (reference.model == Reference::PathsAlone)
            json["paths_alone"] = scores;
        else if (isPartOfRun(reference.model))
            json["linear_part_alone"] = scores;
        else
            baselines[referenceName(reference.model)] = scores;
        if (reference.model == Reference::PathsAlone || reference.share > 0)
            shares[referenceName(reference.model)] = reference.share;
    }
    json["baselines"] = baselines;
    json["shares"] = shares;
    json["baseline_seconds"] = run.baselineSeconds;
}

QJsonArray historyJson(const RunRecord& run) {
    constexpr int leadersListed = 10;
    QJsonArray epochs;
    for (const EpochRecord& record : run.history) {
        QJsonObject leaders;
        for (const int path : topPaths(record.importance, leadersListed))
            leaders[toQt(pathName(run.schema, run.candidates[path]))] = record.importance[path];
        epochs.append(QJsonObject{
            {"epoch", record.epoch},
            {"gamma", record.gamma},
            {"epsilon", record.epsilon},
            {"final_fit", record.isFinalFit},
            {"paths", qint64{std::ssize(record.importance)}},
            {"importance", leaders},
            {QStringLiteral("validation_") + measuresOf(run.summary.task)[0].name, record.validation.primary}});
    }
    return epochs;
}

QJsonArray changesJson(const RunRecord& run) {
    QJsonArray changes;
    for (const EpochRecord& record : run.history) {
        for (const auto& [name, value] :
             {std::pair{"gamma", record.steering.gamma}, std::pair{"epsilon", record.steering.epsilon}})
            if (value)
                changes.append(QJsonObject{{"epoch", record.epoch}, {"setting", name}, {"value", *value}});
        for (const PathMove& move : record.steering.paths)
            changes.append(QJsonObject{{"epoch", record.epoch},
                                       {"setting", std::array{"add", "pin", "ban"}.at(static_cast<size_t>(move.kind))},
                                       {"value", toQt(pathName(run.schema, move.path))}});
    }
    return changes;
}

} // namespace

QJsonObject toJson(const RunSummary& run) {
    QJsonObject json{{"run", static_cast<qint64>(run.id)},
                     {"status", statusName(run.status)},
                     {"predicts", settingNamed("predict").spelt({.task = run.task}).toString()},
                     {"created", QString::fromStdString(run.created)},
                     {"dataset", QString::fromStdString(run.datasetName)},
                     {"device", QString::fromStdString(run.device)},
                     {"epochs", run.epochsDone},
                     {"name", QString::fromStdString(run.name)},
                     {"note", QString::fromStdString(run.note)},
                     {"settings", QJsonDocument::fromJson(QByteArray::fromStdString(run.settings)).object()}};
    if (run.place.sweep != 0)
        json["sweep"] = qint64{run.place.sweep};
    if (!run.error.empty())
        json["error"] = QString::fromStdString(run.error);
    if (run.scores) {
        json["scores_are"] = run.hasDiscoveredLabels ? "agreement" : "accuracy";
        json["kept_epoch"] = run.scores->keptEpoch;
        json["validation"] = toJson(run.scores->validation, run.task);
        json["test"] = toJson(run.scores->test, run.task);
    }
    return json;
}

QJsonObject toJson(const RunRecord& run) {
    const auto count = [](const std::vector<int>& part) { return static_cast<qint64>(part.size()); };
    QJsonObject json = toJson(run.summary);
    json["split"] = QJsonObject{{"train", count(run.split.train)},
                                {"validation", count(run.split.validation)},
                                {"test", count(run.split.test)}};
    json["cross_validated"] = run.isCrossValidated();
    json["guessed_rows"] = count(run.guesses.training);
    json["seconds_per_epoch"] = run.secondsPerEpoch();
    json["training_seconds"] = std::transform_reduce(run.history.begin(), run.history.end(), 0.0, std::plus<>(),
                                                     std::mem_fn(&EpochRecord::seconds));
    json["changes"] = changesJson(run);
    json["history"] = historyJson(run);
    if (run.origin)
        json["branch_of"] = QJsonObject{{"run", qint64{run.origin->run}}, {"epoch", run.origin->epoch}};
    json["paths"] = rankingTable(run).rows;
    QJsonArray notes;
    for (const std::string& note : shown(run.notes))
        notes.append(QString::fromStdString(note));
    json["notes"] = notes;
    addReferences(run, json);
    return json;
}

void exportRanking(const RunRecord& run, const QString& path) {
    if (run.ranking.empty())
        throw InputError(Text::tr("Run {0} has no ranking: its status is “{1}” and it has no model.")
                             .with(run.summary.id, statusName(run.summary.status)));
    if (QFileInfo(path).suffix().toLower() == u"json")
        writeFileAtomically(path, QJsonDocument(toJson(run)).toJson());
    else if (QFileInfo(path).suffix().toLower() == u"tex")
        writeFileAtomically(path, paperTables(groupedBySettings({run})));
    else if (QFileInfo(path).suffix().toLower() == u"md")
        rankingTableForReaders(run).save(path);
    else
        rankingTable(run).save(path);
}

} // namespace mps
