#pragma once

#include "ui/shell/studio.h"

#include <QPushButton>

namespace mps {

/// A menu of all that a run can be saved as.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton(Studio& studio, std::function<int64_t()> shownRun);

private:
    void addExport(const char* name, const QString& title, const QStringList& filters);

    Studio& studio_;
    std::function<int64_t()> shownRun_;
    QAction* realNames_ = nullptr;
};

} // namespace mps
