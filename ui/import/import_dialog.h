#pragma once

#include "core/workflows/open_data.h"
#include "ui/session/job_runner.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace mps {

class ColumnTable;
class ImportForm;
class TableView;

/// Shows how the files will be read, by reading their first rows so, and lets the user change every guess.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `fault` is what went wrong when these options were tried on all rows.
    ImportDialog(QWidget* parent, std::shared_ptr<const Input> input, const ImportOptions& options, QString fault);

    [[nodiscard]] ImportOptions options() const;

private:
    struct Preview {
        ImportPlan plan;
        DatasetPointer dataset; ///< Null after a fault.
        QString fault;
    };

    QLayout* makeButtons();
    void refresh();
    void showPreview(const Preview& preview);
    void showFault(const QString& fault);
    void saveAsFormat();

    std::shared_ptr<const Input> input_;
    ImportForm* form_;
    ColumnTable* columns_;
    QLabel* summary_;
    QLabel* fault_;
    QTabWidget* tabs_;
    TableView* rows_;
    TableView* skipped_;
    QPushButton* import_;
    QPushButton* save_;
    QString faultOfAllRows_;
    ImportPlan plan_;
    JobRunner reader_;
};

} // namespace mps
