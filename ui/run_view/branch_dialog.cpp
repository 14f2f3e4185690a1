#include "ui/run_view/branch_dialog.h"

#include "ui/session/training_queue.h"
#include "ui/settings/setting_field.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace mps {
namespace {

class BranchDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BranchDialog)

public:
    BranchDialog(QWidget* parent, TrainingQueue& training, const RunRecord& run, int epoch)
        : QDialog(parent), history_(run.history), after_(spinBox("branchAfter", searchEpochsOf(run), epoch)),
          more_(spinBox("branchEpochs", branchEpochsAtMost, searchEpochsOf(run))),
          paused_(new QCheckBox(tr("Start &paused"))),
          gamma_(new SettingField(settingNamed("gamma"), SettingField::Look::WithSlider)),
          epsilon_(new SettingField(settingNamed("epsilon"), SettingField::Look::WithSlider)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Search on from run %1").arg(run.summary.id));
        paused_->setObjectName("branchPaused");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("&Search"), QDialogButtonBox::AcceptRole)->setObjectName("startBranch");
        auto* form = new QFormLayout(this);
        form->addRow(plainLabel(tr("A new run replays this one up to an epoch, and goes on from there with the values "
                                   "below. Its chart shows the two side by side.")));
        form->addRow(tr("&After epoch"), after_);
        form->addRow(tr("&Further epochs of search"), more_);
        form->addRow(gamma_->setting().label, gamma_);
        form->addRow(epsilon_->setting().label, epsilon_);
        form->addRow(paused_);
        for (QSpinBox* box : {after_, more_})
            box->setAccessibleName(qobject_cast<QLabel*>(form->labelForField(box))->text().remove(u'&'));
        form->addRow(buttons);
        resize(460, sizeHint().height());

        connect(gamma_, &SettingField::edited, this,
                [this](const QVariant& value) { change_.gamma = value.toDouble(); });
        connect(epsilon_, &SettingField::edited, this,
                [this](const QVariant& value) { change_.epsilon = value.toDouble(); });
        connect(after_, &QSpinBox::valueChanged, this, &BranchDialog::showValues);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, &training, [this, &training, summary = run.summary] {
            training.branch(summary, after_->value(), more_->value(), change_, paused_->isChecked());
        });
        showValues();
    }

private:
    static QSpinBox* spinBox(const char* name, int most, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(1, most);
        box->setValue(value);
        return box;
    }

    void showValues() {
        const EpochRecord& record = history_[after_->value() - 1];
        gamma_->showValue(change_.gamma.value_or(record.gamma));
        epsilon_->showValue(change_.epsilon.value_or(record.epsilon));
    }

    std::vector<EpochRecord> history_;
    Steering change_;
    QSpinBox* after_;
    QSpinBox* more_;
    QCheckBox* paused_;
    SettingField* gamma_;
    SettingField* epsilon_;
};

} // namespace

void askForBranch(QWidget* parent, TrainingQueue& training, const RunRecord& run, int epoch) {
    (new BranchDialog(parent, training, run, epoch))->open();
}

} // namespace mps
