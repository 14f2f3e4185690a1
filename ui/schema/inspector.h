#pragma once

#include "core/inspection/graph_inspection.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"

namespace mps {

class Histogram;
class TableView;

/// The facts of one node type, of the links between two types, or of one path.
class Inspector : public Card {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

    void showType(int type);
    void showLinks(int first, int second);
    /// `schema` is a run's, and may have more types than the graph at hand.
    void showPath(const Schema& schema, const MetaPath& path);

Q_SIGNALS:
    void nodeChosen(mps::Node node);

private:
    void begin(const QString& heading, const QString& facts);

    Session& session_;
    QLabel* facts_;
    Histogram* degrees_;
    TableView* table_;
    std::function<std::optional<Node>(int row, int column)> nodeInCell_;
    JobRunner runner_;
};

} // namespace mps
