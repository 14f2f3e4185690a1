#pragma once

#include "core/workflows/selection/selection.h"

#include <QAbstractButton>

namespace mps {

/// A filter in force, as a button that takes it back.
class Chip : public QAbstractButton {
    Q_OBJECT

public:
    explicit Chip(const Filter& filter);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
};

} // namespace mps
