#pragma once

#include "ui/session/job_runner.h"

#include <QWidget>

class QLabel;

namespace mps {

class Session;

/// For a graph: its size and health in one line, and the button that trains on it.
class NextStepBar : public QWidget {
    Q_OBJECT

public:
    explicit NextStepBar(Session& session);

private:
    void showGraph();

    Session& session_;
    QLabel* health_;
    JobRunner checker_;
};

} // namespace mps
