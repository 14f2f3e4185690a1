#pragma once

#include "core/inspection/distinctive.h"
#include "core/inspection/graph_inspection.h"
#include "core/workflows/results/scoring.h"

namespace mps {

struct EventTerm {
    std::string name;
    int rows = 0;
};

struct EventTerms {
    std::string kind; ///< Such as "words".
    std::vector<EventTerm> terms;
    std::shared_ptr<const SparseMatrix> links;
    std::vector<int> columns; ///< Of `links`, for each term.
    std::optional<int> type;  ///< Of the nodes that the columns are; absent for words.
};

/// What a run found, event by event.
struct RunResults {
    ScoredRows rows;
    std::vector<Part> parts;
    std::vector<ClassScores> onTest;
    /// Test rows by their true and their predicted class. With several labels, a missed class pairs with each wrong
    /// one.
    std::map<std::pair<int, int>, std::vector<int>> confusions;
    std::vector<std::vector<int>>
        members;               ///< Of each event: the rows labelled so, and the unlabelled ones that are known as such.
    std::vector<int> labelled; ///< How many of each event's members are labelled so.
    std::vector<int> bySize;   ///< The events, largest first.

    // Events by the model's paths, on the validation rows. NaN for an event that has none.
    DenseMatrix f1Alone;
    DenseMatrix f1Lost; ///< What the paths together lose without this one.

    struct TermSource {
        std::string kind;
        std::shared_ptr<const SparseMatrix> links;
        std::shared_ptr<const std::vector<std::string>> names;
        std::optional<int> type;
        std::vector<int> rowsOfColumns = rowsOfEachColumn(*links);
    };
    std::vector<TermSource> termSources;

    [[nodiscard]] const RunModel& model() const { return *rows.model; }
    /// Its distinctive words, entities, users and places, or a graph's distinctive neighbours.
    [[nodiscard]] std::vector<EventTerms> termsOf(int event, size_t count) const;
};

using ResultsPointer = std::shared_ptr<const RunResults>;

ResultsPointer analyse(const ModelPointer& model, const Job& job);

/// Why one row got its class.
struct Explanation {
    struct Contribution {
        std::optional<int> path;                       ///< A candidate; absent for the linear model.
        double logOdds = 0;                            ///< Its Shapley share of the likeliest class's log-odds.
        std::vector<std::pair<Node, double>> carriers; ///< Where the path most often ends, and how often.
    };
    std::vector<std::pair<int, double>> likeliest;
    std::vector<Contribution> contributions; ///< Greatest first.
};

/// For a row of the run's graph.
Explanation explain(const RunModel& model, int row);
/// For one of these rows, which must have their model.
Explanation explain(const ScoredRows& scored, int row, const Job& job);

} // namespace mps
