#pragma once

#include "core/lts/epoch_record.h"

namespace mps {

class Database;

/// As one list of numbers, for storing, and back.
std::vector<int> flattened(const std::vector<PathMove>& moves);
std::vector<PathMove> pathMovesOf(const std::vector<int>& numbers);

/// `moves`, with those that were made in `history` laid over them.
PlannedMoves withMovesOf(const std::vector<EpochRecord>& history, PlannedMoves moves = {});

void saveMoves(Database& database, int64_t run, const PlannedMoves& moves);
PlannedMoves loadMoves(Database& database, int64_t run);

} // namespace mps
