#pragma once

#include "core/workflows/runs/baselines.h"

namespace mps {

class Database;

/// All that it takes to score new messages: for each word, term and node what the run has learnt of it, and a few
/// constants. It holds none of the training messages. A Scorer reads only the rows that its messages name.
struct FrozenModel {
    Archive constants;
    KeyedTables tables;
};

/// For a run on messages.
FrozenModel freezeRun(const RunRecord& run, BaselineData& data, const Archive& model, const Job& job);
/// In a transaction of its own. Throws InputError where the run is gone.
void saveFrozenModel(Database& database, int64_t run, const FrozenModel& frozen, const Job& job);

} // namespace mps
