#pragma once

#include "core/lts/task.h"

#include <array>
#include <memory>
#include <stop_token>

namespace mps {

/// What a path says of the labelled rows, by itself.
struct Reading {
    /// For each row, the centred classes as a model predicts them that was fitted without that row.
    DenseMatrix predictions;
    /// Two paths that end at one type reach the same nodes where these are equal. All are 0 for a path that reaches
    /// nothing, or the same from every row.
    std::array<float, 8> signature{};
};

/// Judges a path in a few milliseconds, where the network would need epochs: a ridge regression from the path's
/// features and the labels that it reaches, scored by leaving out one row at a time.
///
/// It reads the training and validation rows together, or a sample of many. Nothing in it depends on the seed, and it
/// computes on the CPU, so every seed and device gets the same reading of a path.
class Probe {
public:
    Probe(const TrainingTask& task, const std::stop_token& stop);
    ~Probe();
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;

    [[nodiscard]] const std::vector<int>& rows() const;
    /// What the predictions are of.
    [[nodiscard]] const DenseMatrix& targets() const;
    Reading read(const MetaPath& path);
    /// The same for a relation from targets to targets that is not in the graph.
    Reading read(const SparseMatrix& links);
    [[nodiscard]] std::vector<ClassSet> classesOf(const DenseMatrix& predictions) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace mps
