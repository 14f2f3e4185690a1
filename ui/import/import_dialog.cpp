#include "ui/import/import_dialog.h"

#include "core/data/graph/graph.h"
#include "core/import/timestamps.h"
#include "core/io/decoding.h"
#include "core/workflows/startup.h"
#include "ui/import/column_table.h"
#include "ui/import/import_form.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_tables.h"
#include "ui/widgets/theme.h"

#include <QInputDialog>

namespace mps {
namespace {

/// The target's comes first.
QStringList typeNames(const DatasetPointer& dataset) {
    QStringList names;
    if (!dataset || !dataset->graph)
        return names;
    for (const NodeType& type : dataset->graph->schema().types)
        names << toQt(type.name);
    names.move(dataset->graph->schema().target, 0);
    return names;
}

QString summaryOf(const Dataset& dataset, bool isPartial) {
    const ImportReport& report = dataset.report;
    QStringList parts{(isPartial ? ImportDialog::tr("Of the first rows, imported: %1 · skipped: %2")
                                 : ImportDialog::tr("Rows imported: %1 · skipped: %2"))
                          .arg(formatCount(report.imported), formatCount(std::ssize(report.skipped))),
                      dataset.labels.classes.empty()
                          ? ImportDialog::tr("no labels, which training needs")
                          : ImportDialog::tr("classes: %1").arg(formatCount(std::ssize(dataset.labels.classes)))};
    if (dataset.graph)
        for (const NodeType& type : dataset.graph->schema().types)
            parts << ImportDialog::tr("%1: %2").arg(toQt(type.name), formatCount(type.count));
    QStringList lines{parts.mid(0, 14).join(" · ")};
    std::ranges::transform(shown(report.notes), std::back_inserter(lines), toQt);
    return lines.mid(0, 4).join(u'\n');
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, std::shared_ptr<const Input> input, const ImportOptions& options,
                           QString fault)
    : QDialog(parent), input_(std::move(input)), form_(new ImportForm(options)),
      columns_(new ColumnTable(options.roles)), summary_(plainLabel({}, TextStyle::Muted)),
      fault_(plainLabel({}, TextStyle::Heading)), tabs_(new QTabWidget),
      rows_(new TableView("previewRows", tr("Preview"))), skipped_(new TableView("previewSkipped", tr("Skipped rows"))),
      import_(primaryButton(tr("&Import"))), save_(new QPushButton(tr("&Save as a format…"))),
      faultOfAllRows_(std::move(fault)) {
    setObjectName("importDialog");
    setWindowTitle(tr("Import %1").arg(toQt(input_->name).replace("[*]", "[*][*]")));
    summary_->setObjectName("previewSummary");
    fault_->setObjectName("previewFault");
    QPalette warning = fault_->palette();
    warning.setColor(QPalette::WindowText, isDark(palette()) ? QColor(0xff9c8f) : QColor(0xb3261e));
    fault_->setPalette(warning);
    tabs_->setDocumentMode(true);
    tabs_->addTab(rows_, tr("Preview"));
    tabs_->addTab(skipped_, tr("Skipped rows"));

    auto* top = new QHBoxLayout;
    top->addWidget(form_);
    top->addSpacing(6);
    top->addWidget(new Card({}, columns_), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 6);
    layout->addWidget(new Card({}, tabs_), 5);
    layout->addWidget(fault_);
    layout->addWidget(summary_);
    layout->addLayout(makeButtons());
    resize(parent->size().boundedTo({1180, 720}) - QSize(60, 40));

    const auto onChange = [this] {
        faultOfAllRows_.clear();
        refresh();
    };
    connect(form_, &ImportForm::changed, this, onChange);
    connect(columns_, &ColumnTable::changed, this, onChange);
    connect(&reader_, &JobRunner::progressed, summary_, &QLabel::setText);
    showFault({});
    refresh();
}

QLayout* ImportDialog::makeButtons() {
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelImport");
    import_->setObjectName("import");
    import_->setDefault(true);
    import_->setMinimumWidth(130);
    save_->setObjectName("saveProfile");
    save_->setToolTip(
        plainToolTip(tr("Keep these choices for every file with the same columns, here and on the command line.")));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(import_, &QPushButton::clicked, this, &QDialog::accept);
    connect(save_, &QPushButton::clicked, this, &ImportDialog::saveAsFormat);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(save_);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(import_);
    return buttons;
}

ImportOptions ImportDialog::options() const {
    ImportOptions options = form_->options();
    options.roles = columns_->choices();
    if (options.labelSource != LabelSource::Column || !options.labelFile.empty())
        options.roles.erase(Role::Label);
    return options;
}

void ImportDialog::refresh() {
    ImportOptions previewed = options();
    previewed.isPreview = true;
    import_->setEnabled(false);
    reader_.start(
        [input = input_, previewed](const Job& job) {
            Preview preview;
            try {
                preview.dataset = std::make_shared<const Dataset>(importData(*input, previewed, job, &preview.plan));
            } catch (const Cancelled&) {
                throw;
            } catch (const AmbiguousDates& error) {
                preview.fault = tr("%1 Choose the order under Dates.").arg(error.what());
            } catch (const WrongEncoding& error) {
                preview.fault = tr("%1 Try those under Encoding, until the preview looks right.").arg(error.what());
            } catch (const std::exception& error) {
                preview.fault = describeFailure(error);
            }
            return preview;
        },
        std::bind_front(&ImportDialog::showPreview, this));
}

void ImportDialog::showPreview(const Preview& preview) {
    plan_ = preview.plan;
    form_->showPlan(plan_, typeNames(preview.dataset));
    columns_->showPlan(plan_);
    const DatasetPointer dataset = preview.dataset ? preview.dataset : std::make_shared<const Dataset>();
    rows_->table().reset(static_cast<int>(dataset->labels.ofNode.size()), rowColumns(dataset));
    rows_->fitColumns(200);
    showSkippedRows(*skipped_, dataset);
    tabs_->setTabText(1, tr("Skipped rows (%1)").arg(formatCount(std::ssize(dataset->report.skipped))));
    summary_->setText(preview.dataset
                          ? summaryOf(*dataset, plan_.options.isPreview &&
                                                    std::cmp_greater_equal(dataset->report.read(), previewRows))
                          : "");
    showFault(preview.dataset ? faultOfAllRows_ : preview.fault);
    import_->setEnabled(fault_->text().isEmpty());
    save_->setEnabled(preview.dataset != nullptr);
}

void ImportDialog::showFault(const QString& fault) {
    fault_->setText(fault);
    fault_->setHidden(fault.isEmpty());
}

void ImportDialog::saveAsFormat() {
    const QString title = QInputDialog::getText(this, tr("Save as a format"), tr("Name of the format:"));
    if (title.isEmpty())
        return;
    try {
        summary_->setText(tr("Saved the format as %1").arg(saveProfile(plan_.asProfile(title.toStdString()))));
    } catch (const InputError& error) {
        showFault(error.what());
    }
}

} // namespace mps
