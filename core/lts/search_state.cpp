#include "core/lts/search_state.h"

namespace mps {

SearchState::SearchState(size_t pathCount, const LtsSettings& settings)
    : gamma(settings.gamma), epsilon(EpsilonSchedule::of(settings)), random(Random::stream(settings.seed, 2)),
      scoreboard(pathCount, settings), keptScoreboard(scoreboard) {}

Archive SearchState::toArchive() const {
    Archive archive;
    archive.put("epochs", std::vector{epochsDone, epsilon.startEpoch, searchEpochs, bestEpoch, keptEpoch});
    archive.put("steering", std::vector{gamma, epsilon.start, epsilon.beta});
    archive.putValue("random", random.state());
    archive.putSection("scoreboard", scoreboard.toArchive());
    archive.put("final_set", finalSet);
    archive.put("best", std::vector{best.scores.primary, best.scores.secondary, best.loss});
    archive.put("kept_paths", keptPaths);
    archive.putSection("kept_scoreboard", keptScoreboard.toArchive());
    return archive;
}

void SearchState::restore(const Archive& archive) {
    const auto epochs = archive.get<int>("epochs");
    const auto steering = archive.get<double>("steering");
    const auto scores = archive.get<double>("best");
    epochsDone = epochs.at(0);
    gamma = steering.at(0);
    epsilon = {steering.at(1), steering.at(2), epochs.at(1)};
    random = Random(archive.value<uint64_t>("random"));
    scoreboard.restore(archive.section("scoreboard"));
    finalSet = archive.get<int>("final_set");
    searchEpochs = epochs.at(2);
    bestEpoch = epochs.at(3);
    keptEpoch = epochs.at(4);
    best = {{scores.at(0), scores.at(1)}, scores.at(2)};
    keptPaths = archive.get<int>("kept_paths");
    keptScoreboard.restore(archive.section("kept_scoreboard"));
}

} // namespace mps
