#include "core/workflows/results/event_tables.h"

#include "core/base/text.h"
#include "core/reports/numbers.h"
#include "core/workflows/privacy.h"

#include <QJsonObject>

#include <ranges>

namespace mps {
namespace {

QJsonValue orNull(std::optional<double> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

QString listOf(const EventTerms& kind, const PreparedData& data, const Redactor& redactor) {
    QStringList names;
    for (size_t place = 0; place < kind.terms.size(); ++place) {
        const std::string& word = kind.terms[place].name;
        if (const auto name = kind.type              ? shareableName(data, redactor, *kind.type, kind.columns[place])
                              : redactor.keeps(word) ? std::optional(word)
                                                     : std::nullopt)
            names << toQt(*name).left(60);
    }
    return names.join(", ");
}

} // namespace

TextTable eventTable(const RunResults& results, size_t eventsAtMost, size_t termCount, const Job& job,
                     const Redactor& redactor) {
    TextTable table{
        {"event", "rows", "labelled", "predicted", "test_rows", "precision", "recall", "f1", "f1_low", "f1_high"}};
    for (const RunResults::TermSource& source : results.termSources)
        table.columns << toQt(source.kind);
    for (const int event : results.bySize | std::views::take(eventsAtMost)) {
        job.throwIfStopped();
        const ClassScores& scores = results.onTest[event];
        QJsonObject row{{"event", toQt(redactor.label(results.model().labels().classes[event]))},
                        {"labelled", results.labelled[event]},
                        {"predicted", qint64{std::ssize(results.members[event]) - results.labelled[event]}},
                        {"f1_low", scores.f1() ? scores.f1Interval().low : QJsonValue()},
                        {"f1_high", scores.f1() ? scores.f1Interval().high : QJsonValue()},
                        {"rows", static_cast<qint64>(results.members[event].size())},
                        {"test_rows", scores.truth},
                        {"precision", orNull(scores.precision())},
                        {"recall", orNull(scores.recall())},
                        {"f1", orNull(scores.f1())}};
        for (const EventTerms& kind : results.termsOf(event, termCount))
            row[toQt(kind.kind)] = listOf(kind, *results.model().data(), redactor);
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
