#pragma once

#include <cstdint>
#include <string>

namespace mps {

enum class Sampler : uint8_t { Random, Multinomial, Greedy, DecayedGreedy, MultinomialGreedy, EncouragedGreedy };
enum class Normalisation : uint8_t { L1, L2, Softmax };
enum class ImportanceRule : uint8_t { Published, RunningAverage, LossRemoved };
enum class PathInputs : uint8_t { Published, Standardised };

enum class Precision : uint8_t { Automatic, Float32, BFloat16 };

constexpr int automaticBudget = -1;

/// The defaults are the published ones. Names, ranges and help are declared in settings/setting_catalogue.cpp.
/// A size of 0 is automatic.
struct LtsSettings {
    int seed = 666;
    int sampledPaths = 10;
    Sampler sampler = Sampler::MultinomialGreedy;
    Normalisation normalisation = Normalisation::L1;
    double gamma = 0.5;
    double epsilon = 0.5;
    double beta = 0.99;
    ImportanceRule importanceRule = ImportanceRule::Published;
    int trials = 0; ///< In each epoch of a search by the loss removed.
    bool findsForks = false;
    bool drawsEachBatch = false;
    double finalShare = 0;  ///< Of the epochs, spent on a set that is chosen greedily; 0 keeps the top K instead.
    int validationRows = 0; ///< The most that steer the search; 0 for all.

    int epochs = 300;
    int patience = 0; ///< Epochs without a better validation score before the run ends; 0 for no limit.
    int batchSize = 10'000;
    double learningRate = 0.001;
    double weightDecay = 0;
    int hiddenWidth = 512;
    int tableWidth = 128;
    double dropout = 0.5;
    double labelSmoothing = 0;
    PathInputs pathInputs = PathInputs::Published;
    int featureWidth = 0;    ///< Standardised inputs are compressed to this.
    double tableRate = 0.01; ///< Of the tables of standardised inputs.
    bool propagatesLabels = false;
    double featureDropout = 0;
    double pathDropout = 0;
    int seenPaths = 0;     ///< Path dropout rises until a row sees no more than these, on average. 0 for no limit.
    double aloneShare = 0; ///< Of the training rows of the search, which see one path only.
    double timeDropout = 0;
    bool calibrates = false;

    std::string device = "auto"; ///< Or "cpu", "cuda", "cuda:1".
    Precision precision = Precision::Automatic;
    int threads = 0; ///< 0 for one a core.
    int featureBudgetMb = automaticBudget;

    /// Whether propagated features are kept in bfloat16. Every device can, so none changes the answer.
    [[nodiscard]] bool storesBFloat16() const { return precision != Precision::Float32; }

    [[nodiscard]] bool searchesTree() const { return importanceRule == ImportanceRule::LossRemoved; }

    static LtsSettings recommended();
    bool operator==(const LtsSettings&) const = default;
};

inline LtsSettings LtsSettings::recommended() {
    LtsSettings lts;
    lts.importanceRule = ImportanceRule::LossRemoved;
    lts.findsForks = true;
    lts.drawsEachBatch = true;
    lts.finalShare = 0.4;
    lts.validationRows = 4000;
    lts.epochs = 25;
    lts.batchSize = 0;
    lts.learningRate = 0.003;
    lts.hiddenWidth = 0;
    lts.tableWidth = 0;
    lts.labelSmoothing = 0.1;
    lts.pathInputs = PathInputs::Standardised;
    lts.tableRate = 0.05;
    lts.propagatesLabels = true;
    lts.featureDropout = 0.3;
    lts.pathDropout = 0.3;
    lts.seenPaths = 4;
    lts.sampledPaths = 0;
    lts.aloneShare = 0.3;
    lts.timeDropout = 0.2;
    lts.calibrates = true;
    return lts;
}

} // namespace mps
