#pragma once

#include "core/discovery/agreement.h"
#include "core/io/text_table.h"
#include "core/workflows/privacy.h"
#include "core/workflows/results/learnt_model.h"

namespace mps {

constexpr int64_t clustersAtMost = 1000;

/// The nodes of one type in groups. A count of 0 takes the number of classes where those are known, and else the one
/// with the best silhouette.
struct Clusters {
    /// By a run's embedding. The agreement is measured on the rows whose labels the run did not learn from.
    static Clusters ofRun(const LearntModel& model, int type, int64_t count, const Job& job);
    /// By the spectral embedding of that type, which reads no label.
    static Clusters ofGraph(const PreparedPointer& data, const RunSettings& settings, int type, int64_t count,
                            const Job& job);
    /// By an embedding of the targets that no label has gone into.
    static Clusters ofEmbedding(const PreparedPointer& data, const DenseMatrix& embedding, int64_t count, int seed,
                                const Job& job);

    PreparedPointer data;
    int type = 0;
    std::vector<int> ofNode; ///< From 0, the largest first. −1 for a node of which nothing is known.
    std::vector<int> sizes;
    bool countsClasses = false;
    std::optional<Agreement> agreement; ///< With the classes, on the nodes that have exactly one.

    /// id and cluster, from 1.
    [[nodiscard]] LongTable table(UserNames names, const Job& job) const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace mps
