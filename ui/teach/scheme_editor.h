#pragma once

#include "ui/session/categoriser.h"

#include <QWidget>

class QPlainTextEdit;

namespace mps {

/// The example sentences of one category, a line each.
class ExampleEditor : public QWidget {
    Q_OBJECT

public:
    explicit ExampleEditor(Categoriser& categories);

    /// What has been typed for another category is applied first.
    void showCategory(const Category& category);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void apply();

    Categoriser& categories_;
    QPlainTextEdit* lines_;
    Category shown_;
};

/// Its labels go with it: to the new name, or with an empty one away.
void renameCategory(Categoriser& categories, const std::string& name, const std::string& newName);

} // namespace mps
