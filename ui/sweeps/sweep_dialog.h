#pragma once

#include "core/workflows/sweeps/sweep_plan.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mps {

/// Asks what to vary around the settings of the Train page.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    SweepDialog(QWidget* parent, RunSettings base, const QString& datasetName);

    /// Throws InputError for values that a setting does not take.
    [[nodiscard]] SweepPlan plan() const;
    /// Otherwise it is only stored, for a cluster or for later.
    [[nodiscard]] bool startsNow() const { return startsNow_; }

private:
    void addAxis();
    void takeStudy(int number);
    void check();

    RunSettings base_;
    std::vector<std::pair<QComboBox*, QLineEdit*>> axes_;
    QFormLayout* form_;
    QLineEdit* seeds_;
    QLabel* size_;
    QPushButton* start_;
    QPushButton* store_;
    bool startsNow_ = true;
};

} // namespace mps
