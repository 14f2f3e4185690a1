#pragma once

#include "core/workflows/selection/selection.h"

#include <QAbstractButton>

namespace mps {

/// A filter in force, as a button that takes it back. It shrinks where room is short.
class Chip : public QAbstractButton {
    Q_OBJECT

public:
    explicit Chip(const Filter& filter);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
};

} // namespace mps
