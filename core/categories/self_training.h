#pragma once

#include "core/categories/text_sample.h"

namespace mps {

/// Sorts a sample by examples of each category, and lets it teach itself: the scores are smoothed over neighbours, and
/// a ridge regression on the surest rows learns the corpus's own words. Each category needs an example, if only its
/// name. A row of the result has rough probabilities, less their mean.
DenseMatrix scoresByExamples(const TextSample& sample, const MixedRows& examples, const std::vector<int>& categories,
                             int categoryCount, const Job& job);

} // namespace mps
