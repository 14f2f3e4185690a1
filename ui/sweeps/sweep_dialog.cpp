#include "ui/sweeps/sweep_dialog.h"

#include "core/base/errors.h"
#include "core/settings/setting.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

namespace mps {

SweepDialog::SweepDialog(QWidget* parent, RunSettings base, const QString& datasetName)
    : QDialog(parent), base_(std::move(base)), form_(new QFormLayout), seeds_(new QLineEdit("3")), size_(plainLabel()),
      start_(primaryButton(tr("&Start"))),
      store_(actionButton("storeSweep", tr("&Only store it"), tr("To run it later, or on a cluster."), [this] {
          startsNow_ = false;
          accept();
      })) {
    setWindowTitle(tr("New sweep"));
    auto* study = new QComboBox;
    study->setObjectName("study");
    for (const Study& each : allStudies())
        study->addItem(each.title);
    connect(study, &QComboBox::activated, this, &SweepDialog::takeStudy);
    seeds_->setObjectName("seeds");
    seeds_->setToolTip(
        plainToolTip(tr("How many, or a list such as 4,5,6. The spread between seeds tells an effect from noise.")));
    connect(seeds_, &QLineEdit::textEdited, this, &SweepDialog::check);
    form_->addRow(tr("Start &from"), study);
    form_->addRow(tr("S&eeds"), seeds_);
    size_->setObjectName("sweepSize");
    start_->setObjectName("startSweep");
    start_->setDefault(true);
    start_->setMinimumWidth(110);
    connect(start_, &QPushButton::clicked, this, &QDialog::accept);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("On %1. All other settings are those of the Train page.").arg(datasetName), TextStyle::Muted));
    layout->addLayout(form_);
    layout->addStretch();
    layout->addWidget(size_);
    layout->addLayout(
        rowOf({new QWidget, actionButton("cancelSweep", tr("Cancel"), {}, [this] { reject(); }), store_, start_}));
    resize(620, 320);
    takeStudy(0);
}

void SweepDialog::addAxis() {
    auto* setting = new QComboBox;
    auto* values = new QLineEdit;
    setting->setObjectName(QStringLiteral("vary%1").arg(axes_.size()));
    setting->setAccessibleName(tr("Setting to vary"));
    values->setObjectName(QStringLiteral("values%1").arg(axes_.size()));
    values->setAccessibleName(tr("Its values"));
    setting->addItem(tr("(nothing more)"), "");
    for (const Setting& each : allSettings())
        if (each.name != u"seed")
            setting->addItem(each.label, each.name);
    setting->addItem(SweepAxis{removeTop}.title(), removeTop);
    connect(setting, &QComboBox::activated, this, [this, setting, values] {
        const QString name = setting->currentData().toString();
        const Setting* known = name.isEmpty() || name == removeTop ? nullptr : &settingNamed(name);
        QStringList all = known && known->kind == Setting::Kind::Switch ? QStringList{"off", "on"} : QStringList();
        if (known)
            std::ranges::transform(known->choices, std::back_inserter(all), &Setting::Choice::name);
        values->setText(all.join(", "));
        values->setPlaceholderText(known ? tr("Each %1").arg(known->allowedValues()) : QString());
        check();
    });
    connect(values, &QLineEdit::textEdited, this, &SweepDialog::check);
    axes_.emplace_back(setting, values);
    form_->addRow(setting, values);
}

void SweepDialog::takeStudy(int number) {
    const QStringList wanted = allStudies()[number].axes;
    while (std::ssize(axes_) < wanted.size())
        addAxis();
    for (int axis = 0; axis < std::ssize(axes_); ++axis) {
        axes_[axis].first->setCurrentIndex(axes_[axis].first->findData(wanted.value(axis).section(u'=', 0, 0)));
        axes_[axis].second->setText(wanted.value(axis).section(u'=', 1).replace(u',', QStringLiteral(", ")));
    }
    check();
}

SweepPlan SweepDialog::plan() const {
    SweepPlan plan{base_, {}, parseSeeds(seeds_->text())};
    for (const auto& [setting, values] : axes_)
        if (setting->currentIndex() > 0)
            plan.axes.push_back(SweepAxis::parse(setting->currentData().toString() + u'=' + values->text()));
    plan.check();
    return plan;
}

void SweepDialog::check() {
    if (axes_.back().first->currentIndex() > 0)
        addAxis();
    for (const auto& [setting, values] : axes_)
        values->setEnabled(setting->currentIndex() > 0);
    bool isSound = true;
    try {
        size_->setText(tr("Runs: %1").arg(formatCount(plan().taskCount())));
    } catch (const InputError& error) {
        size_->setText(error.what());
        isSound = false;
    }
    for (QPushButton* button : {start_, store_})
        button->setEnabled(isSound);
}

} // namespace mps
