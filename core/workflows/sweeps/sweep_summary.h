#pragma once

#include "core/io/text_table.h"
#include "core/workflows/sweeps/sweep.h"
#include "core/workflows/workspace.h"

namespace mps {

struct Spread {
    double mean = 0;
    double deviation = 0; ///< Between seeds; 0 with one.
};

/// The mean is NaN for no values.
Spread spreadOf(const std::vector<double>& values);

/// What its runs predict.
Task taskOf(const Sweep& sweep);

struct CombinationResult {
    int combination = 0;
    std::vector<RunSummary> runs; ///< The finished ones, by seed.
    Spread validationPrimary, validationSecondary, testPrimary, testSecondary;
    /// Of test micro F1, as the mean of its runs' intervals: more seeds bring no more test rows to narrow it.
    Interval testInterval;
    int testRows = 0; ///< The fewest that one of its runs has.

    enum class Verdict : uint8_t { Unknown, Best, WithinNoise, Worse };
    /// By validation micro F1 against the best, with Student's t on the differences seed by seed, at 5%.
    Verdict verdict = Verdict::Unknown;
};

/// One for each combination, in the plan's order.
std::vector<CombinationResult> summarise(const Sweep& sweep);
/// The combination with the best mean validation score, or the first where none has finished.
int bestCombination(const std::vector<CombinationResult>& results);
QString verdictLabel(CombinationResult::Verdict verdict);

TextTable sweepTable(const Sweep& sweep);

std::vector<RunRecord> runsOf(const Workspace& workspace, const CombinationResult& result);
QStringList seedsOf(const std::vector<RunRecord>& runs);
/// Each path's rank in one combination's runs, seed by seed.
TextTable seedRanksTable(const std::vector<RunRecord>& runs);

} // namespace mps
