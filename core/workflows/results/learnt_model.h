#pragma once

#include "core/workflows/runs/run_store.h"

namespace mps {

/// A stored run of any task, with its graph. Threads may share it.
class LearntModel {
public:
    /// A RunModel, a ValueModel or a LinkModel. Throws InputError where the run has no model.
    static std::shared_ptr<const LearntModel> load(const Workspace& workspace, int64_t run, const Job& job);
    virtual ~LearntModel() = default;

    [[nodiscard]] const RunRecord& run() const { return loaded_.record; }
    [[nodiscard]] const PreparedPointer& data() const { return loaded_.data; }
    [[nodiscard]] const Labels& labels() const { return data()->dataset->labels; }
    [[nodiscard]] const Archive& stored() const { return loaded_.model; }
    void requireWhole() const { loaded_.requireWhole(); }
    /// The candidates that the model uses.
    [[nodiscard]] std::vector<int> paths() const { return stored().get<int>("paths"); }

    /// The one that its paths are in.
    [[nodiscard]] virtual const Graph& graph() const { return *data()->graph; }
    /// A row for each node at which the paths start: what the model makes of it from these of its paths.
    [[nodiscard]] virtual DenseMatrix embeddingBy(const std::vector<int>& paths, const Job& job) const = 0;
    /// What a candidate brings to each of those nodes.
    [[nodiscard]] virtual DenseMatrix featuresOf(int path, const Job& job) const = 0;

protected:
    explicit LearntModel(LoadedRun loaded) : loaded_(std::move(loaded)) {}

    LoadedRun loaded_;
};

using LearntPointer = std::shared_ptr<const LearntModel>;

} // namespace mps
