#include "core/evaluation/split.h"

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace mps {
namespace {

/// Nodes that stay on one side.
using Group = std::vector<int>;

std::vector<Group> groupNodes(const std::vector<int>& nodes, const std::vector<int>& keys) {
    std::vector<Group> groups;
    std::map<int, size_t> placeOfKey;
    for (const int node : nodes) {
        const bool isAlone = keys.empty() || keys[node] < 0;
        const size_t place = isAlone ? groups.size() : placeOfKey.try_emplace(keys[node], groups.size()).first->second;
        if (place == groups.size())
            groups.emplace_back();
        groups[place].push_back(node);
    }
    return groups;
}

int commonestClass(const Group& group, const Labels& labels) {
    std::map<int, int> counts;
    for (const int node : group)
        ++counts[labels.ofNode[node].front()];
    return std::ranges::max_element(counts, {}, &std::pair<const int, int>::second)->first;
}

/// The groups in the order in which they are dealt out, in one line or in one line per class.
std::vector<std::vector<Group>> lineUp(const std::vector<int>& nodes, const Labels& labels, const SplitHints& hints,
                                       SplitMethod method, Random& random) {
    std::vector<Group> groups;
    if (method == SplitMethod::Time) {
        const auto isTimed = [&](int node) { return !hints.times.empty() && hints.times[node].has_value(); };
        if (std::ranges::none_of(nodes, isTimed))
            throw InputError(Text::tr("A split by time needs times, and the data has none. Choose another split."));
        groups = groupNodes(nodes, {});
        // Rows without a time sort first, and so train.
        std::ranges::stable_sort(groups, {}, [&](const Group& group) { return hints.times[group.front()]; });
    } else {
        if (method == SplitMethod::Author && std::ranges::none_of(hints.authors, [](int key) { return key >= 0; }))
            throw InputError(Text::tr("A split by author needs authors, and the data has none. Choose another split."));
        if (method == SplitMethod::Random)
            groups = groupNodes(nodes, {});
        else
            groups = groupNodes(nodes, method == SplitMethod::Author ? hints.authors : hints.copyGroups);
        random.shuffle(groups);
    }
    if (method == SplitMethod::Random)
        return {groups};
    std::vector<std::vector<Group>> lines(labels.classes.size());
    for (Group& group : groups) {
        const int label = commonestClass(group, labels);
        lines[label].push_back(std::move(group));
    }
    return lines;
}

void append(std::vector<int>& part, const Group& group) {
    part.insert(part.end(), group.begin(), group.end());
}

/// Takes out the groups of copies that are far larger than usual, which would each fill a held-out part.
void setAsideViralTexts(std::vector<int>& pool, const std::vector<int>& copyGroups, std::vector<int>& training) {
    const std::vector<Group> groups = groupNodes(pool, copyGroups);
    if (groups.empty())
        return;
    std::vector<size_t> sizes;
    std::ranges::transform(groups, std::back_inserter(sizes), &Group::size);
    std::ranges::nth_element(sizes, sizes.begin() + std::ssize(sizes) / 2);
    pool.clear();
    for (const Group& group : groups)
        append(group.size() > copiesScoredAtMost * sizes[sizes.size() / 2] ? training : pool, group);
    std::ranges::sort(pool);
}

/// Deals each line out to training, validation and test, in that order. A line's first group always trains.
void deal(const std::vector<std::vector<Group>>& lines, double validationShare, double testShare, Random& random,
          Split& split) {
    std::vector<const Group*> spare;
    for (const std::vector<Group>& line : lines) {
        double total = 0;
        for (const Group& group : line)
            total += static_cast<double>(group.size());
        // Rounding at random keeps the shares right over many small classes.
        const double rounding = random.uniform();
        double dealt = 0;
        for (const Group& group : line) {
            const auto size = static_cast<double>(group.size());
            const double left = 1 - (dealt + rounding * size) / total;
            if (dealt == 0)
                append(split.train, group);
            else if (left <= testShare)
                append(split.test, group);
            else if (left <= testShare + validationShare)
                append(split.validation, group);
            else
                spare.push_back(&group);
            dealt += size;
        }
    }
    for (std::vector<int>* part : {&split.test, &split.validation}) {
        if (part->empty() && !spare.empty()) {
            append(*part, *spare.back());
            spare.pop_back();
        }
    }
    for (const Group* group : spare)
        append(split.train, *group);
}

Split splitLabelled(const Labels& labels, const SplitHints& hints, const SplitSettings& settings, uint64_t seed) {
    if (settings.validationShare + settings.testShare > 0.9)
        throw InputError(Text::tr("The validation and test shares leave less than a tenth to train on. Lower one."));

    const bool keepsGiven = settings.method == SplitMethod::Automatic && !labels.givenParts.empty();
    Split split;
    std::vector<int> pool;
    for (int node = 0; node < std::ssize(labels.ofNode); ++node) {
        if (labels.ofNode[node].empty())
            continue;
        const Part part = keepsGiven ? labels.givenParts[node] : Part::Train;
        if (part == Part::Test)
            split.test.push_back(node);
        else if (part == Part::Validation)
            split.validation.push_back(node);
        else if (part == Part::Train)
            pool.push_back(node);
    }
    const double poolShare =
        1 - (split.validation.empty() ? 0 : settings.validationShare) - (split.test.empty() ? 0 : settings.testShare);
    if (settings.method == SplitMethod::Automatic || settings.method == SplitMethod::Stratified)
        setAsideViralTexts(pool, hints.copyGroups, split.train);
    Random random = Random::stream(seed, 1);
    deal(lineUp(pool, labels, hints, settings.method, random),
         split.validation.empty() ? settings.validationShare / poolShare : 0,
         split.test.empty() ? settings.testShare / poolShare : 0, random, split);

    if (split.train.size() < 2 || split.validation.empty() || split.test.empty())
        throw InputError(Text::tr("Too few distinct labelled rows: the split has {0} for training, {1} for validation "
                                  "and {2} for testing, and needs at least 2, 1 and 1.")
                             .with(split.train.size(), split.validation.size(), split.test.size()));
    for (std::vector<int>* part : {&split.train, &split.validation, &split.test})
        std::ranges::sort(*part);
    for (std::vector<int>* part : {&split.validation, &split.test})
        dropFurtherCopies(*part, hints.copyGroups);
    return split;
}

} // namespace

Split makeSplit(const Labels& labels, const SplitHints& hints, const SplitSettings& settings, uint64_t seed) {
    requireTrainable(labels);
    return splitLabelled(labels, hints, settings, seed);
}

Split makeUnstratifiedSplit(Labels labels, const SplitHints& hints, const SplitSettings& settings, uint64_t seed) {
    labels.classes.resize(1);
    for (ClassSet& classes : labels.ofNode)
        classes.assign(classes.empty() ? 0 : 1, 0);
    return splitLabelled(labels, hints, settings, seed);
}

std::vector<int> withoutSurplusCopies(std::vector<int> training, const std::vector<int>& copyGroups) {
    dropFurtherCopies(training, copyGroups,
                      std::max(copiesScoredAtMost, groupNodes(training, copyGroups).size() / 100));
    return training;
}

void dropFurtherCopies(std::vector<int>& nodes, const std::vector<int>& copyGroups, size_t kept) {
    std::map<int, size_t> seen;
    std::erase_if(nodes, [&](int node) {
        return !copyGroups.empty() && copyGroups[node] >= 0 && ++seen[copyGroups[node]] > kept;
    });
}

std::vector<std::ptrdiff_t> placesAmong(const std::vector<int>& all, const std::vector<int>& some) {
    std::vector<std::ptrdiff_t> places(some.size());
    std::ranges::transform(some, places.begin(),
                           [&](int row) { return std::ranges::lower_bound(all, row) - all.begin(); });
    return places;
}

Labels withoutTestLabels(const Labels& labels, const Split& split) {
    Labels visible{labels.classes, std::vector<ClassSet>(labels.ofNode.size()), {}};
    for (const std::vector<int>* part : {&split.train, &split.validation})
        for (const int node : *part)
            visible.ofNode[node] = labels.ofNode[node];
    return visible;
}

} // namespace mps
