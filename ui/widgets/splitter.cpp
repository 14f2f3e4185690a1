#include "ui/widgets/splitter.h"

#include <QSettings>

namespace mps {

QSplitter* rememberedSplitter(const QString& name, Qt::Orientation orientation, QWidget* first, int firstSize,
                              QWidget* second, int secondSize) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->setSizes(
        {1000 * firstSize, 1000 * secondSize}); // Far above any pane's least size, so only the ratio counts.
    const QString key = "splitters/" + name;
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

} // namespace mps
