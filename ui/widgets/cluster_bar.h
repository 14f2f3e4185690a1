#pragma once

#include "core/workflows/learnt/clusters.h"
#include "ui/session/job_runner.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace mps {

class Session;

/// Clusters the nodes that a page shows, says how well that went, and saves the result.
class ClusterBar : public QWidget {
    Q_OBJECT

public:
    /// For a worker. It takes the number of clusters, which is 0 for the automatic one.
    using Finder = std::function<Clusters(int64_t count, const Job&)>;

    explicit ClusterBar(Session& session);
    /// Forgets the clusters that it had. Without a finder it is disabled.
    void offer(Finder finder);

Q_SIGNALS:
    void clustered(const std::shared_ptr<const mps::Clusters>& clusters);

private:
    void cluster();

    Finder finder_;
    std::shared_ptr<const Clusters> clusters_;
    QSpinBox* count_;
    QLabel* summary_;
    QPushButton* save_;
    JobRunner runner_;
};

} // namespace mps
