#include "core/workflows/runs/planned_moves.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/workflows/runs/run_store.h"

namespace mps {
namespace {

constexpr std::array sliders{std::pair{"gamma", &Steering::gamma}, std::pair{"epsilon", &Steering::epsilon}};

} // namespace

// A move is a stage of two branches: its kind, and its path.
std::vector<int> flattened(const std::vector<PathMove>& moves) {
    std::vector<Stage> stages;
    stages.reserve(moves.size());
    for (const PathMove& move : moves)
        stages.push_back({{static_cast<int>(move.kind)}, move.path});
    return flattened(stages);
}

std::vector<PathMove> pathMovesOf(const std::vector<int>& numbers) {
    std::vector<PathMove> moves;
    for (const Stage& stage : stagesOf(numbers)) {
        Archive::require(stage.size() == 2 && stage[0].size() == 1 && stage[0][0] >= 0 &&
                             stage[0][0] <= static_cast<int>(PathMove::Kind::Ban),
                         "moves");
        moves.push_back({static_cast<PathMove::Kind>(stage[0][0]), stage[1]});
    }
    return moves;
}

PlannedMoves withMovesOf(const std::vector<EpochRecord>& history, PlannedMoves moves) {
    for (const EpochRecord& record : history)
        if (record.steering != Steering())
            moves.byEpoch[record.epoch] = record.steering;
    return moves;
}

void saveMoves(Database& database, int64_t run, const PlannedMoves& moves) {
    Archive archive;
    for (const auto& [name, slider] : sliders) {
        std::vector<int> epochs;
        std::vector<double> values;
        for (const auto& [epoch, steering] : moves.byEpoch) {
            if (const std::optional<double> value = steering.*slider) {
                epochs.push_back(epoch);
                values.push_back(*value);
            }
        }
        archive.put(std::string(name) + "/epochs", epochs);
        archive.put(std::string(name) + "/values", values);
    }
    for (const auto& [epoch, steering] : moves.byEpoch)
        if (!steering.paths.empty())
            archive.put(formatted("paths/{}", epoch), flattened(steering.paths));
    if (moves.lastEpoch)
        archive.putValue("last_epoch", *moves.lastEpoch);
    database.saveArchive(resultOf(run, "moves"), archive);
}

PlannedMoves loadMoves(Database& database, int64_t run) {
    const Archive archive = database.loadArchive(resultOf(run, "moves"));
    PlannedMoves moves;
    for (const auto& [name, slider] : sliders) {
        const auto epochs = archive.get<int>(std::string(name) + "/epochs");
        const auto values = archive.get<double>(std::string(name) + "/values");
        Archive::require(epochs.size() == values.size(), name);
        for (size_t move = 0; move < epochs.size(); ++move)
            moves.byEpoch[epochs[move]].*slider = values[move];
    }
    const Archive paths = archive.section("paths");
    for (const auto& entry : paths.arrays)
        moves.byEpoch[std::stoi(entry.first)].paths = pathMovesOf(paths.get<int>(entry.first));
    if (archive.contains("last_epoch"))
        moves.lastEpoch = archive.value<int>("last_epoch");
    return moves;
}

} // namespace mps
