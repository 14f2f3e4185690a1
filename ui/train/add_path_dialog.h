#pragma once

#include "core/data/graph/meta_path.h"
#include "core/lts/control.h"

#include <QDialog>

#include <optional>

class QLabel;
class QLineEdit;

namespace mps {

/// Builds a path by clicks along the schema, or from its name.
class AddPathDialog : public QDialog {
    Q_OBJECT

public:
    /// `lastType` is the node type at which paths must end, as those that predict links do.
    AddPathDialog(Schema schema, std::optional<int> lastType, QWidget* parent);

Q_SIGNALS:
    void chosen(const mps::PathMove& move);

private:
    void extendTo(int type);
    void setPath(const MetaPath& path);
    void readName();

    Schema schema_;
    std::optional<int> lastType_;
    MetaPath path_;
    QLineEdit* name_;
    QLabel* meaning_;
    QList<QPushButton*> actions_;
};

} // namespace mps
