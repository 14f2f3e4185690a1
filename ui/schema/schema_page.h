#pragma once

#include "core/inspection/graph_inspection.h"
#include "ui/session/session.h"

#include <QLabel>
#include <QStackedWidget>
#include <QWidget>

namespace mps {

class Card;
class Inspector;
class NeighbourhoodView;
class SchemaDiagram;
class TableView;

/// The graph's node types and relations, and the candidate paths, which can be inspected, pinned or excluded here.
class SchemaPage : public QWidget {
    Q_OBJECT

public:
    explicit SchemaPage(Session& session);

private:
    QWidget* makePathPanel();
    QWidget* makeNeighbourhoodPanel();
    void showWantedRow();
    void showNode(Node node);
    void showGraph();
    void showPaths();
    void mark(int row, std::string RunSettings::* list, bool isIn);

    Session& session_;
    SchemaDiagram* diagram_;
    QWidget* switches_;
    QLabel* count_;
    TableView* paths_;
    Inspector* inspector_;
    NeighbourhoodView* neighbourhood_;
    Card* nodeCard_;
    QLabel* nodeFacts_;
    QStackedWidget* drawings_;

    std::optional<int> wantedRow_; ///< It waits for the graph of the selection.
    Schema schema_;
    std::vector<MetaPath> listed_;
    std::vector<int> pinned_;
    std::vector<int> excluded_;
    JobRunner explorer_;
};

} // namespace mps
