#include "ui/settings/device_check_dialog.h"

#include "core/workflows/devices.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QProgressBar>

namespace mps {

DeviceCheckDialog::DeviceCheckDialog(QWidget* parent) : QDialog(parent) {
    setObjectName("deviceCheck");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Check the devices"));
    QLabel* status =
        plainLabel(tr("A small model is trained on each device, and compared with the CPU's."), TextStyle::Muted);
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    auto* verdicts = new QVBoxLayout;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(status);
    layout->addWidget(progress);
    layout->addLayout(verdicts);
    layout->addStretch();
    layout->addWidget(buttons);
    resize(fontMetrics().horizontalAdvance(u'0') * 72, fontMetrics().height() * 12);

    connect(&runner_, &JobRunner::busyChanged, progress, &QWidget::setVisible);
    connect(&runner_, &JobRunner::failed, status, &QLabel::setText);
    runner_.start(checkDevices, [verdicts](const std::vector<DeviceReport>& reports) {
        for (const DeviceReport& report : reports) {
            QLabel* verdict = plainLabel(toQt(report.verdict));
            verdict->setObjectName("verdict of " + report.device.name);
            verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
            verdicts->addSpacing(6);
            verdicts->addWidget(plainLabel(report.device.label, TextStyle::Heading));
            verdicts->addWidget(verdict);
        }
    });
}

} // namespace mps
