#include "core/workflows/results/event_tables.h"

#include "core/base/text.h"
#include "core/figures/numbers.h"

#include <QJsonObject>

#include <ranges>

namespace mps {
namespace {

QJsonValue orNull(std::optional<double> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

} // namespace

TextTable eventTable(const RunResults& results, size_t eventsAtMost, size_t termCount, const Job& job) {
    TextTable table{{"event", "rows", "test_rows", "precision", "recall", "f1"}};
    for (const RunResults::TermSource& source : results.termSources)
        table.columns << toQt(source.kind);
    for (const int event : results.bySize | std::views::take(eventsAtMost)) {
        job.throwIfStopped();
        const ClassScores& scores = results.onTest[event];
        QJsonObject row{{"event", toQt(results.model().labels().classes[event])},
                        {"rows", static_cast<qint64>(results.members[event].size())},
                        {"test_rows", scores.truth},
                        {"precision", orNull(scores.precision())},
                        {"recall", orNull(scores.recall())},
                        {"f1", orNull(scores.f1())}};
        for (const EventTerms& kind : results.termsOf(event, termCount)) {
            QStringList names;
            for (const EventTerm& term : kind.terms)
                names << toQt(term.name).left(60);
            row[toQt(kind.kind)] = names.join(", ");
        }
        table.rows.append(row);
    }
    return table;
}

std::vector<std::pair<int, int>> commonestErrors(const RunResults& results) {
    std::vector<std::pair<int, int>> pairs;
    for (const auto& entry : results.confusions)
        if (entry.first.first != entry.first.second)
            pairs.push_back(entry.first);
    std::ranges::stable_sort(pairs, std::greater<>(),
                             [&](const std::pair<int, int>& pair) { return results.confusions.at(pair).size(); });
    return pairs;
}

TextTable confusionTable(const RunResults& results) {
    const std::vector<std::string>& names = results.model().labels().classes;
    TextTable table{{"true_event", "predicted_event", "rows"}};
    for (const std::pair<int, int>& pair : commonestErrors(results))
        table.rows.append(QJsonObject{{"true_event", toQt(names[pair.first])},
                                      {"predicted_event", toQt(names[pair.second])},
                                      {"rows", static_cast<qint64>(results.confusions.at(pair).size())}});
    return table;
}

QJsonObject toJson(const Explanation& explanation, const RunModel& model) {
    const RunRecord& run = model.run();
    QJsonArray likeliest;
    for (const auto& [label, probability] : explanation.likeliest)
        likeliest.append(QJsonObject{{"event", toQt(model.labels().classes[label])}, {"probability", probability}});
    QJsonArray contributions;
    for (const Explanation::Contribution& own : explanation.contributions) {
        QStringList carriers;
        for (const auto& [node, chance] : own.carriers)
            carriers << toQt(model.data()->graph->nodeNames(node.type)[node.number]);
        contributions.append(QJsonObject{
            {"path", own.path ? toQt(pathName(run.schema, run.candidates[own.path.value_or(0)])) : QString("linear")},
            {"log_odds", own.logOdds},
            {"carriers", QJsonArray::fromStringList(carriers)}});
    }
    return {{"likeliest", likeliest}, {"contributions", contributions}};
}

} // namespace mps
