#include "ui/shell/start_page.h"

#include "core/base/text.h"
#include "core/workflows/public_data.h"
#include "ui/widgets/card.h"
#include "ui/widgets/icons.h"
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

QListWidget* linkList(const char* name, const QString& title) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setFrameShape(QFrame::NoFrame);
    list->viewport()->setAutoFillBackground(false);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setSpacing(2);
    return list;
}

} // namespace

StartPage::StartPage()
    : recentHeading_(plainLabel(tr("Recent files"), TextStyle::Heading)),
      recent_(linkList("recent", recentHeading_->text())),
      storedHeading_(plainLabel(tr("In the workspace"), TextStyle::Heading)),
      stored_(linkList("storedDatasets", storedHeading_->text())) {
    QPushButton* open = primaryButton(tr("&Open…"));
    auto* sample = new QPushButton(tr("Try the &sample"));
    auto* folder = new QPushButton(tr("Open a fol&der…"));
    connect(folder, &QPushButton::clicked, this, &StartPage::folderRequested);
    folder->setIcon(iconNamed("folder-outline"));
    sample->setIcon(iconNamed("flask-outline"));
    open->setObjectName("open");
    sample->setObjectName("sample");
    sample->setToolTip(plainToolTip(tr("A few thousand invented messages about six invented crises in real places.")));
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
    target->body()->addWidget(
        centred(plainLabel(tr("Messages as CSV, xlsx, JSON or Parquet, and the exports of most platforms and chats.\n"
                              "Graphs as tables, edge lists, GraphML, GML, matrices, HGB or OGB."),
                           TextStyle::Muted)));
    target->body()->addLayout(buttons);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(recent_, signal, this,
                [this](const QListWidgetItem* item) { Q_EMIT fileChosen(item->data(Qt::UserRole).toString()); });
        connect(stored_, signal, this,
                [this](const QListWidgetItem* item) { Q_EMIT datasetChosen(item->data(Qt::UserRole).toLongLong()); });
    }

    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/metapath-studio.svg").pixmap(64, 64));
    auto* column = new QVBoxLayout;
    column->addStretch(1);
    column->addWidget(centred(icon));
    column->addWidget(centred(plainLabel(tr("Metapath Studio"), TextStyle::Title)));
    column->addWidget(centred(plainLabel(
        tr("See what is happening in messages, and which meta-paths matter in a graph."), TextStyle::Muted)));
    column->addSpacing(16);
    column->addWidget(target);
    column->addWidget(makePublicDataCard());
    column->addSpacing(12);
    auto* lists = new QGridLayout;
    for (int place = 0;
         QWidget* part : std::initializer_list<QWidget*>{recentHeading_, storedHeading_, recent_, stored_}) {
        lists->addWidget(part, place / 2, place % 2);
        ++place;
    }
    column->addLayout(lists);
    showDatasets({});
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

QString StartPage::titleOf(const DatasetSummary& dataset) {
    return QString::number(dataset.id) + ". " + tr("%1  (rows: %2)").arg(toQt(dataset.name), formatCount(dataset.rows));
}

void StartPage::showDatasets(const std::vector<DatasetSummary>& datasets) {
    stored_->clear();
    for (const DatasetSummary& dataset : datasets)
        (new QListWidgetItem(titleOf(dataset), stored_))->setData(Qt::UserRole, qint64{dataset.id});
    storedHeading_->setHidden(datasets.empty());
    stored_->setHidden(datasets.empty());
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
