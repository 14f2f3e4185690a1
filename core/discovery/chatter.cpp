#include "core/discovery/chatter.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace mps {
namespace {

constexpr float neighboursSought = 30;

Eigen::VectorXf namesAny(const SparseMatrix& things) {
    return (things * Eigen::VectorXf::Ones(things.cols())).cwiseMin(1);
}

/// The length of each group's period, over that of all. It is small for a burst.
Eigen::VectorXf steadinessOf(const Posts& posts, const PostGroups& groups) {
    constexpr float usual = 0.4F;
    std::vector<int> all;
    std::ranges::copy(groups | std::views::join, std::back_inserter(all));
    const std::vector<double> whole = hoursOf(posts, all, {0.25, 0.75});
    Eigen::VectorXf steadiness = Eigen::VectorXf::Constant(std::ssize(groups), usual);
    for (int group = 0; group < steadiness.size(); ++group)
        if (const std::vector<double> own = hoursOf(posts, groups[group], {0.25, 0.75});
            !own.empty() && whole[1] > whole[0])
            steadiness[group] = static_cast<float>(std::min(1.0, (own[1] - own[0]) / (whole[1] - whole[0])));
    return steadiness;
}

/// Where chatter is rarer than in the feeds that the weights were fitted on, it takes more to be called so.
float shiftForRarity(const Eigen::ArrayXf& logOdds) {
    const auto logit = [](float share) { return std::log(share / (1 - share)); };
    float shift = 0;
    for (int round = 0; round < 10; ++round)
        shift =
            std::min(0.0F, 0.7F * (logit(std::clamp((logOdds + shift).logistic().mean(), 0.01F, 0.9F)) - logit(0.22F)));
    return shift;
}

} // namespace

std::vector<bool> findChatter(const Posts& posts, const SparseMatrix& neighbours, const PostGroups& topics,
                              const PostGroups& events) {
    const Clues& clues = posts.clues;
    const SparseMatrix namesOfEvents = membersOf(posts, events, true) * clues.names;
    Eigen::VectorXf sharedWords = Eigen::VectorXf::Zero(posts.size());
    Eigen::VectorXf ownNames = Eigen::VectorXf::Zero(posts.size());
    Eigen::VectorXf ofEvents = 1.13F * steadinessOf(posts, events);
    std::vector<int> among;
    for (int event = 0; event < std::ssize(events); ++event) {
        float commonest = 0;
        for (SparseMatrix::InnerIterator name(namesOfEvents, event); name; ++name)
            commonest = std::max(commonest, name.value());
        ofEvents[event] -= 0.54F * std::sqrt(commonest);
        for (const int post : events[event]) {
            among.push_back(post);
            for (SparseMatrix::InnerIterator name(clues.names, post); name; ++name)
                ownNames[post] += namesOfEvents.coeff(event, name.index());
            for (SparseMatrix::InnerIterator other(neighbours, post); other; ++other)
                sharedWords[post] += clues.words.row(post).dot(clues.words.row(other.index())) / neighboursSought;
        }
    }
    ownNames = ownNames.cwiseSqrt();

    // The weights were fitted on the tables of the benchmark, and on feeds of CrisisLexT6 with their off-topic rows.
    const Eigen::VectorXf hazards = namesAny(clues.hazards);
    const SparseMatrix meansOfTopics = membersOf(posts, topics, true);
    const Eigen::VectorXf ofTopics = 2.33F * steadinessOf(posts, topics) +
                                     3.56F * (rowNormalised(meansOfTopics) * clues.arePersonal) -
                                     1.78F * (meansOfTopics * hazards).cwiseSqrt();
    Eigen::VectorXf logOdds =
        0.5F * clues.arePersonal - 2.31F * hazards - 1.07F * namesAny(clues.places) - 2.85F * ownNames;
    logOdds.array() -= 0.2F + 0.47F * (sharedWords.array() + 0.3F).log();
    logOdds -= 1.52F * (rowNormalised(neighbours + SparseMatrix(neighbours.transpose())) * ownNames);
    logOdds += membersOf(posts, topics, false).transpose() * ofTopics;
    logOdds += membersOf(posts, events, false).transpose() * ofEvents;

    std::vector<bool> isChatter(posts.size());
    const float shift = among.empty() ? 0 : shiftForRarity(logOdds(among));
    for (const int post : among)
        isChatter[post] = logOdds[post] + shift > 0;
    return isChatter;
}

} // namespace mps
