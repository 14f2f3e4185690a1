#pragma once

#include "core/inspection/graph_inspection.h"
#include "core/workflows/prepare.h"
#include "ui/charts/chart.h"
#include "ui/session/job_runner.h"

namespace mps {

/// A node in the middle, its neighbours around it, and theirs further out.
class NeighbourhoodView : public Chart {
    Q_OBJECT

public:
    NeighbourhoodView();

    void setNeighbourhood(const PreparedPointer& prepared, const Neighbourhood& around);
    [[nodiscard]] const Neighbourhood& neighbourhood() const { return around_; }
    [[nodiscard]] QPointF placeOf(int member) const;
    /// With the names that may leave in an export.
    void save() override;

Q_SIGNALS:
    void nodeChosen(mps::Node node);

protected:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] QString describe(QPointF pointer) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<int> memberAt(QPointF point) const;
    /// Outside its ring, or inside where that place is `taken`.
    void paintName(QPainter& painter, int member, std::vector<QRectF>& taken) const;

    PreparedPointer data_;
    Neighbourhood around_;
    std::vector<QPointF> places_; ///< Within the unit circle.
    QStringList names_;           ///< Of the members, as drawn.
    int focused_ = 0;
    JobRunner redactor_;
};

} // namespace mps
