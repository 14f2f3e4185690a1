#include "core/workflows/sweeps/sweep_summary.h"

#include "core/reports/measures.h"
#include "core/reports/numbers.h"
#include "core/settings/setting.h"
#include "core/workflows/results/comparison.h"
#include "core/workflows/runs/run_store.h"

#include <cmath>

namespace mps {
namespace {

using Verdict = CombinationResult::Verdict;

RunScores scoresOf(const RunSummary& run) {
    return run.scores.value_or(RunScores());
}

/// The two-sided 5% point of Student's t. Past three degrees of freedom the series is within 1%.
double criticalT(size_t freedom) {
    const auto inverse = 1 / static_cast<double>(freedom);
    return freedom == 1   ? 12.706
           : freedom == 2 ? 4.303
           : freedom == 3 ? 3.182
                          : 1.96 + inverse * (2.372 + inverse * (2.823 + inverse * 2.556));
}

/// Two seeds may agree by chance, so a difference is never taken to vary less than `usualDeviation`.
Verdict verdictOf(const Sweep& sweep, int combination, int best, double usualDeviation) {
    std::vector<double> leads;
    for (int first = 0; first < sweep.plan.taskCount(); first += sweep.plan.combinationCount())
        if (sweep.hasFinished(first + combination) && sweep.hasFinished(first + best))
            leads.push_back(scoresOf(sweep.runs.at(first + best)).validation.primary -
                            scoresOf(sweep.runs.at(first + combination)).validation.primary);
    if (combination == best && !leads.empty())
        return Verdict::Best;
    if (leads.size() < 2)
        return Verdict::Unknown;
    const Spread lead = spreadOf(leads);
    return lead.mean > criticalT(leads.size() - 1) * std::max(lead.deviation, usualDeviation) / std::sqrt(leads.size())
               ? Verdict::Worse
               : Verdict::WithinNoise;
}

} // namespace

Spread spreadOf(const std::vector<double>& values) {
    const Eigen::Map<const Eigen::ArrayXd> all(values.data(), std::ssize(values));
    return {values.empty() ? NAN : all.mean(),
            values.size() < 2 ? 0
                              : std::sqrt((all - all.mean()).square().sum() / static_cast<double>(values.size() - 1))};
}

Task taskOf(const Sweep& sweep) {
    return sweep.runs.empty() ? std::max(sweep.plan.base.task, Task::Classification) : sweep.runs.begin()->second.task;
}

std::vector<CombinationResult> summarise(const Sweep& sweep) {
    std::vector<CombinationResult> results(sweep.plan.combinationCount());
    for (const auto& [task, run] : sweep.runs)
        if (sweep.hasFinished(task))
            results[sweep.plan.combinationOf(task)].runs.push_back(run);
    for (CombinationResult& result : results) {
        const auto over = [&](MeasuredScores RunScores::* part, double Scores::* average) {
            std::vector<double> values;
            std::ranges::transform(result.runs, std::back_inserter(values),
                                   [&](const RunSummary& run) { return scoresOf(run).*part.*average; });
            return spreadOf(values);
        };
        result.combination = static_cast<int>(&result - results.data());
        result.validationPrimary = over(&RunScores::validation, &Scores::primary);
        result.validationSecondary = over(&RunScores::validation, &Scores::secondary);
        result.testPrimary = over(&RunScores::test, &Scores::primary);
        result.testSecondary = over(&RunScores::test, &Scores::secondary);
        for (const RunSummary& run : result.runs) {
            const MeasuredScores test = scoresOf(run).test;
            const auto count = static_cast<double>(result.runs.size());
            result.testInterval.low += test.primaryInterval.low / count;
            result.testInterval.high += test.primaryInterval.high / count;
            result.testRows = std::min(test.rows, result.testRows == 0 ? test.rows : result.testRows);
        }
    }
    const int best = bestCombination(results);
    std::vector<double> deviations;
    std::ranges::transform(results, std::back_inserter(deviations),
                           [](const CombinationResult& result) { return result.validationPrimary.deviation; });
    for (CombinationResult& result : results)
        result.verdict = verdictOf(sweep, result.combination, best, spreadOf(deviations).mean);
    return results;
}

int bestCombination(const std::vector<CombinationResult>& results) {
    return std::ranges::max_element(results, {},
                                    [](const CombinationResult& result) {
                                        return result.runs.empty() ? -HUGE_VAL : result.validationPrimary.mean;
                                    })
        ->combination;
}

QString verdictLabel(Verdict verdict) {
    return QStringList{"", Wording::tr("best"), Wording::tr("within noise"), Wording::tr("worse")}.at(
        static_cast<int>(verdict));
}

TextTable sweepTable(const Sweep& sweep) {
    const QString primary = measuresOf(taskOf(sweep))[0].name;
    const QString secondary = measuresOf(taskOf(sweep))[1].name;
    const std::vector<std::pair<QString, Spread CombinationResult::*>> measures{
        {"validation_" + primary, &CombinationResult::validationPrimary},
        {"validation_" + secondary, &CombinationResult::validationSecondary},
        {"test_" + primary, &CombinationResult::testPrimary},
        {"test_" + secondary, &CombinationResult::testSecondary}};
    TextTable table;
    std::ranges::transform(sweep.plan.axes, std::back_inserter(table.columns), &SweepAxis::setting);
    table.columns << "runs" << "verdict";
    for (const auto& measure : measures)
        table.columns << measure.first << measure.first + "_sd";
    table.columns << "test_" + primary + "_low" << "test_" + primary + "_high" << "test_rows";
    for (const CombinationResult& result : summarise(sweep)) {
        QJsonObject row{
            {"runs", static_cast<int>(result.runs.size())},
            {"verdict", QStringList{"", "best", "within noise", "worse"}.at(static_cast<int>(result.verdict))}};
        if (!result.runs.empty()) {
            row["test_" + primary + "_low"] = result.testInterval.low;
            row["test_" + primary + "_high"] = result.testInterval.high;
            row["test_rows"] = result.testRows;
        }
        const std::vector<int> places = sweep.plan.placesOf(result.combination);
        for (size_t axis = 0; axis < places.size(); ++axis)
            row[sweep.plan.axes[axis].setting] = sweep.plan.axes[axis].values[places[axis]];
        for (const auto& [name, member] : measures) {
            row[name] = result.runs.empty() ? QJsonValue() : (result.*member).mean;
            row[name + "_sd"] = result.runs.size() < 2 ? QJsonValue() : (result.*member).deviation;
        }
        table.rows.append(row);
    }
    return table;
}

std::vector<RunRecord> runsOf(const Workspace& workspace, const CombinationResult& result) {
    std::vector<RunRecord> runs;
    std::ranges::transform(result.runs, std::back_inserter(runs),
                           [&](const RunSummary& run) { return storedRun(workspace, run.id); });
    return runs;
}

QStringList seedsOf(const std::vector<RunRecord>& runs) {
    QStringList seeds;
    for (const RunRecord& run : runs)
        seeds << QString::number(settingsFromJson(run.summary.settings).lts.seed);
    return seeds;
}

TextTable seedRanksTable(const std::vector<RunRecord>& runs) {
    TextTable table{{"path", "mean_rank"}};
    for (const QString& seed : seedsOf(runs))
        table.columns << "seed_" + seed;
    for (const RanksOfPath& path : ranksAcross(runs)) {
        QJsonObject row{{"path", path.path}, {"mean_rank", path.mean}};
        for (int place = 0; place < std::ssize(runs); ++place)
            row[table.columns[place + 2]] = std::isnan(path.ranks[place]) ? QJsonValue() : path.ranks[place];
        table.rows.append(row);
    }
    return table;
}

} // namespace mps
