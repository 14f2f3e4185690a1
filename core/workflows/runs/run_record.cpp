#include "core/workflows/runs/run_record.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace mps {

const char* referenceName(Reference reference) {
    constexpr std::array names{"paths", "majority", "time", "linear_text", "linear_text_and_time", "linear_features"};
    return names.at(static_cast<size_t>(reference));
}

std::string referenceLabel(Reference reference) {
    const std::array labels{Text::tr("Selected paths alone"),
                            Text::tr("Majority class"),
                            Text::tr("Time alone"),
                            Text::tr("Linear model of text"),
                            Text::tr("Linear model of text and time"),
                            Text::tr("Linear model of own features")};
    return labels.at(static_cast<size_t>(reference));
}

double RunRecord::secondsPerEpoch() const {
    std::vector<double> seconds;
    std::ranges::transform(history, std::back_inserter(seconds), &EpochRecord::seconds);
    std::ranges::sort(seconds);
    return seconds.empty() ? 0 : (seconds[(seconds.size() - 1) / 2] + seconds[seconds.size() / 2]) / 2;
}

void requireSound(const RunRecord& run, size_t rowCount) {
    const auto areBelow = [](const auto& numbers, size_t limit) {
        return std::ranges::all_of(numbers, [&](int number) { return number >= 0 && std::cmp_less(number, limit); });
    };
    for (const MetaPath& path : run.candidates)
        Archive::require(areBelow(path, run.schema.relations.size()), "candidates");
    for (const EpochRecord& record : run.history)
        Archive::require(record.importance.size() == run.candidates.size(), "importance");
    Archive::require(areBelow(run.ranking | std::views::transform(&RankedPath::candidate), run.candidates.size()),
                     "ranking");
    for (const std::vector<int>* part : {&run.split.train, &run.split.validation, &run.split.test})
        Archive::require(!part->empty() && areBelow(*part, rowCount), "split");
    Archive::require(areBelow(run.learntRows, rowCount), "learnt_rows");
    for (const ReferenceScores& reference : run.references)
        Archive::require(reference.model <= Reference::LinearFeatures, "baselines");
}

std::string rankLabel(const std::vector<RankedPath>& ranking, size_t place) {
    const int rank = ranking[place].tiedRank;
    const auto tied = std::ssize(std::ranges::equal_range(ranking, rank, {}, &RankedPath::tiedRank));
    return tied > 1 ? formatted("{}–{}", rank, rank + tied - 1) : std::to_string(rank);
}

} // namespace mps
