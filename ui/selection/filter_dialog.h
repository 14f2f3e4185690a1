#pragma once

#include "core/workflows/selection/selected_rows.h"
#include "ui/session/job_runner.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDateTimeEdit;
class QFormLayout;
class QLineEdit;

namespace mps {

class Selector;
class ValueList;

/// Makes a filter of any kind, or changes the one that there is.
class FilterDialog : public QDialog {
    Q_OBJECT

public:
    FilterDialog(Selector& selector, QWidget* parent);

private:
    struct Found;

    void listSubjects();
    void showSubject();
    void showFound(const std::shared_ptr<const Found>& found);
    void showValues();
    void takeChoice();
    void apply();

    Selector& selector_;
    Facets facets_;
    std::vector<Filter> subjects_;
    Filter filter_;
    std::shared_ptr<const Found> found_;

    QFormLayout* form_;
    QComboBox* subject_;
    QLineEdit* find_;
    ValueList* values_;
    std::array<QDateTimeEdit*, 2> times_{};
    std::array<QLineEdit*, 2> numbers_{};
    QCheckBox* excludes_;
    QPushButton* apply_;
    JobRunner counter_;
    JobRunner finder_;
};

} // namespace mps
