#include "ui/overview/follow_bar.h"

#include "core/workflows/situation/incoming.h"
#include "core/workflows/situation/watch.h"
#include "ui/session/session.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/open_dialog.h"

#include <QFileDialog>
#include <QHBoxLayout>

namespace mps {

FollowBar::FollowBar(Session& session)
    : session_(session),
      follow_(actionButton("follow", tr("F&ollow a folder…"),
                           tr("Store the messages of its files as they come, and place them in events."),
                           [this] {
                               if (runner_.isBusy())
                                   runner_.requestStop();
                               else
                                   follow(QFileDialog::getExistingDirectory(this, tr("Follow a folder"), lastFolder()));
                           })),
      look_(actionButton("lookAtNew", tr("Sho&w them"), {}, [this] { look(); })),
      news_(plainLabel({}, TextStyle::Muted)) {
    news_->setObjectName("news");
    look_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(news_, 1);
    layout->addWidget(look_);
    layout->addWidget(follow_);
    connect(&runner_, &JobRunner::failed, &session, &Session::failed);
    connect(&runner_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        follow_->setText(isBusy ? tr("St&op following") : tr("F&ollow a folder…"));
        news_->setVisible(isBusy);
        Q_EMIT newsChanged(isBusy);
    });
    connect(&session, &Session::workspaceChanged, this, [this] {
        runner_.abandon();
        dataset_ = 0;
        look_->hide();
        news_->clear();
    });
}

void FollowBar::follow(const QString& folder) {
    if (folder.isEmpty())
        return;
    dataset_ = rows_ = rowsSeen_ = 0;
    changes_.clear();
    look_->hide();
    news_->setText(tr("Waiting for messages"));
    // Two folders of one name must not share a data set.
    name_ = formatted("{} ({:04x})", QDir(folder).dirName().toStdString(),
                      qChecksum(QDir(folder).canonicalPath().toUtf8()));
    runner_.start(
        [this, folder, name = name_, workspace = session_.workspace(), settings = session_.settings()](const Job& job) {
            const Job quiet{{}, job.stop};
            Watch watch(workspace, name, settings, std::nullopt);
            IncomingFiles files{folder,
                                {},
                                [&](const Dataset& more) { watch.add(more, quiet); },
                                [this](const std::string& line) {
                                    runner_.post([this, text = toQt(line)] { Q_EMIT session_.failed(text); });
                                }};
            for (size_t told = 0; !job.stop.stop_requested(); std::this_thread::sleep_for(pauseBetweenReads)) {
                files.read(quiet);
                const auto changes = watch.placeNewRows(quiet).value_or(std::vector<EventChange>());
                if (std::exchange(told, watch.rows()) != watch.rows())
                    runner_.post([this, changes, id = watch.dataset(), rows = static_cast<qint64>(told)] {
                        tell(id, rows, changes);
                    });
            }
            return 0;
        },
        [](int) {});
}

void FollowBar::tell(int64_t dataset, qint64 rows, const std::vector<EventChange>& changes) {
    if (!runner_.isBusy())
        return;
    const bool isFirst = std::exchange(dataset_, dataset) == 0;
    rows_ = rows;
    for (const EventChange& change : changes) {
        const auto known = std::ranges::find(changes_, change.event, &std::pair<std::string, QString>::first);
        if (known == changes_.end())
            changes_.emplace_back(change.event, toQt(change.describe()));
        else if (change.kind == EventChange::Kind::Over)
            known->second = toQt(change.describe());
    }
    QStringList lines{tr("Messages since you last looked: %1.").arg(formatCount(rows_ - rowsSeen_))};
    for (const QString& line : changes_ | std::views::values)
        lines << line;
    news_->setText(lines.mid(0, 3).join(u' ') + (lines.size() > 3 ? " …" : ""));
    news_->setToolTip(plainToolTip(lines.mid(0, 20).join(u'\n')));
    look_->show();
    if (isFirst) {
        look();
        news_->setText(tr("The folder's messages are open now, as the data set “%1”.").arg(toQt(name_)));
    }
}

void FollowBar::look() {
    rowsSeen_ = rows_;
    changes_.clear();
    look_->hide();
    news_->setText(tr("Nothing new since you last looked."));
    news_->setToolTip({});
    Q_EMIT lookWanted(dataset_);
}

} // namespace mps
