#include "core/workflows/runs/score_intervals.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/workflows/runs/run_store.h"

namespace mps {
namespace {

std::string nameOfIntervals(Part part, std::optional<Reference> model) {
    return formatted("{}/{}", model ? static_cast<int>(*model) : -1, part == Part::Test ? "test" : "validation");
}

} // namespace

void saveIntervals(Database& database, const RunRecord& run) {
    Archive archive;
    const auto put = [&](const auto& both, std::optional<Reference> model) {
        for (const auto& [part, scores] : {std::pair{Part::Validation, both.validation}, {Part::Test, both.test}}) {
            std::vector values{scores.primaryInterval.low, scores.primaryInterval.high, scores.secondaryInterval.low,
                               scores.secondaryInterval.high, static_cast<double>(scores.rows)};
            values.insert(values.end(), scores.further.begin(), scores.further.end());
            archive.put(nameOfIntervals(part, model), values);
        }
    };
    if (run.summary.scores)
        put(*run.summary.scores, std::nullopt);
    for (const ReferenceScores& reference : run.references)
        put(reference, reference.model);
    database.saveArchive(resultOf(run.summary.id, "intervals"), archive);
}

StoredIntervals::StoredIntervals(Database& database, int64_t run)
    : intervals_(database.loadArchive(resultOf(run, "intervals"))) {
    if (const Archive plan = intervals_.arrays.empty() ? database.loadArchive(resultOf(run, "plan")) : Archive();
        !plan.arrays.empty())
        splitSizes_ = plan.get<int64_t>("split/lengths");
    splitSizes_.resize(3, 1);
}

MeasuredScores StoredIntervals::of(const Scores& scores, Part part, std::optional<Reference> model) const {
    const std::string name = nameOfIntervals(part, model);
    if (!intervals_.contains(name))
        return MeasuredScores::on(splitSizes_[part == Part::Test ? 2 : 1], scores);
    const auto values = intervals_.get<double>(name);
    Archive::require(values.size() >= 5, name);
    return {scores,
            {values[0], values[1]},
            {values[2], values[3]},
            static_cast<int>(values[4]),
            {values.begin() + 5, values.end()}};
}

} // namespace mps
