#include "core/workflows/results/run_results.h"

#include "core/base/text.h"
#include "core/features/pipeline.h"
#include "core/inspection/distinctive.h"
#include "core/inspection/shapley.h"

namespace mps {
namespace {

constexpr size_t classesShown = 5;
constexpr size_t carriersShown = 5;

void addTestResults(RunResults& results) {
    const RunModel& model = results.model();
    const std::vector<int>& test = model.run().split.test;
    // Those of the run itself, so that every figure here agrees with its score.
    const auto predicted = model.stored().lists<ClassSet>("test_predictions");
    Archive::require(predicted.size() == test.size(), "test_predictions");
    for (size_t place = 0; place < test.size(); ++place) {
        const ClassSet& truth = model.labels().ofNode[test[place]];
        for (const int guess : predicted[place]) {
            Archive::require(guess >= 0 && guess < std::ssize(model.labels().classes), "test_predictions");
            for (const int label : truth)
                if (label == guess ||
                    (std::ranges::count(predicted[place], label) == 0 && std::ranges::count(truth, guess) == 0))
                    results.confusions[{label, guess}].push_back(test[place]);
        }
    }
    results.onTest = scoreClasses(model.labels(), test, predicted);
}

void addPathHelp(RunResults& results, const Job& job) {
    const RunModel& model = results.model();
    const std::vector<int> rows = model.run().learningSplit().validation;
    const Labels labels = model.run().learningLabels(model.labels());
    const auto f1Of = [&](const PathMix& mix) {
        job.throwIfStopped();
        const std::optional<float> threshold = model.rule().threshold;
        Eigen::VectorXf f1(model.labels().classes.size());
        const DenseMatrix scores = model.network().logits(mix, rows);
        std::ranges::transform(
            scoreClasses(labels, rows, decide(model.rule().blend(scores, {}), threshold)), f1.begin(),
            [](const ClassScores& own) { return own.truth > 0 ? static_cast<float>(own.f1().value_or(0)) : NAN; });
        return f1;
    };
    const PathMix& mix = model.mix();
    const Eigen::VectorXf together = f1Of(mix);
    results.f1Alone.resize(together.size(), std::ssize(mix.paths));
    results.f1Lost.resizeLike(results.f1Alone);
    for (int place = 0; place < std::ssize(mix.paths); ++place) {
        job.report(Text::tr("Trying each path on each class"), place / static_cast<double>(mix.paths.size()));
        results.f1Alone.col(place) = f1Of({{mix.paths[place]}, {1}});
        results.f1Lost.col(place) = together - f1Of(without(mix, mix.paths[place]));
    }
}

void addTermSources(RunResults& results, const Job& job) {
    const PreparedData& data = *results.model().data();
    const Schema& schema = data.schema;
    if (data.pipeline) {
        const Vocabulary& vocabulary = data.pipeline->vocabulary;
        results.termSources.push_back(
            {Text::tr("words"),
             std::make_shared<const SparseMatrix>(vocabulary.count(tokenize(data.dataset->messages, job))),
             {data.pipeline, &vocabulary.words.names()}});
    }
    for (int number = 0; number < std::ssize(schema.relations); ++number) {
        const Relation& relation = schema.relations[number];
        if (relation.isDerived) // A search may have found dozens of forks, and none is a link of the data.
            continue;
        const NodeType& type = schema.types[relation.target];
        if (relation.source == schema.target && !(data.pipeline && (type.letter == "W" || type.letter == timeLetter)))
            results.termSources.push_back({schema.isAmbiguous(number)
                                               ? formatted("{} ({})", type.shownPlural(), relation.name)
                                               : type.shownPlural(),
                                           {data.graph, &data.graph->adjacency(number)},
                                           {data.graph, &data.graph->nodeNames(relation.target)},
                                           relation.target});
    }
}

/// The log-odds of one class.
double leadOf(const DenseMatrix& logits, int label, bool isMultiLabel) {
    if (isMultiLabel)
        return logits(0, label);
    Eigen::ArrayXd others = logits.row(0).cast<double>();
    others[label] = -1e30;
    return logits(0, label) - others.maxCoeff() - std::log((others - others.maxCoeff()).exp().sum());
}

} // namespace

std::vector<EventTerms> RunResults::termsOf(int event, size_t count) const {
    std::vector<EventTerms> all;
    for (const TermSource& source : termSources) {
        EventTerms& own =
            all.emplace_back(source.kind, std::vector<EventTerm>(), source.links, std::vector<int>(), source.type);
        for (const auto [column, rowCount] :
             distinctiveColumns(*source.links, source.rowsOfColumns, members[event], count)) {
            own.terms.push_back({(*source.names)[column], rowCount});
            own.columns.push_back(column);
        }
    }
    return all;
}

ResultsPointer analyse(const ModelPointer& model, const Job& job) {
    RunResults results{scoreGraphRows(model, job)};
    const Labels& labels = model->labels();
    const Split& split = model->run().split;
    results.parts.resize(labels.ofNode.size(), Part::None);
    for (const auto& [part, rows] :
         {std::pair{Part::Validation, &split.validation}, {Part::Test, &split.test}, {Part::Train, &split.train}})
        for (const int row : *rows)
            results.parts[row] = part;
    results.members.resize(labels.classes.size());
    for (int row = 0; row < std::ssize(labels.ofNode); ++row) {
        const Prediction& prediction = results.rows.predictions[row];
        for (const int label :
             labels.ofNode[row].empty() && prediction.isKnown ? prediction.classes : labels.ofNode[row])
            results.members[label].push_back(row);
    }
    results.labelled = labels.classSizes();
    results.bySize = rowRange(0, labels.classes.size());
    std::ranges::stable_sort(results.bySize, std::greater<>(),
                             [&](int event) { return results.members[event].size(); });
    addTestResults(results);
    addPathHelp(results, job);
    addTermSources(results, job);
    return std::make_shared<const RunResults>(std::move(results));
}

namespace {

/// `row` is the node in `graph` that the paths start from.
Explanation explainBy(const RunModel& model, const std::function<DenseMatrix(const PathMix&)>& pathScores,
                      const DenseMatrix& linear, const Graph& graph, int row) {
    const Blend& blend = model.rule().blend;
    const bool isMultiLabel = model.rule().threshold.has_value();
    const DenseMatrix logits = blend(pathScores(model.mix()), linear);
    std::vector<int> order = rowRange(0, logits.cols());
    std::ranges::stable_sort(order, std::greater<>(), [&](int label) { return logits(0, label); });
    order.resize(std::min(order.size(), classesShown));
    Explanation explanation;
    for (const int label : order)
        explanation.likeliest.emplace_back(label, 1 / (1 + std::exp(-leadOf(logits, label, isMultiLabel))));

    const std::vector<double> shares =
        shapleyValues(model.mix().paths.size() + (linear.size() > 0 ? 1 : 0), [&](const std::vector<bool>& isIn) {
            PathMix mix = model.mix();
            for (size_t place = 0; place < model.mix().paths.size(); ++place)
                mix = isIn[place] ? mix : without(mix, model.mix().paths[place]);
            return leadOf(blend(pathScores(mix), isIn.back() ? linear : DenseMatrix()), order.front(), isMultiLabel);
        });
    for (const int path : model.mix().paths) {
        auto& own = explanation.contributions.emplace_back(path, shares[explanation.contributions.size()]);
        std::vector<const SparseMatrix*> hops;
        for (const int relation : model.run().candidates[path])
            hops.push_back(&graph.adjacency(relation));
        const int type = endType(graph.schema(), model.run().candidates[path]);
        for (const auto& [node, chance] :
             likeliestEnds(hops, row, type == graph.schema().target ? row : -1, carriersShown))
            own.carriers.emplace_back(Node{type, node}, chance);
    }
    if (linear.size() > 0)
        explanation.contributions.push_back({std::nullopt, shares.back()});
    std::ranges::stable_sort(explanation.contributions, std::greater<>(), &Explanation::Contribution::logOdds);
    return explanation;
}

} // namespace

Explanation explain(const RunModel& model, int row) {
    return explainBy(
        model, [&](const PathMix& mix) { return model.network().logits(mix, {row}); }, model.linearScores({row}),
        *model.data()->graph, row);
}

Explanation explain(const ScoredRows& scored, int row, const Job& job) {
    const RunModel& model = *scored.model;
    const PreparedData& data = *model.data();
    if (scored.source == data.dataset || scored.source->graph)
        return explain(model, scored.nodes.empty() ? row : scored.nodes[row]);
    const Scorer& scorer = *model.scorer();
    const Messages message = scored.source->messages.select({row}).changed([&](Message& own, size_t) {
        if (scored.predictions[row].leavesOutTime)
            own.time.reset();
    });
    const Scorer::Inputs inputs = scorer.inputsOf(message, job);
    return explainBy(
        model, [&](const PathMix& mix) { return scorer.network().logits(mix, inputs.features); }, inputs.linear,
        graphWith(data, scorer.inOwnTerms(message, job), job, inputs.meanings), static_cast<int>(data.dataset->size()));
}

} // namespace mps
