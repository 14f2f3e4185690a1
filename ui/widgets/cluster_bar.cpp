#include "ui/widgets/cluster_bar.h"

#include "core/io/format.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

#include <QPushButton>
#include <QSpinBox>

namespace mps {

ClusterBar::ClusterBar(Session& session)
    : count_(new QSpinBox), summary_(plainLabel({}, TextStyle::Muted)),
      save_(actionButton("saveClusters", tr("Save the clusters…"), tr("Each node's id and cluster."), [this, &session] {
          const QString path = askWhereToSave(this, tr("Save the clusters"), "clusters", tableFilters(false));
          session.write(path, [clusters = clusters_, path](const Job& job) {
              clusters->table(UserNames::Replaced, job).save(path, job);
          });
      })) {
    count_->setObjectName("clusterCount");
    count_->setAccessibleName(tr("Number of clusters"));
    count_->setToolTip(
        plainToolTip(tr("Automatic takes as many as there are classes, or else the number that fits best.")));
    count_->setRange(1, clustersAtMost);
    count_->setSpecialValueText(tr("Automatic"));
    summary_->setObjectName("clusterSummary");
    setLayout(rowOf({summary_, count_,
                     actionButton("cluster", tr("Cl&uster"), tr("Put the nodes into groups of similar ones."),
                                  [this] { cluster(); }),
                     save_}));
    layout()->setContentsMargins({});
    session.showProgressOf(runner_);
    connect(&runner_, &JobRunner::failed, summary_, &QLabel::setText);
    offer({});
}

void ClusterBar::offer(Finder finder) {
    runner_.abandon();
    finder_ = std::move(finder);
    clusters_.reset();
    summary_->clear();
    save_->setEnabled(false);
    setEnabled(finder_ != nullptr);
}

void ClusterBar::cluster() {
    runner_.start([finder = finder_, count = count_->value() == 1 ? 0 : count_->value()](
                      const Job& job) { return std::make_shared<const Clusters>(finder(count, job)); },
                  [this](const std::shared_ptr<const Clusters>& clusters) {
                      clusters_ = clusters;
                      summary_->setText(clusters->summary());
                      save_->setEnabled(true);
                      Q_EMIT clustered(clusters);
                  });
}

} // namespace mps
