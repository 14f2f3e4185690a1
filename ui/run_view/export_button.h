#pragma once

#include "core/workflows/privacy.h"
#include "ui/session/session.h"

#include <QPushButton>

namespace mps {

/// A menu of all that a run can be saved as.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton(Session& session, std::function<int64_t()> shownRun);

private:
    /// Of a run's number, whether names are kept, and the file.
    using Writer = std::function<void(const Workspace&, int64_t, UserNames, const QString&, const Job&)>;
    void addExport(QMenu& within, const char* name, const QString& title, const QStringList& filters,
                   const Writer& write);

    Session& session_;
    std::function<int64_t()> shownRun_;
    QAction* realNames_ = nullptr;
};

} // namespace mps
