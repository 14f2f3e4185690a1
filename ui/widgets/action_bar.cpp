#include "ui/widgets/action_bar.h"

#include "ui/widgets/labels.h"

#include <QAction>
#include <QToolButton>

namespace mps {

ActionBar::ActionBar(QWidget* scope) : scope_(scope) {
    setSpacing(3);
    addStretch();
}

QAction* ActionBar::add(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                        const std::function<void()>& act) {
    QAction* action = scope_->addAction(text, key, scope_, act);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(plainToolTip(help + " (" + key.toString(QKeySequence::NativeText) + ')'));
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    insertWidget(count() - 1, button);
    return action;
}

} // namespace mps
