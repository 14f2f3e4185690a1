#include "core/lts/search/tree_search.h"

#include "core/base/text.h"
#include "core/lts/importance.h"
#include "core/lts/path_layout.h"
#include "core/lts/path_selection.h"
#include "core/lts/sampler.h"
#include "core/lts/search/stack.h"
#include "core/settings/run_settings.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace mps {
namespace {

/// What a path does alone orders those that add nothing to the chosen ones.
constexpr double weightOfAlone = 0.02;
constexpr int hopsOfUniformDraws = 5;
constexpr double predictionBytesAtMost = 64e6;
constexpr double leastLossOfReserve = 0.02;
/// Long paths all say much the same, so short ones make the better reserves.
constexpr double worthOfHopInReserve = 0.6;
constexpr size_t settledAtMost = 128;

/// Squared, so that a few good leads are not drowned by the many paths of which nothing is known.
std::vector<Stage> drawnFrom(const std::vector<PathTree::Prospect>& prospects, int count, Sampler sampler,
                             Random& random) {
    std::vector<double> weights;
    weights.reserve(prospects.size());
    for (const PathTree::Prospect& prospect : prospects)
        weights.push_back(prospect.promise * prospect.promise);
    std::vector<Stage> drawn;
    for (const int place : samplePaths(sampler, weights, count, 0, random).paths)
        drawn.push_back(prospects[place].branches);
    return drawn;
}

/// The standard error of the share of the loss that a regression removes, where it leaves the share `left`.
double errorOfShare(double share, double left, size_t rows) {
    return 2 * std::sqrt(share * std::max(left, 0.01) / static_cast<double>(rows));
}

/// The trials of an epoch, where the settings leave that open: more for a schema with more ways to go on, and fewer
/// for a graph on which each costs much.
int trialsPerEpoch(const TrainingTask& task) {
    if (task.settings.trials > 0)
        return task.settings.trials;
    const Schema& schema = task.graph.schema();
    const double branching = std::pow(countPaths(schema, 4), 0.25);
    double links = 0;
    double relations = 1e-9;
    for (const Relation& relation : schema.relations) {
        links += relation.isDerived ? 0 : static_cast<double>(relation.links);
        relations += relation.isDerived ? 0 : 1;
    }
    const double affordable = std::min(8 * branching, 1e6 * relations / std::max(links, 1.0));
    // A list is tried in full within the usual epochs, at the usual ε.
    const double ofList = task.space.isListed ? countPaths(schema, task.space.hops.value_or(0)) / 5 : 0;
    return static_cast<int>(std::lround(std::clamp(std::max(affordable, ofList), 6.0, 120.0)));
}

} // namespace

TreeSearch::TreeSearch(TrainingTask& task, std::unique_ptr<PathJudge> judge, std::function<void()> pause)
    : task_(task), pause_(std::move(pause)), judge_(std::move(judge)), tree_(task.graph.schema()) {
    for (const MetaPath& path : task.space.excluded)
        tree_.nodes.try_emplace({path});
}

void TreeSearch::adoptCandidates(EpochRecord& record, std::vector<Stage>& due) {
    for (int candidate = static_cast<int>(branchesOf_.size()); candidate < std::ssize(task_.candidates); ++candidate) {
        branchesOf_.push_back({task_.candidates[candidate]});
        tree_.nodes[branchesOf_.back()] = {candidate};
        if (record.epoch > 1 || !task_.space.isListed || std::cmp_less(candidate, openingPathsAtMost))
            due.push_back(branchesOf_.back());
    }
}

int TreeSearch::hopsInReach() const {
    constexpr int hopsAhead = 2;
    int deepest = 2;
    for (const int path : chosen_)
        deepest = std::max(deepest, static_cast<int>(task_.candidates[path].size()));
    return task_.space.isListed ? 0 : task_.space.hops.value_or(std::min(deepest + hopsAhead, maximumHops));
}

TreeSearch::Draws TreeSearch::draw(double epsilon, Random& random) const {
    const Sampler sampler = task_.settings.sampler;
    const int trials = trialsPerEpoch(task_);
    Draws draws;
    if (sampler == Sampler::Random) {
        for (int trial = 0; trial < trials; ++trial)
            draws.untried.push_back(
                task_.space.isListed ? branchesOf_[random.below(branchesOf_.size())]
                                     : Stage{tree_.uniformPath(task_.space.hops.value_or(hopsOfUniformDraws), random)});
        return draws;
    }
    std::vector<PathTree::Prospect> untried = tree_.untriedPaths(hopsInReach());
    if (task_.space.linksOfFork)
        std::ranges::move(tree_.untriedForks(), std::back_inserter(untried));
    std::vector<PathTree::Prospect> known = tree_.remembered();
    if (!usesEpsilon(sampler)) {
        std::ranges::move(untried, std::back_inserter(known));
        return {.known = drawnFrom(known, trials, sampler, random)};
    }
    const auto exploring = static_cast<int>(epsilon * trials + random.uniform());
    draws.untried = drawnFrom(untried, exploring, Sampler::Multinomial, random);
    draws.known = drawnFrom(known, trials - static_cast<int>(draws.untried.size()), sampler, random);
    return draws;
}

int TreeSearch::tryPath(const Stage& branches, EpochRecord& record) {
    pause_();
    const auto [node, isNew] = tree_.nodes.try_emplace(branches);
    PathEvidence& evidence = node->second;
    if (!isNew && (evidence.candidate < 0 || isBanned(task_, evidence.candidate)))
        return -1;
    if (evidence.signature != PathEvidence().signature)
        return evidence.candidate;

    const bool isFork = branches.size() > 1;
    // The paths on the way there are no candidates, but may lead to others.
    for (MetaPath start = branches.front(); task_.space.endType && !start.empty();) {
        start.pop_back();
        if (endType(task_.graph.schema(), start) != task_.space.endType)
            tree_.nodes.try_emplace({start});
    }
    const std::optional<SparseMatrix> links = isFork ? task_.space.linksOfFork(branches) : std::nullopt;
    Reading reading = !isFork ? judge_->read(branches.front()) : links ? judge_->readFork(*links) : Reading();
    evidence.signature = reading.signature;
    evidence.isDeadEnd = sizeOf(branches) > 0 && (reading.signature == Reading().signature ||
                                                  tree_.repeatsShorter(branches, reading.signature));
    if (isNew && evidence.isDeadEnd)
        return -1;
    if (isNew) {
        evidence.candidate = static_cast<int>(task_.candidates.size());
        branchesOf_.push_back(branches);
        record.found.push_back(branches);
        task_.candidates.push_back(links ? MetaPath{addFork(task_.graph, branches, *links)} : branches.front());
    }
    evidence.accuracy = judge_->scoreOf(reading.predictions);
    predictions_[evidence.candidate] = std::move(reading.predictions);
    return evidence.candidate;
}

const DenseMatrix& TreeSearch::predictionsOf(int candidate) {
    if (!predictions_.contains(candidate)) {
        pause_();
        predictions_[candidate] = judge_->read(task_.candidates[candidate]).predictions;
    }
    return predictions_.at(candidate);
}

void TreeSearch::compare(std::vector<int> candidates) {
    candidates.insert(candidates.end(), inUse_.begin(), inUse_.end());
    candidates.insert(candidates.end(), chosen_.begin(), chosen_.end());
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    std::vector<const DenseMatrix*> predictions;
    std::vector<int> hops;
    std::vector<int> pinned;
    std::vector<int> pool;
    for (const int candidate : candidates) {
        if (std::ranges::count(task_.pinned, candidate) > 0)
            pinned.push_back(static_cast<int>(predictions.size()));
        else if (isUsable(task_, candidate) && !evidenceOf(candidate).isDeadEnd)
            pool.push_back(static_cast<int>(predictions.size()));
        predictions.push_back(&predictionsOf(candidate));
        hops.push_back(static_cast<int>(sizeOf(branchesOf_[candidate])));
    }
    const Stack stack(judge_->targets(), predictions, hops);
    const auto most = static_cast<size_t>(task_.settings.sampledPaths);
    std::vector<int> chosen;
    stack.chooseGreedily(chosen, pinned, pinned.size());
    chosen.insert(chosen.end(), pinned.begin(), pinned.end());
    stack.chooseGreedily(chosen, pool, most);

    for (int place = 0; place < std::ssize(candidates); ++place) {
        PathEvidence& evidence = evidenceOf(candidates[place]);
        const double gain = stack.gainOf(place, {chosen.begin(), std::ranges::find(chosen, place)});
        evidence.weight += 1;
        evidence.gain += (gain - evidence.gain) / evidence.weight;
        evidence.alone = stack.lossRemovedBy({place});
    }
    chosen_.clear();
    std::ranges::transform(chosen, std::back_inserter(chosen_), [&](int place) { return candidates[place]; });

    inUse_.clear();
    for (const int place : withReserves(chosen, pool, stack, candidates))
        inUse_.push_back(candidates[place]);
    if (task_.candidates.empty())
        throw InputError(Text::tr("No path that is left reaches anything. Exclude fewer."));
    if (inUse_.empty())
        inUse_ = topUsablePaths(task_, scores(), 1);
}

// The network sees more in a path than the probe does, most of all in a node's own features and in a learnt table.
std::vector<int> TreeSearch::withReserves(std::vector<int> chosen, std::vector<int> pool, const Stack& stack,
                                          const std::vector<int>& candidates) const {
    const auto most = std::max<size_t>(task_.settings.sampledPaths, task_.pinned.size());
    const PathLayout layout{task_.graph.schema(), task_.settings, task_.labels.classes.size()};
    const auto isBasic = [&](int place) {
        const MetaPath& path = task_.candidates[candidates[place]];
        return path.empty() || (!task_.scalar && layout.isLearnt(path));
    };
    const auto worth = [&](int place) {
        return stack.lossRemovedBy({place}) * std::pow(worthOfHopInReserve, sizeOf(branchesOf_[candidates[place]]));
    };
    // Where the chosen ones leave next to nothing, others only blur them.
    if (!task_.scalar && 1 - stack.lossRemovedBy(chosen) < leastLossOfReserve)
        return chosen;
    // Where the probe sees nothing at all, the shortest paths are as good a guess as any.
    if (!chosen.empty())
        std::erase_if(pool, [&](int place) { return stack.lossRemovedBy({place}) < leastLossOfReserve; });
    std::ranges::stable_sort(pool, std::greater<>(),
                             [&](int place) { return std::pair(isBasic(place), worth(place)); });
    // The basic ones take the places of the last chosen, but not of the first half.
    const auto others = std::ranges::find_if_not(pool, isBasic);
    const size_t firm = std::min(chosen.size(), std::max((most + 1) / 2, task_.pinned.size()));
    chosen.insert(chosen.begin() + static_cast<int64_t>(firm), pool.begin(), others);
    chosen.insert(chosen.end(), others, pool.end());
    chosen.resize(std::min(chosen.size(), most));
    return chosen;
}

void TreeSearch::runEpoch(EpochRecord& record, Random& random) {
    Draws draws;
    adoptCandidates(record, draws.untried);
    if (record.epoch == 1) {
        for (const MetaPath& path : task_.space.isListed ? std::vector<MetaPath>() : task_.space.opening)
            draws.untried.push_back({path});
    } else {
        Draws drawn = draw(record.epsilon, random);
        if (const std::optional<int> end = task_.space.endType) {
            for (std::vector<Stage>* part : {&drawn.untried, &drawn.known}) {
                for (Stage& branches : *part)
                    tree_.leadOn(branches.front(), *end, random);
                std::erase_if(*part, [&](const Stage& own) {
                    return endType(task_.graph.schema(), own.front()) != end ||
                           std::ssize(own.front()) > task_.space.hops.value_or(maximumHops);
                });
            }
        }
        std::ranges::move(drawn.untried, std::back_inserter(draws.untried));
        draws.known = std::move(drawn.known);
    }
    for (const int candidate : task_.pinned)
        draws.known.push_back(branchesOf_[candidate]);
    for (const std::vector<Stage>* part : {&draws.untried, &draws.known}) {
        record.exploringTrials = static_cast<int>(record.sampled.size());
        for (const Stage& branches : *part) {
            if (const int path = tryPath(branches, record);
                path >= 0 && std::ranges::count(record.sampled, path) == 0) {
                record.sampled.push_back(path);
                record.accuracyAlone.push_back(evidenceOf(path).accuracy);
            }
        }
    }
    record.explored = record.exploringTrials > 0;
    tree_.fade(record.gamma);
    compare(record.sampled);
    record.inUse = inUse_;

    const std::vector<double> all = scores();
    const auto room = static_cast<int>(predictionBytesAtMost / static_cast<double>(4 * judge_->targets().size()));
    for (const int path : topPaths(all, static_cast<int>(all.size())) | std::views::drop(room))
        predictions_.erase(path);
}

void TreeSearch::settle() {
    std::vector<double> alone;
    for (int candidate = 0; candidate < std::ssize(branchesOf_); ++candidate) {
        PathEvidence& evidence = evidenceOf(candidate);
        evidence.weight = evidence.gain = 0;
        alone.push_back(evidence.alone);
    }
    std::vector<int> best = topPaths(alone, settledAtMost);
    std::erase_if(best, [&](int candidate) { return alone[candidate] == 0; });
    compare(best);
}

std::vector<double> TreeSearch::scores() const {
    std::vector<double> scores(task_.candidates.size());
    for (int candidate = 0; candidate < std::ssize(branchesOf_); ++candidate)
        if (!isBanned(task_, candidate))
            scores[candidate] = evidenceOf(candidate).gain + weightOfAlone *
                                                                 preferenceFor(sizeOf(branchesOf_[candidate])) *
                                                                 evidenceOf(candidate).alone;
    return scores;
}

std::vector<double> TreeSearch::importance() const {
    return normalise(scores(), task_.settings.normalisation);
}

std::vector<RankedPath> TreeSearch::ranking(const std::vector<int>& selected) const {
    const size_t rows = judge_->targets().rows();
    const std::vector<double> own = scores();
    double left = 1;
    for (const int path : chosen_)
        left -= evidenceOf(path).gain;
    const auto errorOf = [&](int path) {
        const PathEvidence& evidence = evidenceOf(path);
        return std::hypot(errorOfShare(evidence.gain, left, rows),
                          weightOfAlone * errorOfShare(evidence.alone, 1 - evidence.alone, rows));
    };
    std::vector<RankedPath> ranking = rankByImportance(importance(), selected, [&](int first, int second) {
        return own[first] - own[second] <= 1.96 * std::hypot(errorOf(first), errorOf(second));
    });
    for (RankedPath& path : ranking) {
        if (const PathEvidence& evidence = evidenceOf(path.candidate); evidence.accuracy != 0) {
            path.alone = {evidence.accuracy, judge_->intervalOf(evidence.accuracy)};
            if (!isBanned(task_, path.candidate))
                path.lossRemoved = {evidence.gain, evidence.alone};
        }
    }
    return ranking;
}

Archive TreeSearch::toArchive() const {
    Archive archive = tree_.toArchive();
    archive.put("in_use", inUse_);
    archive.put("chosen", chosen_);
    return archive;
}

void TreeSearch::restore(const Archive& archive) {
    tree_.restore(archive);
    inUse_ = archive.get<int>("in_use");
    chosen_ = archive.get<int>("chosen");
    branchesOf_.resize(task_.candidates.size());
    for (const auto& [branches, evidence] : tree_.nodes)
        if (evidence.candidate >= 0)
            branchesOf_.at(evidence.candidate) = branches;
}

} // namespace mps
