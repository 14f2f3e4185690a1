#pragma once

#include "ui/session/job_runner.h"

#include <QDialog>

namespace mps {

/// Checks each device as soon as it opens, and lists the verdicts. Closing it cancels the check.
class DeviceCheckDialog : public QDialog {
    Q_OBJECT

public:
    explicit DeviceCheckDialog(QWidget* parent);

private:
    JobRunner runner_;
};

} // namespace mps
