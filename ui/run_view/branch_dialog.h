#pragma once

#include "core/workflows/runs/run_record.h"

class QWidget;

namespace mps {

class TrainingQueue;

/// Asks from which epoch of a run to search on, and with which γ and ε, and queues that. It offers `epoch` first.
void askForBranch(QWidget* parent, TrainingQueue& training, const RunRecord& run, int epoch);

} // namespace mps
