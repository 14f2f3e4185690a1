#include "core/workflows/runs/few_labels.h"

#include "core/base/text.h"
#include "core/compute/dense_product.h"
#include "core/features/linear_features.h"
#include "core/features/meanings.h"
#include "core/features/pipeline.h"
#include "core/lts/cross_check.h"
#include "core/lts/path_likeness.h"
#include "core/workflows/runs/candidates.h"
#include "core/workflows/runs/run_task.h"

namespace mps {
namespace {

constexpr size_t fewLabelsOfClassAtMost = 100;
// Without guesses, cross-validation is worth its time only where the held-out parts would be tiny.
constexpr size_t scarceLabelsOfClassAtMost = 20;
constexpr size_t scarceLabelsAtMost = 200;
constexpr size_t poolAtLeast = 100;
constexpr size_t poolAtMost = 10'000;
constexpr size_t steeringRowsAtMost = 1000;
// These three were chosen on rows outside the test parts.
constexpr double shareThatTrains = 0.6;
constexpr float weightOfWords = 3;
constexpr float weightOfPaths = 2;

/// The rows that may get a guess, in no order. A score on messages is meant for new ones, so neither a test row nor a
/// copy of one is among them. A graph's test nodes are part of the graph that is learnt from.
std::vector<int> poolFor(const PreparedData& data, const Split& split) {
    const std::vector<int>& copies = data.splitHints.copyGroups;
    std::set<int> testedTexts;
    for (const int row : split.test)
        if (!copies.empty() && copies[row] >= 0)
            testedTexts.insert(copies[row]);
    std::vector<int> rows = shuffledRows(data.dataset->size());
    std::erase_if(rows, [&](int row) {
        if (!data.pipeline)
            return std::ranges::binary_search(split.train, row);
        return !data.dataset->labels.ofNode[row].empty() || testedTexts.contains(copies[row]);
    });
    dropFurtherCopies(rows, copies, 1);
    rows.resize(std::min(rows.size(), poolAtMost));
    return rows;
}

DenseMatrix productsWithFirst(const SparseMatrix& rows, int count) {
    return rows * SparseMatrix(rows.topRows(count).transpose());
}

DenseMatrix productsWithFirst(const DenseMatrix& rows, int count) {
    return times(rows, DenseMatrix(rows.topRows(count).transpose()));
}

/// By the corpus's own embedding of the text, whose strongest directions are its events, and by shared time buckets.
DenseMatrix likenessOfTopics(const PreparedData& data, const std::vector<int>& rows, int labelledCount, bool withTime) {
    const Schema& schema = data.schema;
    DenseMatrix topics = std::get<DenseMatrix>(data.graph->features(schema.target))(
        rows, Eigen::seqN(0, data.pipeline->wordVectors.cols()));
    topics.rowwise() -= topics.colwise().mean().eval();
    makeRowsUnitLength(topics);
    DenseMatrix likeness = productsWithFirst(topics, labelledCount);
    for (int relation = 0; withTime && relation < std::ssize(schema.relations); ++relation) {
        if (schema.relations[relation].isDerived || !readsTime(schema, relation))
            continue;
        const SparseMatrix& links = data.graph->adjacency(relation);
        SparseRows own;
        for (const int row : rows)
            own.append(links.middleRows(row, 1));
        SparseMatrix buckets = own.finish(static_cast<int>(links.cols()));
        makeRowsUnitLength(buckets);
        likeness += productsWithFirst(buckets, labelledCount);
    }
    return likeness;
}

Likeness likenessOfMessages(const PreparedData& data, const std::vector<int>& rows, int labelledCount, bool withTime,
                            const Job& job) {
    const SparseMatrix words = LinearFeatures(data.dataset->messages.select(rows), {{}, job.stop}).matrix();
    Likeness likeness{weightOfWords * productsWithFirst(words, labelledCount),
                      likenessOfTopics(data, rows, labelledCount, withTime)};
    const DenseMatrix meanings = data.meaningsOf(rows);
    likeness.byFeatures += productsWithFirst(meanings, labelledCount);
    if (const DenseMatrix& names = data.meanings->ofClassNames;
        names.rows() == std::ssize(data.dataset->labels.classes)) {
        likeness.toNames = meanings * names.transpose();
        likeness.amongNames = names * names.transpose();
    }
    return likeness;
}

bool areScarce(const Labels& labels, const Split& split, SplitMethod method) {
    return method == SplitMethod::Automatic && std::ranges::count(labels.givenParts, Part::Validation) == 0 &&
           split.train.size() <= std::min(scarceLabelsAtMost, scarceLabelsOfClassAtMost * labels.classes.size());
}

void addNotesOnFewLabels(RunRecord& run) {
    run.notes.push_back(
        run.hasGuesses()
            ? Text::tr("With only {0} labels, all of them train, beside guesses for {1} other rows. The curves and "
                       "what each path does alone are agreement with further guesses, not accuracy.")
                  .note(run.split.train.size(), run.guesses.training.size())
            : Text::tr("With only {0} labels, all of them train the final model. The curves and the ranking rest on "
                       "{1} of them, which the search held out.")
                  .note(run.split.train.size(), run.guesses.steering.size()));
    run.notes.push_back(
        run.split.test == run.split.validation
            ? Text::tr("The validation and test scores are one and the same, by cross-validation: each labelled "
                       "row was scored by a model that was trained without it.")
                  .note()
            : Text::tr("The validation scores are by cross-validation: each labelled row was scored by a model "
                       "that was trained without it.")
                  .note());
}

} // namespace

bool hasFewLabels(const Labels& labels) {
    size_t count = 0;
    for (size_t row = 0; row < labels.ofNode.size(); ++row)
        count +=
            !labels.ofNode[row].empty() && (labels.givenParts.empty() || labels.givenParts[row] != Part::Test) ? 1 : 0;
    return count <= std::min<size_t>(fewLabelsAtMost, fewLabelsOfClassAtMost * labels.classes.size());
}

std::shared_ptr<const LabelGuesser> planCrossValidation(const PreparedData& data, const RunSettings& settings,
                                                        RunRecord& run, const Job& job) {
    const Labels& labels = data.dataset->labels;
    const SplitMethod method = settings.split.method;
    if (!settings.guessesLabels || method == SplitMethod::Time || method == SplitMethod::Author ||
        data.labelledCount != data.source->labels.labelledCount() || !hasFewLabels(labels))
        return nullptr;
    const Split& usual = run.split;
    const bool hasGivenTest = !labels.givenParts.empty() && labels.givenParts[usual.test.front()] == Part::Test;
    const bool keepsTest = method == SplitMethod::Automatic && hasGivenTest;
    Split split{usual.train, {}, keepsTest ? usual.test : std::vector<int>()};
    for (const std::vector<int>* part : {&usual.validation, &usual.test})
        if (part != &usual.test || !keepsTest)
            split.train.insert(split.train.end(), part->begin(), part->end());
    std::ranges::sort(split.train);

    // Guesses from words alone raise accuracy too, but their cross-validation makes confidence much too low.
    const bool guesses = (!data.pipeline || data.meanings) && split.train.size() <= fewLabelsAtMost &&
                         poolFor(data, split).size() >= std::max(poolAtLeast, split.train.size());
    const std::vector<Split> folds = foldsOf(split.train, labels, data.splitHints.copyGroups);
    if (folds.empty() || (!guesses && !areScarce(labels, split, method)))
        return nullptr;
    split.validation = rowsScoredBy(folds);
    if (!keepsTest)
        split.test = split.validation;
    run.split = split;

    const auto guesser = guesses ? std::make_shared<const LabelGuesser>(data, settings, run, job) : nullptr;
    run.guesses = guesser ? guesser->guessFrom(split.train) : Guesses{.steering = folds.front().validation};
    for (size_t place = run.guesses.classes.size(); !guesser && place < run.guesses.steering.size(); ++place)
        run.guesses.classes.push_back(labels.ofNode[run.guesses.steering[place]]);
    addNotesOnFewLabels(run);
    return guesser;
}

LabelGuesser::LabelGuesser(const PreparedData& data, const RunSettings& settings, const RunRecord& run, const Job& job)
    : labelled_(run.split.train), classCount_(static_cast<int>(data.dataset->labels.classes.size())),
      areMessages_(data.pipeline), pool_(poolFor(data, run.disjointSplit())),
      steeringCount_(std::min(pool_.size() / 6, steeringRowsAtMost)) {
    job.report(Text::tr("Guessing labels"));
    std::ranges::sort(std::span(pool_).first(steeringCount_));
    std::ranges::sort(std::span(pool_).subspan(steeringCount_));
    for (const int row : labelled_)
        classes_.push_back(data.dataset->labels.ofNode[row]);
    std::vector<int> rows = labelled_;
    rows.insert(rows.end(), pool_.begin(), pool_.end());
    const auto count = static_cast<int>(labelled_.size());
    const bool isTimeless = excludesTime(data, settings, run);
    if (data.pipeline && data.givenFeatures.arrays.empty())
        likeness_ = likenessOfMessages(data, rows, count, !isTimeless, job);
    else
        likeness_.byFeatures =
            weightOfPaths * pathLikeness(*data.graph, candidatePaths(data.schema, settings), rows, count, job);
    const auto isClosed = [&](int relation) {
        // A walk would end at a spectral embedding.
        const Relation& own = data.schema.relations[relation];
        return (own.isDerived && own.target != own.source) || (isTimeless && readsTime(data.schema, relation));
    };
    likeness_.byLinks = walkLikeness(*data.graph, rows, count, isClosed, job);
}

Guesses LabelGuesser::guessFrom(const std::vector<int>& known) const {
    std::vector<int> places;
    double labelCount = 0;
    for (const int row : known) {
        places.push_back(static_cast<int>(std::ranges::lower_bound(labelled_, row) - labelled_.begin()));
        labelCount += static_cast<double>(classes_[places.back()].size());
    }
    const DenseMatrix scores = guessScores(likeness_, places, classes_, classCount_).bottomRows(std::ssize(pool_));
    const double meanCount = labelCount / static_cast<double>(known.size());
    // In a graph, the doubtful nodes are the poorly linked, which are like no others, so all train. And where a row
    // may have several classes, a close second is no sign of doubt.
    const bool takesSurest = areMessages_ && meanCount == 1;
    const std::vector<ClassSet> classes = guessedClasses(scores, meanCount);
    const auto steering = static_cast<int>(steeringCount_);
    Guesses guesses{.steering = {pool_.begin(), pool_.begin() + steering}};
    for (const int place : surestRows(scores.bottomRows(scores.rows() - steering), takesSurest ? shareThatTrains : 1)) {
        guesses.training.push_back(pool_[steering + place]);
        guesses.classes.push_back(classes[steering + place]);
    }
    guesses.classes.insert(guesses.classes.end(), classes.begin(), classes.begin() + steering);
    return guesses;
}

} // namespace mps
