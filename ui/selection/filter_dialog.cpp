#include "ui/selection/filter_dialog.h"

#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/reports/numbers.h"
#include "core/workflows/label_words.h"
#include "ui/selection/value_list.h"
#include "ui/session/selector.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTimeZone>

namespace mps {
namespace {

constexpr size_t valuesListed = 1000;

/// Either mark is taken for the decimal one, since a limit is typed without groups of digits.
std::optional<double> limitIn(const QLineEdit& field) {
    return readNumber(field.text().trimmed().replace(u',', u'.').toStdString(), DecimalMark::Point);
}

} // namespace

struct FilterDialog::Found {
    Found(const Facets& facets, const SelectedRows& selected, const Filter& filter, const Job& job) {
        if (filter.kind == Filter::Kind::Period) {
            if (const auto period = periodOf(facets.dataset().messages))
                range = {period->first, period->second + 60};
            return;
        }
        values = facets.valuesAmong(
            SelectedRows(facets, selected.selection.with({filter.kind, {}, filter.column}), job).rows, filter, job);
        std::pair span(HUGE_VAL, -HUGE_VAL);
        for (const ValueCount& own : values) {
            const std::optional<double> number = readNumber(own.value, DecimalMark::Point);
            if (filter.kind != Filter::Kind::Column || (!number && !own.value.empty()))
                return;
            span = {std::min(span.first, number.value_or(HUGE_VAL)), std::max(span.second, number.value_or(-HUGE_VAL))};
        }
        if (span.first <= span.second)
            range = span;
    }

    std::vector<ValueCount> values;
    std::optional<std::pair<double, double>> range; ///< Of the times, or of a column that has only numbers.
};

FilterDialog::FilterDialog(Selector& selector, QWidget* parent)
    : QDialog(parent), selector_(selector), facets_(selector.facets()), form_(new QFormLayout), subject_(new QComboBox),
      find_(new QLineEdit), values_(new ValueList("filterValues", tr("Values"))),
      excludes_(new QCheckBox(tr("&Leave these rows out instead"))), apply_(primaryButton(tr("&Apply"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Filter the rows"));
    const auto addRow = [this](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(name);
        field->setAccessibleName(QString(label).remove(u'&'));
        form_->addRow(label, field);
    };
    addRow("filterSubject", tr("Filter &by"), subject_);
    for (QDateTimeEdit*& time : times_) {
        time = new QDateTimeEdit;
        time->setTimeZone(QTimeZone::UTC);
        time->setLayoutDirection(Qt::LeftToRight);
        time->setDisplayFormat("yyyy-MM-dd HH:mm");
    }
    addRow("periodStart", tr("&From"), times_[0]);
    addRow("periodEnd", tr("&Until"), times_[1]);
    addRow("leastValue", tr("At l&east"), numbers_[0] = new QLineEdit);
    addRow("mostValue", tr("At &most"), numbers_[1] = new QLineEdit);
    addRow("findValue", tr("F&ind a value"), find_);
    for (QLineEdit* number : numbers_) {
        number->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((-?\d+([.,]\d+)?)?)"), number));
        connect(number, &QLineEdit::textEdited, this, [this] {
            filter_.values.clear();
            showValues();
        });
    }
    excludes_->setObjectName("excludes");
    apply_->setObjectName("applyFilter");
    apply_->setDefault(true);
    values_->setSelectionMode(QAbstractItemView::MultiSelection);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_);
    layout->addWidget(new Card({}, values_), 100);
    layout->addStretch(1);
    layout->addLayout(rowOf({excludes_, actionButton("cancelFilter", tr("Cancel"), {}, [this] { reject(); }), apply_}));
    resize(30 * fontMetrics().height(), 28 * fontMetrics().height());

    listSubjects();
    connect(subject_, &QComboBox::currentIndexChanged, this, &FilterDialog::showSubject);
    connect(find_, &QLineEdit::textChanged, this, &FilterDialog::showValues);
    connect(values_, &ValueList::choiceChanged, this, &FilterDialog::takeChoice);
    connect(apply_, &QPushButton::clicked, this, &FilterDialog::apply);
    showSubject();
}

void FilterDialog::listSubjects() {
    using enum Filter::Kind;
    subjects_ = {{Event}, {Category}, {Place}, {Account}, {Class}, {Period}};
    for (const FileColumn& column : facets_.dataset().messages.fileColumns())
        if (column.name != facets_.dataset().labelColumn)
            subjects_.push_back({Column, {}, column.name});
    std::erase_if(subjects_, [this](const Filter& filter) { return !facets_.canApply(filter); });
    for (const Filter& filter : subjects_)
        subject_->addItem(filter.kind == Column  ? tr("The column “%1”").arg(filter.subject())
                          : filter.kind == Class ? tr("The label (%1)").arg(LabelWords::of(facets_.dataset()).one)
                                                 : filter.subject());
    subject_->setPlaceholderText(tr("This data has nothing to filter by. Use the search."));
}

void FilterDialog::showSubject() {
    finder_.abandon();
    found_.reset();
    values_->clearValues();
    find_->clear();
    apply_->setEnabled(false);
    for (int row = 1; row < form_->rowCount(); ++row)
        form_->setRowVisible(row, false);
    if (subjects_.empty())
        return;
    const Filter& subject = subjects_[subject_->currentIndex()];
    const Filter* own = selector_.selection().find(subject.kind, subject.column);
    filter_ = own != nullptr ? *own : subject;
    excludes_->setChecked(filter_.isExcluding);
    counter_.start([facets = facets_, rows = selector_.rows(), filter = filter_](
                       const Job& job) { return std::make_shared<const Found>(facets, *rows, filter, job); },
                   std::bind_front(&FilterDialog::showFound, this));
}

void FilterDialog::showFound(const std::shared_ptr<const Found>& found) {
    found_ = found;
    const bool isPeriod = filter_.kind == Filter::Kind::Period;
    const auto [least, most] = found->range.value_or(std::pair(0.0, 0.0));
    const auto [start, end] = filter_.range.value_or(std::pair(least, most));
    for (const size_t side : {0U, 1U}) {
        form_->setRowVisible(times_[side], isPeriod);
        form_->setRowVisible(numbers_[side], !isPeriod && found->range);
        const double limit = side == 0 ? start : end;
        if (isPeriod)
            times_[side]->setDateTime(
                QDateTime::fromSecsSinceEpoch(60 * static_cast<qint64>(std::floor(limit / 60)), QTimeZone::UTC));
        numbers_[side]->setPlaceholderText(QString::number(side == 0 ? least : most, 'g', 15));
        numbers_[side]->setText(filter_.range && !isPeriod && std::abs(limit) < Filter::noLimit
                                    ? QString::number(limit, 'f', QLocale::FloatingPointShortest)
                                    : QString());
    }
    form_->setRowVisible(find_, !isPeriod);
    values_->parentWidget()->setVisible(!isPeriod);
    apply_->setEnabled(true);
    showValues();
}

void FilterDialog::showValues() {
    if (!found_)
        return;
    finder_.start(
        [found = found_, filter = filter_, sought = fold(find_->text().trimmed().toStdString())](const Job& job) {
            std::vector<ValueCount> listed;
            for (const ValueCount& own : found->values) {
                job.throwIfStopped();
                if (std::ranges::count(filter.values, own.value) > 0 ||
                    (listed.size() < valuesListed &&
                     fold(filter.shownValue(own.value).toStdString()).find(sought) != std::string::npos))
                    listed.push_back(own);
            }
            return listed;
        },
        [this](const std::vector<ValueCount>& listed) { values_->showValues(facets_, filter_, listed); });
}

void FilterDialog::takeChoice() {
    filter_.values = values_->chosenValues();
    for (QLineEdit* number : numbers_)
        number->clear();
}

void FilterDialog::apply() {
    filter_.isExcluding = excludes_->isChecked();
    filter_.range.reset();
    const std::optional<double> least = limitIn(*numbers_[0]);
    const std::optional<double> most = limitIn(*numbers_[1]);
    if (filter_.kind == Filter::Kind::Period)
        filter_.range = {static_cast<double>(times_[0]->dateTime().toSecsSinceEpoch()),
                         static_cast<double>(times_[1]->dateTime().toSecsSinceEpoch())};
    else if (least || most)
        filter_.range = {least.value_or(-Filter::noLimit), most.value_or(Filter::noLimit)};
    if (filter_.range && filter_.range->first > filter_.range->second)
        std::swap(filter_.range->first, filter_.range->second);
    selector_.set(filter_);
    accept();
}

} // namespace mps
