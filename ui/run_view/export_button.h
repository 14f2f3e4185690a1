#pragma once

#include "ui/run_view/run_view.h"
#include "ui/shell/studio.h"

#include <QPushButton>

namespace mps {

/// Asks for a file and writes to it the ranking of the run that a view shows.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton(Studio& studio, const RunView& view);

private:
    void exportRun();

    Studio& studio_;
    const RunView& view_;
};

} // namespace mps
