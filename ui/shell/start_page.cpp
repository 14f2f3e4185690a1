#include "ui/shell/start_page.h"

#include "core/base/text.h"
#include "core/workflows/public_data.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/open_dialog.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace mps {
namespace {

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

StartPage::StartPage() : recentHeading_(plainLabel(tr("Recent files"), TextStyle::Heading)), recent_(new QListWidget) {
    QPushButton* open = primaryButton(tr("&Open…"));
    auto* sample = new QPushButton(tr("Try the &sample"));
    auto* folder = new QPushButton(tr("Open a fol&der…"));
    connect(folder, &QPushButton::clicked, this, &StartPage::folderRequested);
    open->setObjectName("open");
    sample->setObjectName("sample");
    sample->setToolTip(plainToolTip(tr("A few thousand made-up messages about eight made-up events.")));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {open, folder, sample}) {
        button->setMinimumSize(150, open->minimumHeight());
        buttons->addWidget(button);
    }
    buttons->addStretch();
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    connect(sample, &QPushButton::clicked, this, &StartPage::sampleRequested);

    auto* target = new Card;
    target->body()->setContentsMargins(24, 20, 24, 20);
    target->body()->setSpacing(12);
    target->body()->addWidget(centred(plainLabel(tr("Drop files or a folder here"), TextStyle::Heading)));
    target->body()->addWidget(centred(plainLabel(
        tr("Messages as CSV, xlsx, JSON or Parquet, including exports of X, Bluesky, Mastodon, Reddit and Telegram.\n"
           "Graphs as tables of nodes and links, GraphML, GEXF, HGB or one wide table."),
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
    column->addWidget(makePublicDataCard());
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

QWidget* StartPage::makePublicDataCard() {
    const PublicData offered = publicData();
    auto* download = new QPushButton(tr("Down&load (%1)").arg(toQt(formatBytes(static_cast<double>(offered.bytes())))));
    download->setObjectName("download");
    download->setToolTip(plainToolTip(tr("From %1 into %2. Files that are there already are not fetched again.")
                                          .arg(QUrl(offered.address).host(), offered.defaultFolder())));
    connect(download, &QPushButton::clicked, this, &StartPage::publicDataRequested);
    auto* card = new Card(tr("%1: public tweets from six disasters").arg(offered.name),
                          plainLabel(tr("%1 Licence: %2.").arg(offered.credit, offered.licence), TextStyle::Muted));
    card->addTool(download);
    return card;
}

void StartPage::addRecentFile(const QString& path) {
    rememberRecentFile(path);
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
