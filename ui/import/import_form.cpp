#include "ui/import/import_form.h"

#include "core/import/columns.h"
#include "ui/widgets/labels.h"

#include <QFileDialog>

namespace mps {
namespace {

constexpr int fromSecondFile = 3;

template <typename Choice>
QVariant numberOf(Choice choice) {
    return static_cast<int>(choice);
}

std::string textOf(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

/// Replaces all items but the first, and keeps the choice.
void offer(QComboBox& box, QStringList names) {
    const QString chosen = box.currentData().toString();
    if (!chosen.isEmpty() && !names.contains(chosen))
        names << chosen;
    while (box.count() > 1)
        box.removeItem(1);
    for (const QString& name : names)
        box.addItem(name, name);
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

} // namespace

ImportForm::ImportForm(const ImportOptions& options)
    : layout_(new QFormLayout(this)), filterSense_(new QComboBox), filterValue_(new QLineEdit),
      labelFile_(toQt(options.labelFile)) {
    layout_->setContentsMargins({});
    const QString automatic = tr("Automatic");
    kind_ = addChoice("kind", tr("&Read as"),
                      tr("A wide table has a row for each thing, and its columns become node types."),
                      {{automatic, 0}, {tr("Messages"), 1}, {tr("Nodes and links"), 2}, {tr("One wide table"), 3}},
                      numberOf(options.kind));
    std::vector<std::pair<QString, QVariant>> formats{{automatic, ""}, {tr("By the columns' names"), noFormat}};
    try {
        for (const ImportProfile& format : allFormats())
            formats.emplace_back(toQt(format.title), toQt(format.name));
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the preview meets the same fault and shows it.
    }
    format_ = addChoice("format", tr("&Format"), tr("The platform or tool that wrote the file."), formats,
                        toQt(options.format));
    labels_ = addChoice("labelsFrom", tr("&Labels from"), tr("A second file is joined by id."),
                        {{tr("The column marked Label"), 0},
                         {tr("The file's name"), 1},
                         {tr("The folder's name"), 2},
                         {tr("A second file…"), fromSecondFile}},
                        labelFile_.isEmpty() ? numberOf(options.labelSource) : fromSecondFile);
    connect(labels_, &QComboBox::activated, this, &ImportForm::chooseLabelFile);
    target_ = addChoice("target", tr("&Target type"), tr("The nodes that are classified."), {{automatic, ""}},
                        toQt(options.targetType));
    addFilter(options.conditions);
    sheet_ = addChoice("sheet", tr("S&heet"), tr("The sheet of the workbook to read."), {{tr("All"), ""}},
                       toQt(options.sheet));
    dates_ = addChoice("dateOrder", tr("&Dates"), tr("The order of dates such as 03/04/2024."),
                       {{automatic, 0}, {tr("Day first"), 1}, {tr("Month first"), 2}}, numberOf(options.dateOrder));
    encoding_ = addChoice("encoding", tr("&Encoding"), tr("Change it if letters look wrong in the preview."),
                          {{automatic, ""},
                           {"UTF-8", "UTF-8"},
                           {"UTF-16LE", "UTF-16LE"},
                           {"UTF-16BE", "UTF-16BE"},
                           {tr("Western (1252)"), "windows-1252"},
                           {tr("Central European (1250)"), "windows-1250"},
                           {tr("Cyrillic (1251)"), "windows-1251"},
                           {tr("Greek (1253)"), "windows-1253"},
                           {tr("Turkish (1254)"), "windows-1254"},
                           {tr("Hebrew (1255)"), "windows-1255"},
                           {tr("Arabic (1256)"), "windows-1256"},
                           {tr("Baltic (1257)"), "windows-1257"},
                           {tr("Chinese (GB18030)"), "GB18030"},
                           {tr("Chinese (Big5)"), "Big5"},
                           {tr("Japanese (Shift JIS)"), "Shift_JIS"},
                           {tr("Korean (949)"), "windows-949"},
                           {tr("Mac Roman"), "macintosh"}},
                          toQt(options.encoding));
    separator_ = addChoice("separator", tr("Se&parator"), tr("What stands between the fields of a text file."),
                           {{automatic, 0},
                            {tr("Comma"), numberOf(',')},
                            {tr("Semicolon"), numberOf(';')},
                            {tr("Tab"), numberOf('\t')},
                            {tr("Vertical bar"), numberOf('|')},
                            {tr("Space"), numberOf(' ')}},
                           numberOf(options.separator));
    for (QWidget* rare : {target_, sheet_})
        layout_->setRowVisible(rare, false);
}

QComboBox* ImportForm::addChoice(const char* name, const QString& label, const QString& help,
                                 const std::vector<std::pair<QString, QVariant>>& items, const QVariant& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(plainToolTip(help));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(24);
    for (const auto& [title, value] : items)
        box->addItem(title, value);
    if (box->findData(chosen) < 0)
        box->addItem(chosen.toString(), chosen);
    box->setCurrentIndex(box->findData(chosen));
    layout_->addRow(label, box);
    connect(box, &QComboBox::activated, this, &ImportForm::changed);
    return box;
}

void ImportForm::addFilter(const std::vector<std::string>& conditions) {
    const QString condition = conditions.empty() ? "" : toQt(conditions.front());
    filterColumn_ =
        addChoice("filterColumn", tr("&Keep rows"), tr("Import only the rows with a given value in this column."),
                  {{tr("All"), ""}}, conditions.empty() ? "" : toQt(Condition(conditions.front()).column()));
    filterSense_->addItems({tr("is"), tr("is not")});
    filterSense_->setCurrentIndex(condition.contains("!=") ? 1 : 0);
    filterSense_->setAccessibleName(tr("Comparison"));
    filterValue_->setObjectName("filterValue");
    filterValue_->setText(condition.section(u'=', 1));
    filterValue_->setPlaceholderText(tr("a value, or one|another"));
    filterValue_->setAccessibleName(tr("Value"));
    auto* row = new QHBoxLayout;
    row->addWidget(filterSense_);
    row->addWidget(filterValue_, 1);
    layout_->addRow(QString(), row);
    const auto follow = [this, row] { layout_->setRowVisible(row, filterColumn_->currentIndex() > 0); };
    follow();
    connect(filterColumn_, &QComboBox::activated, this, follow);
    connect(filterSense_, &QComboBox::activated, this, &ImportForm::changed);
    connect(filterValue_, &QLineEdit::textEdited, this, &ImportForm::changed);
}

void ImportForm::chooseLabelFile() {
    if (labels_->currentIndex() != fromSecondFile)
        return;
    labelFile_ = QFileDialog::getOpenFileName(this, tr("Choose a file of ids and labels"), labelFile_);
    labels_->setItemText(fromSecondFile,
                         labelFile_.isEmpty() ? tr("A second file…") : QFileInfo(labelFile_).fileName());
    if (labelFile_.isEmpty())
        labels_->setCurrentIndex(0);
    Q_EMIT changed();
}

ImportOptions ImportForm::options() const {
    const bool hasLabelFile = labels_->currentIndex() == fromSecondFile;
    ImportOptions options{.kind = static_cast<DataKind>(kind_->currentIndex()),
                          .format = textOf(*format_),
                          .encoding = textOf(*encoding_),
                          .separator = static_cast<char>(separator_->currentData().toInt()),
                          .sheet = textOf(*sheet_),
                          .labelSource =
                              hasLabelFile ? LabelSource::Column : static_cast<LabelSource>(labels_->currentIndex()),
                          .labelFile = hasLabelFile ? labelFile_.toStdString() : "",
                          .dateOrder = static_cast<DateOrder>(dates_->currentIndex()),
                          .targetType = textOf(*target_)};
    // “Is” with no value yet is a filter that is still being typed.
    const bool isNegated = filterSense_->currentIndex() == 1;
    if (filterColumn_->currentIndex() > 0 && (isNegated || !filterValue_->text().isEmpty()))
        options.conditions = {textOf(*filterColumn_) + (isNegated ? "!=" : "=") + filterValue_->text().toStdString()};
    return options;
}

void ImportForm::showPlan(const ImportPlan& plan, const QStringList& types) {
    const auto guessed = [](QComboBox& box, const QString& guess) {
        box.setItemText(0,
                        box.currentIndex() > 0 || guess.isEmpty() ? tr("Automatic") : tr("Automatic: %1").arg(guess));
    };
    guessed(*kind_, plan.options.kind == DataKind::Unknown ? "" : kind_->itemText(static_cast<int>(plan.options.kind)));
    guessed(*format_, plan.format ? toQt(plan.format->title) : "");
    guessed(*target_, types.value(0));
    if (labels_->currentIndex() == 0)
        labels_->setCurrentIndex(static_cast<int>(plan.options.labelSource));
    QStringList columns;
    for (const PlannedColumn& column : plan.columns)
        columns << toQt(column.name);
    columns.removeDuplicates();
    offer(*filterColumn_, columns);
    if (!types.isEmpty())
        offer(*target_, types);
    if (sheet_->currentIndex() == 0) {
        QStringList sheets;
        std::ranges::transform(plan.sheets, std::back_inserter(sheets), toQt);
        offer(*sheet_, sheets);
    }
    const bool isGraph = plan.options.kind == DataKind::Graph || plan.options.kind == DataKind::Table;
    layout_->setRowVisible(target_, isGraph);
    layout_->setRowVisible(dates_, !isGraph);
    layout_->setRowVisible(sheet_, sheet_->count() > 1);
}

} // namespace mps
