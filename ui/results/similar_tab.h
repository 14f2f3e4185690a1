#pragma once

#include "core/workflows/learnt/clusters.h"
#include "core/workflows/learnt/similar_nodes.h"
#include "ui/results/model_tab.h"
#include "ui/session/job_runner.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace mps {

class Card;
class ClusterBar;
class Session;
class TableView;

/// The nodes of any type, those that the model takes to be most like the chosen one, and their clusters.
class SimilarTab : public ModelTab {
    Q_OBJECT

public:
    explicit SimilarTab(Session& session);

private:
    void forgetModel() override;
    void showModel() override;
    void loadType();
    void findNodes();
    void listNodes();
    void showSimilar(int node);
    void saveEmbedding();

    Session& session_;
    std::shared_ptr<const SimilarNodes> finder_;
    std::shared_ptr<const Clusters> clusters_;
    std::shared_ptr<const std::vector<int>> listed_;
    std::vector<SimilarNode> similar_;
    QComboBox* type_;
    QLineEdit* search_;
    TableView* nodes_;
    TableView* similarView_;
    Card* similarCard_;
    QLabel* reasons_;
    ClusterBar* clusterBar_;
    JobRunner loader_;
    JobRunner searcher_;
    JobRunner comparer_;
};

} // namespace mps
