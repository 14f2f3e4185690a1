#pragma once

#include "core/workflows/runs/train_run.h"

namespace mps {

/// A run that was trained again from its file.
struct Repetition {
    enum class Data : uint8_t { Same, Different, Unknown, FromFile };

    RunRecord original;
    RunRecord again;
    Data data = Data::Unknown;
    std::vector<std::string> differences;

    /// To the last digit, with the same paths in the same order.
    [[nodiscard]] bool hasSameResult() const;
    /// What became of the data and of the result, in a few sentences.
    [[nodiscard]] std::vector<std::string> verdict() const;
    [[nodiscard]] QJsonObject toJson() const;
};

/// Trains with the settings and the steering of the run in a run file, on `data` or without that on what the file
/// holds. `adjust` may name the device and the files of this machine.
Repetition repeatRun(const Workspace& workspace, const QString& runFile, const DatasetPointer& data,
                     const std::function<void(RunSettings&)>& adjust, const RunObserver& observer, const Job& job);

} // namespace mps
