#include "core/workflows/runs/run_record.h"

#include "core/base/text.h"
#include "core/reports/numbers.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace mps {

const char* referenceName(Reference reference) {
    constexpr std::array names{"paths",
                               "majority",
                               "time",
                               "linear_text",
                               "linear_text_and_time",
                               "linear_features",
                               "linear_part",
                               "linear_part_with_time",
                               "mean",
                               "common_neighbours",
                               "summed_walks"};
    return names.at(static_cast<size_t>(reference));
}

std::string referenceLabel(Reference reference) {
    const std::array labels{Text::tr("Meta-paths only"),
                            Text::tr("Majority class"),
                            Text::tr("Nearest in time"),
                            Text::tr("Linear model of text"),
                            Text::tr("Linear model of text and time"),
                            Text::tr("Linear model of own features"),
                            Text::tr("Text part only"),
                            Text::tr("Text and time part only"),
                            Text::tr("Mean value"),
                            Text::tr("Common neighbours"),
                            Text::tr("Summed walks")};
    return labels.at(static_cast<size_t>(reference));
}

Labels Guesses::addedTo(Labels labels) const {
    for (size_t place = 0; const std::vector<int>* part : {&training, &steering})
        for (const int row : *part)
            labels.ofNode[row] = classes[place++];
    return labels;
}

std::vector<int> Guesses::trainingWith(const std::vector<int>& labelled) const {
    std::vector<int> rows;
    std::ranges::merge(labelled, training, std::back_inserter(rows));
    return rows;
}

void RunRecord::addEpoch(const EpochRecord& record) {
    const auto isRelation = [&](int relation) { return relation >= 0 && relation < std::ssize(schema.relations); };
    for (const Stage& branches : record.found) {
        Archive::require(std::ranges::all_of(branches | std::views::join, isRelation) &&
                             (branches.size() == 1 || std::ranges::none_of(branches, &MetaPath::empty)),
                         "found");
        candidates.push_back(branches.size() == 1 ? branches.front() : MetaPath{addFork(schema, branches)});
    }
    for (const PathMove& move : record.steering.paths)
        Archive::require(std::ranges::all_of(move.path, isRelation), "moves");
    history.push_back(record);
    summary.epochsDone = std::max(summary.epochsDone, record.epoch);
}

void RunRecord::rewindTo(int epoch) {
    for (; std::ssize(history) > epoch; history.pop_back()) {
        for (const Stage& branches : history.back().found) {
            candidates.pop_back();
            if (branches.size() > 1)
                schema.relations.pop_back();
        }
    }
    summary.epochsDone = epoch;
}

std::vector<MetaPath> RunRecord::plannedCandidates() const {
    auto end = candidates.end();
    for (const EpochRecord& record : history)
        end -= std::ssize(record.found);
    return {candidates.begin(), end};
}

std::vector<Stage> RunRecord::branchesOfCandidates() const {
    std::vector<Stage> all;
    for (const MetaPath& path : plannedCandidates())
        all.push_back({path});
    for (const EpochRecord& record : history)
        all.insert(all.end(), record.found.begin(), record.found.end());
    return all;
}

Split RunRecord::learningSplit() const {
    return {guesses.trainingWith(labelledTrainingRows()), isCrossValidated() ? guesses.steering : split.validation,
            split.test};
}

Labels RunRecord::learningLabels(const Labels& labels) const {
    return guesses.addedTo(withoutTestLabels(labels, split));
}

Split RunRecord::disjointSplit() const {
    if (split.validation.empty() || !std::ranges::binary_search(split.train, split.validation.front()))
        return split;
    return {split.train, {}, split.test == split.validation ? std::vector<int>() : split.test};
}

std::string RunRecord::rowCounts() const {
    const Split own = disjointSplit();
    const auto count = [](const std::vector<int>& rows) { return formatCount(std::ssize(rows)).toStdString(); };
    if (summary.task == Task::LinkPrediction)
        return Text::tr("links: {0} training, {1} validation, {2} test")
            .with(count(own.train), count(own.validation), count(own.test));
    return isCrossValidated() ? Text::tr("rows: {0} labelled, {1} guessed, {2} test")
                                    .with(count(own.train), count(guesses.training), count(own.test))
                              : Text::tr("rows: {0} training, {1} validation, {2} test")
                                    .with(count(own.train), count(own.validation), count(own.test));
}

double RunRecord::secondsPerEpoch() const {
    std::vector<double> seconds;
    std::ranges::transform(history, std::back_inserter(seconds), &EpochRecord::seconds);
    std::ranges::sort(seconds);
    return seconds.empty() ? 0 : (seconds[(seconds.size() - 1) / 2] + seconds[seconds.size() / 2]) / 2;
}

void requireSound(const RunRecord& run, size_t rowCount, size_t classCount) {
    const auto areBelow = [](auto&& numbers, size_t limit) {
        return std::ranges::all_of(numbers, [&](int number) { return number >= 0 && std::cmp_less(number, limit); });
    };
    if (run.summary.task == Task::LinkPrediction)
        rowCount = run.split.train.size() + run.split.validation.size() + run.split.test.size();
    for (const MetaPath& path : run.candidates)
        Archive::require(areBelow(path, run.schema.relations.size()), "candidates");
    for (const EpochRecord& record : run.history)
        Archive::require(record.importance.size() <= run.candidates.size() &&
                             areBelow(record.sampled, record.importance.size()) &&
                             areBelow(record.inUse, record.importance.size()) &&
                             record.accuracyAlone.size() <= record.sampled.size(),
                         "importance");
    Archive::require(areBelow(run.ranking | std::views::transform(&RankedPath::candidate), run.candidates.size()),
                     "ranking");
    for (const std::vector<int>* part : {&run.split.train, &run.split.validation, &run.split.test})
        Archive::require(!part->empty() && areBelow(*part, rowCount), "split");
    Archive::require(areBelow(run.learntRows, rowCount), "learnt_rows");
    const auto& [training, steering, classes] = run.guesses;
    Archive::require(areBelow(training, rowCount) && areBelow(steering, rowCount) &&
                         classes.size() == training.size() + steering.size() &&
                         std::ranges::none_of(classes, &ClassSet::empty) &&
                         areBelow(classes | std::views::join, classCount),
                     "guesses");
    for (const ReferenceScores& reference : run.references)
        Archive::require(reference.model <= Reference::SummedWalks, "baselines");
}

std::string describeMove(const Schema& schema, const PathMove& move) {
    const std::array labels{Text::tr("add {0}"), Text::tr("pin {0}"), Text::tr("ban {0}")};
    return labels.at(static_cast<size_t>(move.kind)).with(pathName(schema, move.path));
}

std::string rankLabel(const std::vector<RankedPath>& ranking, size_t place) {
    const int rank = ranking[place].tiedRank;
    const auto tied = std::ssize(std::ranges::equal_range(ranking, rank, {}, &RankedPath::tiedRank));
    return tied > 1 ? formatted("{}–{}", rank, rank + tied - 1) : std::to_string(rank);
}

} // namespace mps
