#include "core/inspection/row_search.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/data/graph/graph.h"
#include "core/features/tokenizer.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mps {
namespace {

constexpr size_t rowsPerSearchTask = 4096;

struct Term {
    std::string text;
    bool isWhole = false; ///< It must not start or end inside a word.
};

std::vector<Term> termsOf(const std::string& words) {
    static const QRegularExpression term(QStringLiteral(R"re((?|["“]([^"”]+)["”]?|([^\s"“]+)))re"));
    std::vector<Term> terms;
    for (const QRegularExpressionMatch& match : term.globalMatch(QString::fromStdString(words)))
        terms.push_back({fold(match.captured(1).toStdString()), !exactPartOf(match.captured().toStdString()).empty()});
    return terms;
}

/// Scripts without spaces, which start at Thai, have no edges of words to go by.
bool splitsWord(std::string_view text, size_t place) {
    const auto isInWord = [](QChar letter) {
        return letter == u'_' || (letter.isLetterOrNumber() && letter.unicode() < 0x0E00);
    };
    if (place == 0 || place == text.size())
        return false;
    const size_t start = place - std::min<size_t>(place, 4);
    return isInWord(QString::fromUtf8(text.substr(start, place - start)).back()) &&
           isInWord(QString::fromUtf8(text.substr(place, 4)).front());
}

bool hasTerm(const std::string& text, const Term& term) {
    for (size_t place = text.find(term.text); place != std::string::npos; place = text.find(term.text, place + 1))
        if (!term.isWhole || (!splitsWord(text, place) && !splitsWord(text, place + term.text.size())))
            return true;
    return false;
}

} // namespace

std::string exactPartOf(const std::string& words) {
    static const QRegularExpression term(QStringLiteral(R"re(["“][^"”]+["”]?|(?<!\S)[#@][^\s"“]+)re"));
    QStringList terms;
    for (const QRegularExpressionMatch& match : term.globalMatch(QString::fromStdString(words)))
        terms << match.captured();
    return terms.join(u' ').toStdString();
}

const std::vector<std::string>& RowSearch::foldedRows(const Job& job) {
    const std::scoped_lock lock(mutex_);
    if (!folded_.empty())
        return folded_;
    const auto textOf = [this](size_t row) {
        if (const auto& graph = dataset_->graph)
            return graph->nodeNames(graph->schema().target)[row];
        const Messages& messages = dataset_->messages;
        return std::string(messages.text(row))
            .append(" @")
            .append(messages.user(row))
            .append(" ")
            .append(messages.id(row));
    };
    std::vector<std::string> folded(dataset_->labels.ofNode.size());
    forEachInParallel(static_cast<int64_t>(folded.size() / rowsPerSearchTask + 1), job, Text::tr("Indexing the text"),
                      [&](size_t task) {
                          for (size_t row = task * rowsPerSearchTask;
                               row < std::min(folded.size(), (task + 1) * rowsPerSearchTask); ++row)
                              folded[row] = fold(textOf(row));
                      });
    return folded_ = std::move(folded);
}

std::vector<int> RowSearch::find(const RowQuery& query, const Job& job) {
    std::vector<int> rows = query.among ? *query.among : rowRange(0, dataset_->size());
    for (const Term& term : termsOf(query.words)) {
        const std::vector<std::string>& folded = foldedRows(job);
        job.throwIfStopped();
        std::erase_if(rows, [&](int row) { return !hasTerm(folded[row], term); });
    }
    return rows;
}

Timeline timelineOf(const Messages& messages, const std::vector<int>& rows, int stepsAtMost) {
    std::vector<double> times;
    for (const int row : rows)
        if (const std::optional<double> time = messages.time(row))
            times.push_back(*time);
    if (times.empty())
        return {};
    const auto [first, last] = std::ranges::minmax(times);
    Timeline timeline;
    for (const double minutes : {1, 5, 15, 60, 180, 360, 720, 1440, 2880, 10'080})
        if (timeline.step == 0 || (last - first) / timeline.step >= stepsAtMost - 1)
            timeline.step = 60 * minutes;
    while ((last - first) / timeline.step >= stepsAtMost - 1)
        timeline.step *= 2;
    timeline.start = std::floor(first / timeline.step) * timeline.step;
    const auto stepOf = [&](double time) { return static_cast<size_t>((time - timeline.start) / timeline.step); };
    timeline.counts.resize(stepOf(last) + 1);
    for (const double time : times)
        ++timeline.counts[stepOf(time)];
    return timeline;
}

} // namespace mps
