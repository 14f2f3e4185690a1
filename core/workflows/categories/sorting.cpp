#include "core/workflows/categories/sorting.h"

#include "core/categories/self_training.h"
#include "core/evaluation/confidence.h"

#include <unordered_set>

namespace mps {
namespace {

constexpr int sortingFolds = 5;
/// Of labelled messages outside the sample, so many are read by the encoder and teach.
constexpr size_t outsideLabelsAtMost = 1000;
/// From a row's lead to the chance that it is right. It was fitted on half the crises of two corpora.
constexpr Confidence usualConfidence{4.5, -1.1};
constexpr size_t labelsThatCalibrate = 100;
constexpr float leadOfDoubt = 0.25F;

int bestOf(const DenseMatrix& scores, Eigen::Index row) {
    int best = 0;
    scores.row(row).maxCoeff(&best);
    return best;
}

/// One labelled row of each text, and of its copies one that was drawn at random if there is one.
struct Lessons {
    std::vector<int> rows; ///< Those in the sample first.
    std::vector<int> categories;
    ScoredTexts texts;
};

Lessons lessonsFrom(const SchemeFit& fit, const OwnLabels& labels, const Sorting& sorting, const Job& job) {
    const MessageIndex& index = *fit.index;
    std::vector<int> rows;
    for (const int row : labels | std::views::keys)
        rows.push_back(row);
    std::ranges::stable_sort(rows, {},
                             [&](int row) { return std::pair(!labels.at(row).isRandom, index.placeOfRow[row] < 0); });
    std::unordered_set<int> seen;
    std::erase_if(rows, [&](int row) { return !seen.insert(index.firstCopy[row]).second; });

    const auto others = std::ranges::stable_partition(rows, [&](int row) { return index.placeOfRow[row] >= 0; });
    std::vector<int> outside(others.begin(), others.end());
    rows.erase(others.begin(), others.end());
    // Where the sample has thousands, a few more are not worth the wait.
    outside.resize(std::min(outside.size(), rows.size() > 2 * outsideLabelsAtMost ? 0 : outsideLabelsAtMost));
    std::vector<int> places(rows.size());
    std::ranges::transform(rows, places.begin(), [&](int row) { return index.placeOfRow[row]; });
    rows.insert(rows.end(), outside.begin(), outside.end());

    Lessons lessons{rows,
                    {},
                    {fit.sample.texts.select(places).followedBy(index.featuresOf(outside, job)),
                     index.spread(fit.sample.prior, rows, job)}};
    std::ranges::transform(rows, std::back_inserter(lessons.categories),
                           [&](int row) { return sorting.categoryOfRow[row]; });
    return lessons;
}

/// The scores that each lesson's row would have without its label.
DenseMatrix crossValidated(const SchemeFit& fit, const Lessons& lessons, const Job& job) {
    DenseMatrix scores = lessons.texts.prior;
    for (int fold = 0; fold < std::min<int64_t>(sortingFolds, scores.rows()); ++fold) {
        std::vector<int> known;
        std::vector<int> categories;
        std::vector<int> held;
        std::vector<int> rows;
        for (int place = 0; place < scores.rows(); ++place) {
            const bool isHeld = place % sortingFolds == fold;
            (isHeld ? held : known).push_back(place);
            (isHeld ? rows : categories).push_back(isHeld ? lessons.rows[place] : lessons.categories[place]);
        }
        const LabelModel model(fit.sample, lessons.texts.select(known), categories, job);
        const bool areInSample = fit.index->placeOfRow[rows.back()] >= 0;
        scores(held, Eigen::placeholders::all) =
            areInSample ? model(lessons.texts.select(held)) : fit.index->spread(model(fit.sample), rows, job);
    }
    return scores;
}

} // namespace

SchemeFit::SchemeFit(IndexPointer ownIndex, Scheme ownScheme, const Job& job)
    : index(std::move(ownIndex)), scheme(std::move(ownScheme)) {
    job.report(Text::tr("Sorting the messages"));
    std::vector<std::string> texts;
    std::vector<int> categories;
    for (int number = 0; const auto& [name, examples] : scheme.categories) {
        texts.push_back(nameAsText(name));
        texts.insert(texts.end(), examples.begin(), examples.end());
        categories.resize(texts.size(), number++);
    }
    constexpr float shareOfOwnMean = 0.7F;
    sample = {index->sample.texts, scoresByExamples(index->sample, index->featuresOf(texts, job, shareOfOwnMean),
                                                    categories, static_cast<int>(scheme.categories.size()), job)};
}

Sorting::Sorting(std::shared_ptr<const SchemeFit> ownFit, const OwnLabels& ownLabels, const Job& job)
    : fit(std::move(ownFit)) {
    const MessageIndex& index = *fit->index;
    const auto rowCount = static_cast<int>(index.placeOfRow.size());
    categoryOfRow.resize(rowCount);
    confidence.assign(rowCount, 1);
    isOwn.resize(rowCount);
    totals.resize(fit->scheme.categories.size());
    // The stored data set may have grown past these rows.
    OwnLabels labels(ownLabels.begin(), ownLabels.lower_bound(rowCount));
    labelsAside = std::erase_if(labels, [&](const auto& entry) { return !fit->scheme.find(entry.second.category); });
    std::unordered_map<int, int> categoryOfText;
    for (const auto& [row, label] : labels) {
        categoryOfText[index.firstCopy[row]] = categoryOfRow[row] = fit->scheme.find(label.category).value_or(0);
        isOwn[row] = true;
    }
    const Lessons lessons = lessonsFrom(*fit, labels, *this, job);
    labelled_ = lessons.texts;
    ofSample_ = LabelModel(fit->sample, lessons.texts, lessons.categories, job)(fit->sample);
    if (totals.empty())
        return;

    const DenseMatrix heldOut = crossValidated(*fit, lessons, job);
    const Eigen::VectorXf heldLeads = leadsOf(heldOut);
    std::vector<bool> areRight;
    for (int place = 0; const int row : lessons.rows) {
        const Check check{categoryOfRow[row], bestOf(heldOut, place)};
        areRight.push_back(check.truth == check.predicted);
        if (labels.at(row).isRandom)
            checks.push_back(check);
        if (const float lead = heldOut(place, check.predicted) - heldOut(place, check.truth); lead > leadOfDoubt)
            doubtful.push_back({row, check.predicted, lead});
        ++place;
    }
    std::ranges::stable_sort(doubtful, std::greater<>(), &DoubtfulLabel::lead);
    const Confidence chance = areRight.size() < labelsThatCalibrate
                                  ? usualConfidence
                                  : Confidence::fit({heldLeads.begin(), heldLeads.end()}, areRight, {});

    const DenseMatrix scores = index.spread(ofSample_, rowRange(0, rowCount), job);
    const Eigen::VectorXf leads = leadsOf(scores);
    for (int row = 0; row < rowCount; ++row) {
        if (const auto copy = categoryOfText.find(index.firstCopy[row]); !isOwn[row] && copy != categoryOfText.end()) {
            categoryOfRow[row] = copy->second;
            isOwn[row] = true;
        } else if (!isOwn[row]) {
            categoryOfRow[row] = bestOf(scores, row);
            confidence[row] = static_cast<float>(chance.of(leads[row]));
        }
        ++(isOwn[row] ? totals[categoryOfRow[row]].labelled : totals[categoryOfRow[row]].predicted);
    }
    estimateTotals(totals, checks);
}

std::optional<MeasuredScores> Sorting::accuracy() const {
    if (checks.size() < checksAtLeast)
        return std::nullopt;
    Labels truth{std::vector<std::string>(totals.size())};
    std::vector<ClassSet> predicted;
    for (const Check& check : checks) {
        truth.ofNode.push_back({check.truth});
        predicted.push_back({check.predicted});
    }
    return measureF1(truth, rowRange(0, checks.size()), predicted, {});
}

std::vector<int> Sorting::suggestions(size_t count, const Job& job) const {
    const MessageIndex& index = *fit->index;
    std::unordered_set<int> seen;
    std::vector<int> open = rowRange(0, index.sampledRows.size());
    std::erase_if(open, [&](int place) {
        const int row = index.sampledRows[place];
        return isOwn[row] || !seen.insert(index.firstCopy[row]).second;
    });
    std::vector<int> rows = mostInstructive(fit->sample, ofSample_, open, labelled_, count, job);
    std::ranges::transform(rows, rows.begin(), [&](int place) { return index.sampledRows[place]; });
    return rows;
}

std::vector<Total> Sorting::totalsAmong(const std::vector<int>& rows) const {
    std::vector<Total> counts(totals.size());
    for (const int row : rows) {
        Total& own = counts[categoryOfRow[row]];
        ++(isOwn[row] ? own.labelled : own.predicted);
        ++own.estimate;
    }
    return counts;
}

std::vector<int> Sorting::rowsOf(int category) const {
    std::vector<int> rows = rowRange(0, categoryOfRow.size());
    std::erase_if(rows, [&](int row) { return categoryOfRow[row] != category; });
    std::ranges::stable_sort(rows, {}, [&](int row) {
        return std::tuple(fit->index->firstCopy[row] != row, bool{isOwn[row]}, -confidence[row]);
    });
    return rows;
}

} // namespace mps
