#pragma once

#include "core/lts/epoch_record.h"

namespace mps {

class Database;

/// `moves`, with those that were made in `history` laid over them.
PlannedMoves withMovesOf(const std::vector<EpochRecord>& history, PlannedMoves moves = {});

void saveMoves(Database& database, int64_t run, const PlannedMoves& moves);
PlannedMoves loadMoves(Database& database, int64_t run);

} // namespace mps
