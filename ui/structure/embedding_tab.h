#pragma once

#include "core/figures/scatter_figure.h"
#include "core/inspection/row_search.h"
#include "core/workflows/structure/structure.h"
#include "ui/session/job_runner.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace mps {

class Card;
class ClusterBar;
class FigureView;
class Session;
class TableView;

/// Combines the ticked meta-graphs, and shows the embedding as a map and as each node's nearest neighbours.
class EmbeddingTab : public QWidget {
    Q_OBJECT

public:
    explicit EmbeddingTab(Session& session);

    void showStructure(const StructurePointer& structure);
    void setTicked(const std::vector<std::string>& names);

Q_SIGNALS:
    void embedded(const mps::StructurePointer& structure);

private:
    QWidget* makeForm();
    QWidget* makeNeighbourPanel();
    void combine();
    void showLosses();
    void findNode();
    void showNeighbours(int node);
    void save(bool usesAsFeatures);

    Session& session_;
    StructurePointer structure_;
    std::vector<std::string> ticked_;
    std::vector<std::string> lossNames_;
    std::vector<std::vector<double>> losses_;
    std::vector<std::pair<int, float>> nearest_;
    std::shared_ptr<const ScatterFigure> points_;
    std::shared_ptr<RowSearch> index_;
    QLabel* summary_;
    QPushButton* combine_;
    QWidgetList exports_;
    FigureView* loss_;
    FigureView* map_;
    QLineEdit* search_;
    QLabel* node_;
    TableView* neighbours_;
    ClusterBar* clusters_;
    QTimer redraw_;
    JobRunner combiner_;
    JobRunner mapper_;
    JobRunner finder_;
};

} // namespace mps
