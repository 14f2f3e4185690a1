#include "ui/import/import_form.h"

#include "core/import/columns.h"
#include "ui/widgets/labels.h"

#include <QFileDialog>

namespace mps {
namespace {

constexpr int fromSecondFile = 3;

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
    for (ImportChoice& choice : importChoices()) {
        try {
            for (const ImportProfile& profile : choice.name == u"format" ? allProfiles() : std::vector<ImportProfile>())
                choice.values.push_back({toQt(profile.name), toQt(profile.title)});
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the preview meets the same fault and shows it.
        }
        boxes_[choice.name] = addChoice(choice, choice.get(options));
        if (choice.name == u"target")
            addFilter(options.conditions);
    }
    kind_ = boxes_["as"];
    format_ = boxes_["format"];
    labels_ = boxes_["label-from"];
    target_ = boxes_["target"];
    sheet_ = boxes_["sheet"];
    dates_ = boxes_["date-order"];
    labels_->addItem(tr("A second file…"), "");
    if (!labelFile_.isEmpty())
        labels_->setCurrentIndex(fromSecondFile);
    connect(labels_, &QComboBox::activated, this, &ImportForm::chooseLabelFile);
    for (QWidget* rare : {target_, sheet_})
        layout_->setRowVisible(rare, false);
}

QComboBox* ImportForm::addChoice(const ImportChoice& choice, const QString& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(choice.name);
    box->setToolTip(plainToolTip(choice.help));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(24);
    for (const auto& [value, title] : choice.values)
        box->addItem(title, value);
    if (box->findData(chosen) < 0)
        box->addItem(chosen, chosen);
    box->setCurrentIndex(box->findData(chosen));
    layout_->addRow(choice.label, box);
    connect(box, &QComboBox::activated, this, &ImportForm::changed);
    return box;
}

void ImportForm::addFilter(const std::vector<std::string>& conditions) {
    const QString condition = conditions.empty() ? "" : toQt(conditions.front());
    filterColumn_ = addChoice({.name = "filterColumn",
                               .label = tr("&Keep rows"),
                               .help = tr("Import only the rows with a given value in this column."),
                               .values = {{"", tr("All")}}},
                              conditions.empty() ? "" : toQt(Condition(conditions.front()).column()));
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
    ImportOptions options{.labelFile = labels_->currentIndex() == fromSecondFile ? labelFile_.toStdString() : ""};
    for (const ImportChoice& choice : importChoices())
        choice.set(options, boxes_.at(choice.name)->currentData().toString());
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
