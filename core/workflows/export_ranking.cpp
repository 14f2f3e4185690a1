#include "core/workflows/export_ranking.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/formats/csv_writer.h"
#include "core/formats/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace mps {
namespace {

QJsonObject toJson(const Scores& scores) {
    return {{"micro_f1", scores.microF1}, {"macro_f1", scores.macroF1}};
}

QJsonArray rankingJson(const RunRecord& run) {
    QJsonArray paths;
    for (const RankedPath& ranked : run.ranking) {
        const PathDescription path = describePath(run.schema, run.candidates[ranked.candidate]);
        paths.append(QJsonObject{{"rank", paths.size() + 1},
                                 {"path", QString::fromStdString(path.name)},
                                 {"importance", ranked.importance},
                                 {"selected", ranked.selected},
                                 {"description", QString::fromStdString(path.sentence)}});
    }
    return paths;
}

QJsonArray changesJson(const RunRecord& run) {
    QJsonArray changes;
    for (const EpochRecord& record : run.history)
        for (const auto& [name, value] :
             {std::pair{"gamma", record.steering.gamma}, std::pair{"epsilon", record.steering.epsilon}})
            if (value)
                changes.append(QJsonObject{{"epoch", record.epoch}, {"setting", name}, {"value", *value}});
    return changes;
}

} // namespace

QJsonObject toJson(const RunSummary& run) {
    QJsonObject json{{"run", static_cast<qint64>(run.id)},
                     {"status", statusName(run.status)},
                     {"created", QString::fromStdString(run.created)},
                     {"dataset", QString::fromStdString(run.datasetName)},
                     {"device", QString::fromStdString(run.device)},
                     {"epochs", run.epochsDone},
                     {"settings", QJsonDocument::fromJson(QByteArray::fromStdString(run.settings)).object()}};
    if (!run.error.empty())
        json["error"] = QString::fromStdString(run.error);
    if (run.scores) {
        json["kept_epoch"] = run.scores->keptEpoch;
        json["validation"] = toJson(run.scores->validation);
        json["test"] = toJson(run.scores->test);
    }
    return json;
}

QJsonObject toJson(const RunRecord& run) {
    const auto count = [](const std::vector<int>& part) { return static_cast<qint64>(part.size()); };
    QJsonObject json = toJson(run.summary);
    json["split"] = QJsonObject{{"train", count(run.split.train)},
                                {"validation", count(run.split.validation)},
                                {"test", count(run.split.test)}};
    json["seconds_per_epoch"] = run.secondsPerEpoch();
    json["changes"] = changesJson(run);
    json["paths"] = rankingJson(run);
    return json;
}

void exportRanking(const RunRecord& run, const QString& path) {
    if (run.ranking.empty())
        throw InputError(Text::tr("Run {0} has no ranking: its status is “{1}” and it has no model.")
                             .with(run.summary.id, statusName(run.summary.status)));
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"csv")
        writeFileAtomically(path, toCsv({"rank", "path", "importance", "selected", "description"}, rankingJson(run)));
    else if (extension == u"json")
        writeFileAtomically(path, QJsonDocument(toJson(run)).toJson());
    else
        throw InputError(
            Text::tr("{0} does not end in .csv or .json, so its format is unknown.").with(path.toStdString()));
}

} // namespace mps
