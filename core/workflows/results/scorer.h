#pragma once

#include "core/evaluation/confidence.h"
#include "core/evaluation/simple_baselines.h"
#include "core/features/keyed_pipeline.h"
#include "core/features/meanings.h"
#include "core/lts/frozen_paths.h"
#include "core/lts/trained_model.h"
#include "core/workflows/results/linear_text_model.h"
#include "core/workflows/runs/run_store.h"

#include <mutex>

namespace mps {

class StoredEncoding;

struct Prediction {
    int label = 0;    ///< The likeliest.
    ClassSet classes; ///< Several only in a multi-label task.
    double confidence = 0;
    bool isKnown = false;
    bool leavesOutTime = false;       ///< Its time would have misled.
    std::vector<float> probabilities; ///< Of every class, where they were asked for.
};

enum class Detail : uint8_t { Likeliest, EveryClass };

/// `linear` may be empty, and so may `areFamiliar`.
std::vector<Prediction> predictionsFrom(const DecisionRule& rule, const Confidence& confidence,
                                        const DenseMatrix& paths, const DenseMatrix& linear,
                                        const std::vector<bool>& areFamiliar, Detail detail);

/// Scores messages with a run's frozen model, each as it would be alone, unless they are too many to encode them all.
/// Threads may share it.
class Scorer {
public:
    /// What the model reads of some messages.
    struct Inputs {
        std::map<int, DenseMatrix> features; ///< By path.
        DenseMatrix linear;                  ///< Empty where no linear model is blended in.
        DenseMatrix meanings;
    };

    /// For few messages, the model stays in the workspace and is read in part. A run that has no frozen model yet gets
    /// one, from `loaded` if that is given. Throws InputError for a run without a model, and for one on a graph.
    static std::shared_ptr<const Scorer> load(const Workspace& workspace, int64_t run, size_t messageCount,
                                              const Job& job, const LoadedRun* loaded = nullptr);
    /// `graph` is asked for only where a path is a meta-graph's projection, whose links cannot be frozen.
    Scorer(Workspace workspace, RunSummary run, const Archive& constants, const RowLookup& lookup,
           std::function<PreparedPointer(const Job&)> graph);

    [[nodiscard]] const std::vector<std::string>& classes() const { return classes_; }
    [[nodiscard]] const DecisionRule& rule() const { return rule_; }
    [[nodiscard]] const Confidence& confidence() const { return confidence_; }
    [[nodiscard]] const LinearTextModel& linear() const { return linear_; }
    [[nodiscard]] const FrozenNetwork& network() const { return network_; }

    [[nodiscard]] std::vector<Prediction> predict(const Messages& messages, const Job& job,
                                                  Detail detail = Detail::Likeliest) const;
    [[nodiscard]] std::vector<bool> areFamiliar(const Messages& messages, const DenseMatrix& meanings,
                                                const Job& job) const;
    /// What the network's last layer reads.
    [[nodiscard]] DenseMatrix embeddingOf(const Messages& messages, const Job& job) const;
    [[nodiscard]] Inputs inputsOf(const Messages& messages, const Job& job) const;
    /// The same messages with the names that the run knows their users by.
    [[nodiscard]] Messages inOwnTerms(const Messages& messages, const Job& job) const;

private:
    struct Path {
        FrozenPath frozen;
        std::optional<int> firstHop;
        DenseMatrix values; ///< For a path with hops, only the width is known.
    };
    struct Reading;

    /// Absent for a run without an encoder.
    [[nodiscard]] std::optional<Meanings> meaningsOf(const Messages& messages, const Job& job) const;
    [[nodiscard]] Reading read(const Messages& given, const std::optional<Meanings>& meanings, const Job& job) const;
    [[nodiscard]] NamedLinks projectedLinks(const Messages& messages, int relation, const Job& job) const;
    [[nodiscard]] DenseMatrix featuresOver(const NamedLinks& links, int path) const;
    [[nodiscard]] std::vector<Prediction> predictSome(const Messages& messages, const std::optional<Meanings>& meanings,
                                                      Detail detail, const Job& job) const;

    Workspace workspace_;
    RunSummary run_;
    RunSettings settings_;
    Archive constants_;
    RowLookup lookup_;
    std::function<PreparedPointer(const Job&)> graph_;
    Schema schema_;
    std::vector<std::string> classes_;
    PathMix mix_;
    DecisionRule rule_;
    Confidence confidence_;
    TrainingPeriods periods_;
    LinearTextModel linear_;
    FrozenNetwork network_;
    std::map<int, Path> paths_;
    mutable std::once_flag hasEncoding_;
    mutable std::shared_ptr<const StoredEncoding> encoding_;
};

using ScorerPointer = std::shared_ptr<const Scorer>;

/// For messages that are given to it.
[[noreturn]] void failAsRunOnGraph(int64_t run);
/// The run's graph with these messages after its own, and with the projections of its meta-graphs. It has no features.
/// Without the `meanings` of the messages, it has no nodes for those either.
Graph graphWith(const PreparedData& data, const Messages& added, const Job& job, const DenseMatrix& meanings = {});

} // namespace mps
