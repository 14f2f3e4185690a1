#pragma once

#include "core/data/graph/labels.h"
#include "core/settings/split_settings.h"

#include <optional>

namespace mps {

/// What a split may need to know of each target node. A list is empty where the data cannot tell.
struct SplitHints {
    std::vector<int> copyGroups; ///< Equal for copies and reposts of one text.
    std::vector<int> authors;    ///< Negative where unknown.
    std::vector<std::optional<double>> times;
};

/// The automatic method keeps the file's own split, and draws from its training rows any part that it lacks.
/// Without one it is stratified, and a large group of copies trains. Under every method, a held-out part has only the
/// first few copies of a text, and the others are in no part.
/// Throws InputError where the data cannot be split as asked.
Split makeSplit(const Labels& labels, const SplitHints& hints, const SplitSettings& settings, uint64_t seed);

/// The same for labels that are numbers, which are no classes to stratify by.
Split makeUnstratifiedSplit(Labels labels, const SplitHints& hints, const SplitSettings& settings, uint64_t seed);

constexpr size_t copiesScoredAtMost = 5;

/// Keeps the first few copies of each text, so that no viral one decides a score.
void dropFurtherCopies(std::vector<int>& nodes, const std::vector<int>& copyGroups, size_t kept = copiesScoredAtMost);
/// Training rows, in which no text has more copies than a hundredth of the number of texts, or than five.
std::vector<int> withoutSurplusCopies(std::vector<int> training, const std::vector<int>& copyGroups);

/// Where each of some rows stands among all, which ascend.
std::vector<std::ptrdiff_t> placesAmong(const std::vector<int>& all, const std::vector<int>& some);

/// The labels of the training and validation rows alone: all that a model may see.
Labels withoutTestLabels(const Labels& labels, const Split& split);

} // namespace mps
