#pragma once

#include <cstdint>

namespace mps {

enum class Sampler : uint8_t { Random, Multinomial, Greedy, DecayedGreedy, MultinomialGreedy, EncouragedGreedy };
enum class Normalisation : uint8_t { L1, L2, Softmax };
enum class DeviceChoice : uint8_t { Automatic, Cpu, Cuda };
enum class Precision : uint8_t { Automatic, Float32, BFloat16 };

/// The defaults are the published ones. Names, ranges and help are declared in workflows/setting_catalogue.cpp.
struct LtsSettings {
    int seed = 666;
    int sampledPaths = 10;
    Sampler sampler = Sampler::MultinomialGreedy;
    Normalisation normalisation = Normalisation::L1;
    double gamma = 0.5;
    double epsilon = 0.5;
    double beta = 0.99;

    int epochs = 300;
    int patience = 0; ///< Epochs without a better validation score before the run ends; 0 for no limit.
    int batchSize = 10'000;
    double learningRate = 0.001;
    double weightDecay = 0;
    int hiddenWidth = 512;
    int tableWidth = 128;
    double dropout = 0.5;
    double labelSmoothing = 0;

    DeviceChoice device = DeviceChoice::Automatic;
    Precision precision = Precision::Automatic;
    int threads = 0; ///< 0 for one a core.
    int featureBudgetMb = 2000;

    bool operator==(const LtsSettings&) const = default;
};

} // namespace mps
