#pragma once

#include "core/io/input.h"
#include "core/io/text_table.h"
#include "core/workflows/results/link_model.h"

namespace mps {

/// Pairs of nodes as a user's file names them, in its order.
struct GivenPairs {
    struct Row {
        std::string source;
        std::string target;
        std::string relation;       ///< Empty where the file names none.
        std::optional<bool> isLink; ///< From a column “linked” or “label”.
    };

    /// Throws InputError, with the file and the line.
    static GivenPairs read(const Input& input, const Job& job);

    std::vector<Row> rows;
};

/// The relations whose links are to be predicted: the one that is named, else those of the pairs, else all.
std::vector<std::string> relationsToPredict(const Dataset& dataset, const std::string& named, const GivenPairs* pairs);

/// What runs make of given pairs.
class ScoredPairs {
public:
    explicit ScoredPairs(GivenPairs pairs) : pairs_(std::move(pairs)), scores_(pairs_.rows.size(), NAN) {}

    /// Scores those of the model's relation. A pair that the graph has already scores 1.
    void add(const LinkModel& model, const Job& job);

    /// source, target, relation and score. This must outlive it.
    [[nodiscard]] LongTable table() const;
    [[nodiscard]] std::vector<std::string> notes() const;

    /// ROC AUC against the file's own column, for each relation where it has both answers.
    struct Check {
        std::string relation;
        int pairs = 0;
        double ofAll = 0;
        double commonNeighbours = 0;
        double summedWalks = 0;
        int newPairs = 0; ///< Those that the graph lacks, in either direction where it has none.
        double ofNew = 0;
    };
    [[nodiscard]] const std::vector<Check>& checks() const { return checks_; }
    [[nodiscard]] QJsonObject toJson() const;

private:
    void check(const LinkModel& model, const std::vector<size_t>& rows, const std::vector<NodePair>& pairs,
               const Job& job);

    GivenPairs pairs_;
    std::vector<double> scores_;
    std::vector<Check> checks_;
    int known_ = 0;
    int strange_ = 0;
};

} // namespace mps
