#include "ui/shell/start_page.h"

#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace mps {
namespace {

constexpr int recentFilesKept = 6;
constexpr const char* recentKey = "recentFiles";

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

StartPage::StartPage() : recentHeading_(plainLabel(tr("Recent files"), TextStyle::Heading)), recent_(new QListWidget) {
    QPushButton* open = primaryButton(tr("&Open…"));
    auto* sample = new QPushButton(tr("Try the &sample"));
    open->setObjectName("open");
    sample->setObjectName("sample");
    sample->setToolTip(plainToolTip(tr("A few thousand made-up messages about eight made-up events.")));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {open, sample}) {
        button->setMinimumSize(150, open->minimumHeight());
        buttons->addWidget(button);
    }
    buttons->addStretch();
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    connect(sample, &QPushButton::clicked, this, &StartPage::sampleRequested);

    auto* target = new Card;
    target->body()->setContentsMargins(32, 28, 32, 28);
    target->body()->setSpacing(12);
    target->body()->addWidget(centred(plainLabel(tr("Drop a file here"), TextStyle::Heading)));
    target->body()->addWidget(centred(plainLabel(
        tr("Messages as CSV, with the columns “text” and “event”, and if you have them “user” and “created_at”.\n"
           "Or any graph in the HGB layout, as a folder or a zip archive."),
        TextStyle::Muted)));
    target->body()->addLayout(buttons);

    recent_->setObjectName("recent");
    recent_->setAccessibleName(recentHeading_->text());
    recent_->setFrameShape(QFrame::NoFrame);
    recent_->viewport()->setAutoFillBackground(false);
    recent_->viewport()->setCursor(Qt::PointingHandCursor);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setSpacing(2);
    const auto choose = [this](const QListWidgetItem* item) { Q_EMIT fileChosen(item->data(Qt::UserRole).toString()); };
    connect(recent_, &QListWidget::itemClicked, this, choose);
    connect(recent_, &QListWidget::itemActivated, this, choose);

    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/metapath-studio.svg").pixmap(64, 64));
    auto* column = new QVBoxLayout;
    column->addStretch(1);
    column->addWidget(centred(icon));
    column->addWidget(centred(plainLabel(tr("Metapath Studio"), TextStyle::Title)));
    column->addWidget(centred(plainLabel(tr("Find the meta-paths that tell events apart."), TextStyle::Muted)));
    column->addSpacing(16);
    column->addWidget(target);
    column->addSpacing(12);
    column->addWidget(recentHeading_);
    column->addWidget(recent_);
    column->addStretch(1);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 4);
    layout->addStretch(1);
    showRecentFiles();
}

QStringList StartPage::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void StartPage::addRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentKey, files.mid(0, recentFilesKept));
    showRecentFiles();
}

void StartPage::showRecentFiles() {
    recent_->clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        auto* item =
            new QListWidgetItem(tr("%1  (%2)").arg(file.fileName(), QDir::toNativeSeparators(file.path())), recent_);
        item->setData(Qt::UserRole, path);
    }
    recentHeading_->setHidden(recent_->count() == 0);
    recent_->setHidden(recent_->count() == 0);
}

} // namespace mps
