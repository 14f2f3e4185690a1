#pragma once

#include "core/data/graph/schema.h"
#include "ui/charts/chart.h"

#include <optional>

namespace mps {

/// Node types as circles and relations as lines, each with its count.
class SchemaDiagram : public Chart {
    Q_OBJECT

public:
    /// For walking, only types can be chosen, by a click, and no counts are shown.
    enum class Use : uint8_t { Inspecting, Walking };

    explicit SchemaDiagram(Use use = Use::Inspecting);

    void setSchema(const Schema& schema);

    /// A type is the pair of itself and `none`; the links between two types, or within one, are the pair of those.
    using Item = std::pair<int, int>;
    static constexpr int none = -1;
    [[nodiscard]] QPointF placeOf(Item item) const;
    void clearChoice();

Q_SIGNALS:
    void typeChosen(int type);
    void linksChosen(int first, int second);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::vector<Item> items() const;
    [[nodiscard]] std::optional<Item> itemAt(QPointF point) const;
    void choose(Item item);
    [[nodiscard]] QPointF loopOf(int type) const;
    [[nodiscard]] QPointF centreOf(int type) const;
    [[nodiscard]] QString captionOfType(int type) const;
    [[nodiscard]] QString captionOfLinks(int first, int second) const;
    void paintCaption(QPainter& painter, QPointF centre, const QString& text) const;
    void paintType(QPainter& painter, int type) const;

    Use use_;
    Schema schema_;
    std::optional<Item> chosen_;
    std::vector<QPointF> places_;
};

} // namespace mps
