#include "core/reports/measures.h"

#include "core/reports/numbers.h"

#include <QJsonArray>

namespace mps {

std::vector<Measure> measuresOf(Task task) {
    if (task == Task::Regression)
        return {{"r2", QStringLiteral("R²")},
                {"spearman", Wording::tr("Spearman's ρ")},
                {"rmse", QStringLiteral("RMSE"), true},
                {"mae", QStringLiteral("MAE"), true}};
    if (task == Task::LinkPrediction)
        return {{"roc_auc", QStringLiteral("ROC AUC")},
                {"mrr", QStringLiteral("MRR")},
                {"hits_at_1", Wording::tr("hits at 1")},
                {"hits_at_10", Wording::tr("hits at 10")}};
    return {{"micro_f1", Wording::tr("micro F1")}, {"macro_f1", Wording::tr("macro F1")}};
}

double valueOf(const MeasuredScores& scores, size_t measure) {
    return measure == 0                          ? scores.primary
           : measure == 1                        ? scores.secondary
           : measure - 2 < scores.further.size() ? scores.further[measure - 2]
                                                 : NAN;
}

QString formatMeasure(const MeasuredScores& scores, Task task, size_t measure, int decimals) {
    if (measure < 2)
        return (measure == 0 ? formatPrimary : formatSecondary)(scores, decimals);
    const double value = valueOf(scores, measure);
    return measuresOf(task)[measure].isInUnitsOfData ? formatQuantity(value) : formatReal(value, decimals);
}

QString formatMeasures(const MeasuredScores& scores, Task task, int decimals) {
    QStringList parts;
    for (const Measure& measure : measuresOf(task))
        parts << measure.title + u' ' + formatMeasure(scores, task, parts.size(), decimals);
    return parts.join(", ");
}

QJsonObject toJson(const MeasuredScores& scores, Task task) {
    QJsonObject json{{"rows", scores.rows}};
    for (size_t place = 0; const Measure& measure : measuresOf(task)) {
        json[measure.name] = valueOf(scores, place);
        if (const Interval own = place == 0 ? scores.primaryInterval : scores.secondaryInterval; place++ < 2)
            json[measure.name + QStringLiteral("_interval")] = QJsonArray{own.low, own.high};
    }
    return json;
}

} // namespace mps
