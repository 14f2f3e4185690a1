#pragma once

#include "core/workflows/results/run_model.h"
#include "core/workflows/runs/train_run.h"
#include "tests/support/checks.h"

namespace mps {

/// A scratch workspace to train in.
struct Lab {
    Scratch scratch;
    QString workspace = scratch.path("workspace");

    // NOLINTNEXTLINE(modernize-use-nodiscard)
    RunRecord train(const DatasetPointer& dataset, const RunSettings& settings,
                    const RunObserver& observer = {}) const {
        TrainingControl control;
        return trainRun(workspace, *prepare(dataset, settings.graph, {}), settings, control, observer, {});
    }

    [[nodiscard]] ModelPointer model(int64_t run = 1) const { return RunModel::load(workspace, run, {}); }
};

inline DatasetPointer changed(const DatasetPointer& original, const std::function<void(Dataset&)>& change) {
    Dataset dataset = *original;
    change(dataset);
    return std::make_shared<const Dataset>(std::move(dataset));
}

/// The messages from `first` up to `end`.
inline DatasetPointer rowsOf(const DatasetPointer& original, int first, int end) {
    return std::make_shared<const Dataset>(original->select(rowRange(first, end - first)));
}

/// The labels stay as they are.
inline DatasetPointer withRowsChanged(const DatasetPointer& original,
                                      const std::function<void(std::vector<Message>&)>& change) {
    return changed(original, [&](Dataset& dataset) {
        std::vector<Message> rows = rowsIn(dataset.messages);
        change(rows);
        dataset.messages = Messages(rows);
    });
}

} // namespace mps
