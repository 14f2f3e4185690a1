#include "core/evaluation/simple_baselines.h"

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

/// Under a split that ignores time, one held-out row in twenty is further from training than this share of the
/// training rows are from each other.
constexpr double usualGapQuantile = 0.95;
constexpr double strangerShareAtMost = 0.3;
constexpr double leastUnusualGapSeconds = 600;

struct TimedNode {
    double time = 0;
    int node = 0;
};

using Timeline = std::vector<TimedNode>;

Timeline timelineOf(const Times& times, const std::vector<int>& nodes) {
    Timeline timeline;
    for (const int node : nodes)
        if (const std::optional<double> time = times[node])
            timeline.push_back({*time, node});
    std::ranges::stable_sort(timeline, {}, &TimedNode::time);
    return timeline;
}

const TimedNode& nearestTo(double time, const Timeline& timeline) {
    const auto after = std::ranges::lower_bound(timeline, time, {}, &TimedNode::time);
    if (after == timeline.begin())
        return *after;
    const auto before = std::prev(after);
    return after == timeline.end() || time - before->time <= after->time - time ? *before : *after;
}

double usualGap(const Timeline& training) {
    std::vector<double> gaps;
    for (size_t i = 1; i + 1 < training.size(); ++i)
        gaps.push_back(std::min(training[i].time - training[i - 1].time, training[i + 1].time - training[i].time));
    std::ranges::sort(gaps);
    return std::max(gaps[static_cast<size_t>(usualGapQuantile * static_cast<double>(gaps.size()))],
                    leastUnusualGapSeconds);
}

template <typename IsStranger>
bool hasManyStrangers(const Timeline& rows, const IsStranger& isStranger) {
    // The extra rows keep a handful of strangers in a tiny part from deciding.
    return static_cast<double>(std::ranges::count_if(rows, isStranger)) >
           strangerShareAtMost * static_cast<double>(rows.size() + 5);
}

/// Events that overlap hide the gaps, but a row later than all training rows of its own class still shows.
bool validationFollowsItsClasses(const Labels& labels, const Timeline& training, Timeline validation) {
    constexpr int rowsForAPeriod = 10;
    std::vector<double> latest(labels.classes.size());
    std::vector<int> sizes(labels.classes.size());
    const auto classOf = [&](const TimedNode& row) { return labels.ofNode[row.node].front(); };
    for (const TimedNode& row : training) {
        latest[classOf(row)] = row.time;
        ++sizes[classOf(row)];
    }
    std::erase_if(validation, [&](const TimedNode& row) { return sizes[classOf(row)] < rowsForAPeriod; });
    return hasManyStrangers(validation, [&](const TimedNode& row) { return row.time > latest[classOf(row)]; });
}

} // namespace

ClassSet majorityClasses(const Labels& labels, const std::vector<int>& training) {
    std::vector<size_t> sizes(labels.classes.size());
    for (const int node : training)
        for (const int label : labels.ofNode[node])
            ++sizes[label];
    const auto commonest = std::ranges::max_element(sizes) - sizes.begin();
    ClassSet classes;
    for (int label = 0; label < std::ssize(sizes); ++label)
        if (label == commonest || 2 * sizes[label] > training.size())
            classes.push_back(label);
    return classes;
}

std::vector<ClassSet> predictByTime(const Labels& labels, const Times& times, const std::vector<int>& training,
                                    const std::vector<int>& nodes) {
    const Timeline timeline = timelineOf(times, training);
    std::vector<ClassSet> predicted(nodes.size(), majorityClasses(labels, training));
    for (size_t row = 0; row < nodes.size(); ++row)
        if (const std::optional<double> time = times[nodes[row]]; time && !timeline.empty())
            predicted[row] = labels.ofNode[nearestTo(*time, timeline).node];
    return predicted;
}

TrainingPeriods::TrainingPeriods(const Labels& labels, const Times& times, const std::vector<int>& training)
    : ofClass_(labels.classes.size()) {
    const Timeline timeline = timelineOf(times, training);
    for (const auto& [time, node] : timeline) {
        times_.push_back(time);
        for (const int label : labels.ofNode[node])
            ofClass_[label] = {std::min(ofClass_[label].first, time), time, ofClass_[label].rows + 1};
    }
}

Archive TrainingPeriods::toArchive() const {
    std::vector<double> hourly;
    std::ranges::unique_copy(times_, std::back_inserter(hourly), {},
                             [](double time) { return std::floor(time / 3600); });
    std::vector<double> periods;
    for (const auto& [first, last, rows] : ofClass_)
        periods.insert(periods.end(), {first, last, static_cast<double>(rows)});
    Archive archive;
    archive.put("times", hourly);
    archive.put("of_class", periods);
    return archive;
}

TrainingPeriods::TrainingPeriods(const Archive& archive) : times_(archive.get<double>("times")) {
    const auto periods = archive.get<double>("of_class");
    for (size_t first = 0; first + 2 < periods.size(); first += 3)
        ofClass_.push_back({periods[first], periods[first + 1], static_cast<int>(periods[first + 2])});
}

double TrainingPeriods::distanceTo(double time) const {
    const auto after = std::ranges::lower_bound(times_, time);
    return std::min(after == times_.end() ? HUGE_VAL : *after - time,
                    after == times_.begin() ? HUGE_VAL : time - *std::prev(after));
}

bool TrainingPeriods::mayGoOnUntil(double time, int label) const {
    const Period& own = ofClass_.at(label);
    return time > own.last && time - own.last < 3 * (own.last - own.first);
}

bool TrainingPeriods::isWithin(double time, int label) const {
    constexpr int rowsThatShowPeriod = 20;
    constexpr double gapsOfMargin = 3;
    const auto [first, last, rows] = ofClass_.at(label);
    const double margin = rows >= rowsThatShowPeriod ? 0 : gapsOfMargin * (last - first) / std::max(rows - 1, 1);
    return rows > 0 && time >= first - margin && time <= last + margin;
}

bool heldOutRowsAreFromAnotherTime(const Labels& labels, const Times& times, const Split& split) {
    const Timeline training = timelineOf(times, split.train);
    if (training.size() < 3)
        return false;
    const Timeline validation = timelineOf(times, split.validation);
    const auto isFar = [periods = TrainingPeriods(labels, times, split.train),
                        gap = usualGap(training)](const TimedNode& row) { return periods.distanceTo(row.time) > gap; };
    return hasManyStrangers(validation, isFar) || hasManyStrangers(timelineOf(times, split.test), isFar) ||
           validationFollowsItsClasses(labels, training, validation);
}

} // namespace mps
