#pragma once

#include "ui/session/session.h"

#include <QPushButton>

namespace mps {

/// A menu of all that a run can be saved as.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton(Session& session, std::function<int64_t()> shownRun);

private:
    void addExport(const char* name, const QString& title, const QStringList& filters);

    Session& session_;
    std::function<int64_t()> shownRun_;
    QAction* realNames_ = nullptr;
};

} // namespace mps
