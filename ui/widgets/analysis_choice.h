#pragma once

#include "core/workflows/workspace.h"
#include "ui/session/job_runner.h"

#include <QComboBox>

namespace mps {

class Session;

/// The stored analyses of one kind.
class AnalysisChoice : public QComboBox {
    Q_OBJECT

public:
    AnalysisChoice(Session& session, RecordKind kind);

    /// Lists them again, and marks this one, or none.
    void showStored(int64_t id);
    /// Asks first.
    void deleteShown();

Q_SIGNALS:
    void chosen(qint64 id);
    void deleted();

private:
    Session& session_;
    RecordKind kind_;
    int64_t shown_ = 0;
    JobRunner lister_;
};

} // namespace mps
