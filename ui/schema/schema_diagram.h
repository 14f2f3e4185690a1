#pragma once

#include "core/graph/schema.h"

#include <QWidget>

namespace mps {

/// Node types as circles and relations as lines, each with its count.
class SchemaDiagram : public QWidget {
    Q_OBJECT

public:
    SchemaDiagram();

    void setSchema(const Schema& schema);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QPointF centreOf(int type) const;
    [[nodiscard]] QString captionOfType(int type) const;
    [[nodiscard]] QString captionOfLinks(int first, int second) const;
    void paintCaption(QPainter& painter, QPointF centre, const QString& text) const;
    void paintType(QPainter& painter, int type) const;

    Schema schema_;
    std::vector<QPointF> places_;
};

} // namespace mps
