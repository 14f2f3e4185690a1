#include "ui/charts/chart.h"

#include "core/figures/subjects/figure_export.h"
#include "core/workflows/privacy.h"
#include "ui/widgets/card.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPicture>
#include <QToolButton>
#include <QToolTip>

namespace mps {
namespace {

class Recording : public Figure {
public:
    explicit Recording(QWidget& widget) {
        const QPalette own = widget.testAttribute(Qt::WA_SetPalette) ? widget.palette() : QPalette();
        widget.setPalette(paperPalette());
        QPainter painter(&picture_);
        widget.render(&painter, {}, {}, QWidget::DrawChildren);
        widget.setPalette(own);
    }

    void paint(QPainter& painter, const Canvas&) const override { painter.drawPicture(0, 0, picture_); }

private:
    QPicture picture_;
};

} // namespace

Chart::Chart(const QString& objectName, const QString& accessibleName) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setLayoutDirection(Qt::LeftToRight);
    setMinimumSize(160, 6 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

FigurePointer Chart::figure() {
    return std::make_shared<const Recording>(*this);
}

Canvas Chart::canvas() const {
    return {size(), font(), palette()};
}

void Chart::save() {
    const FigurePointer shown = figure();
    Canvas paper =
        Canvas::ofPaper(dynamic_cast<const Recording*>(shown.get()) ? size() : size().expandedTo({640, 300}));
    paper.view = canvas().view;
    const QString path = shown ? askWhereToSave(this, tr("Save the chart"), objectName(),
                                                {tr("PNG (*.png)"), tr("SVG (*.svg)"), tr("PDF (*.pdf)")})
                               : QString();
    Q_EMIT writeWanted(
        path, [shown, paper, path](const Job& job) { exportFigure(shown, paper, UserNames::Replaced, path, job); });
}

bool Chart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describe(help->pos())), this);
    return true;
}

void Chart::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Save the chart…"), this, &Chart::save);
    menu->popup(event->globalPos());
}

QWidget* saveButton(Chart* chart) {
    auto* button = new QToolButton;
    button->setObjectName("save " + chart->objectName());
    button->setText(Chart::tr("Save…"));
    button->setToolTip(plainToolTip(Chart::tr("Save the chart as PNG, SVG or PDF.")));
    button->setIcon(iconNamed("tray-arrow-down"));
    button->setAutoRaise(true);
    button->setFixedHeight(button->fontMetrics().height() + 4);
    QObject::connect(button, &QToolButton::clicked, chart, &Chart::save);
    return button;
}

Card* chartCard(const QString& heading, Chart* chart) {
    auto* card = new Card(heading, chart);
    card->addTool(saveButton(chart));
    return card;
}

} // namespace mps
