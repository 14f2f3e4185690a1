#pragma once

#include "core/lts/search/path_judge.h"
#include "core/lts/task.h"

#include <memory>
#include <stop_token>

namespace mps {

/// Judges a path in a few milliseconds, where the network would need epochs: a ridge regression from the path's
/// features and the labels that it reaches, scored by leaving out one row at a time.
///
/// It reads the training and validation rows together, or a sample of many. Nothing in it depends on the seed, and it
/// computes on the CPU, so every seed and device gets the same reading of a path.
class Probe : public PathJudge {
public:
    Probe(const TrainingTask& task, const std::stop_token& stop);
    ~Probe() override;
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;

    [[nodiscard]] const DenseMatrix& targets() const override;
    Reading read(const MetaPath& path) override;
    Reading readFork(const SparseMatrix& links) override;
    [[nodiscard]] double scoreOf(const DenseMatrix& predictions) const override;
    [[nodiscard]] Interval intervalOf(double score) const override;

    [[nodiscard]] const std::vector<int>& rows() const;
    [[nodiscard]] std::vector<ClassSet> classesOf(const DenseMatrix& predictions) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace mps
