#pragma once

#include "core/data/graph/meta_path.h"
#include "core/lts/control.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace mps {

/// Builds a path by clicks along the schema, or from its name.
class AddPathDialog : public QDialog {
    Q_OBJECT

public:
    AddPathDialog(Schema schema, QWidget* parent);

Q_SIGNALS:
    void chosen(const mps::PathMove& move);

private:
    void extendTo(int type);
    void setPath(const MetaPath& path);
    void readName();

    Schema schema_;
    MetaPath path_;
    QLineEdit* name_;
    QLabel* meaning_;
    QList<QPushButton*> actions_;
};

} // namespace mps
