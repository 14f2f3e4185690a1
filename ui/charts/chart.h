#pragma once

#include "core/base/job.h"
#include "core/figures/figure.h"

#include <QWidget>

namespace mps {

class Card;

using Work = std::function<void(const Job&)>;

/// A widget that can be saved as a figure, from its context menu or from its card's button.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const QString& objectName, const QString& accessibleName);

    /// By default, a recording of how the widget paints itself.
    [[nodiscard]] virtual FigurePointer figure();
    [[nodiscard]] virtual Canvas canvas() const;
    /// Asks for a file, and writes the figure on a worker.
    virtual void save();

Q_SIGNALS:
    /// `work` writes the file, and is for a worker.
    void writeWanted(const QString& path, const mps::Work& work);

protected:
    /// What is under the pointer.
    [[nodiscard]] virtual QString describe(QPointF) const { return {}; }
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
};

/// A small button that saves the chart.
QWidget* saveButton(Chart* chart);
/// With that button.
Card* chartCard(const QString& heading, Chart* chart);

} // namespace mps
