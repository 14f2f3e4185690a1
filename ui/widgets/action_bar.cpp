#include "ui/widgets/action_bar.h"

#include "core/reports/numbers.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QToolButton>
#include <QUndoStack>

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

void ActionBar::addUndoAndRedo(QUndoStack& history) {
    QAction* undo = add("undo", Wording::tr("Undo"), QKeySequence::Undo, Wording::tr("Take back the last edit."),
                        [&history] { history.undo(); });
    QAction* redo = add("redo", Wording::tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Wording::tr("Make it again."),
                        [&history] { history.redo(); });
    for (const auto& [action, signal] :
         {std::pair{undo, &QUndoStack::canUndoChanged}, {redo, &QUndoStack::canRedoChanged}}) {
        action->setEnabled(false);
        connect(&history, signal, action, &QAction::setEnabled);
    }
}

} // namespace mps
