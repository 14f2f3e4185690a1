#pragma once

#include <QHBoxLayout>
#include <QKeySequence>

#include <functional>

class QUndoStack;

namespace mps {

/// A row of small buttons, whose keys work while the focus is inside `scope`.
class ActionBar : public QHBoxLayout {
public:
    explicit ActionBar(QWidget* scope);

    QAction* add(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                 const std::function<void()>& act);

    void addUndoAndRedo(QUndoStack& history);

private:
    QWidget* scope_;
};

} // namespace mps
