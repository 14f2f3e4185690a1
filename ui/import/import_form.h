#pragma once

#include "core/import/importer.h"
#include "core/settings/import_choices.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace mps {

/// The choices of an import, other than the roles of the columns. “Automatic” shows what was guessed.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(const ImportOptions& options);

    /// Without roles.
    [[nodiscard]] ImportOptions options() const;
    /// `types` are the node types of a graph.
    void showPlan(const ImportPlan& plan, const QStringList& types);

Q_SIGNALS:
    void changed();

private:
    QComboBox* addChoice(const ImportChoice& choice, const QString& chosen);
    void addFilter(const std::vector<std::string>& conditions);
    void chooseLabelFile();

    QFormLayout* layout_;
    std::map<QString, QComboBox*> boxes_;
    QComboBox* kind_ = nullptr;
    QComboBox* format_ = nullptr;
    QComboBox* labels_ = nullptr;
    QComboBox* target_ = nullptr;
    QComboBox* filterColumn_ = nullptr;
    QComboBox* filterSense_;
    QLineEdit* filterValue_;
    QComboBox* sheet_ = nullptr;
    QComboBox* dates_ = nullptr;
    QString labelFile_;
};

} // namespace mps
