#include "ui/run_view/path_dialog.h"

#include "core/workflows/results/path_account.h"
#include "ui/session/session.h"
#include "ui/widgets/bar_delegate.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_model.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace mps {

PathDialog::PathDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), title_(plainLabel({}, TextStyle::Heading)), verdict_(plainLabel()),
      instances_(new QPlainTextEdit), classes_(new TableView("pathClasses", tr("Classes"))) {
    verdict_->setObjectName("pathVerdict");
    instances_->setObjectName("pathInstances");
    instances_->setAccessibleName(tr("Instances in the data"));
    instances_->setReadOnly(true);
    instances_->setFrameShape(QFrame::NoFrame);
    instances_->setTabChangesFocus(true);
    classes_->setItemDelegateForColumn(2, new BarDelegate(this));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(verdict_);
    layout->addWidget(new Card(tr("Instances in the data"), instances_), 3);
    layout->addWidget(new Card(tr("How well this path by itself predicts each class"), classes_), 2);
    layout->addWidget(buttons);
    resize(820, 620);
    connect(&runner_, &JobRunner::failed, verdict_, &QLabel::setText);
    connect(&runner_, &JobRunner::progressed, verdict_, &QLabel::setText);
    connect(this, &QDialog::finished, &runner_, &JobRunner::abandon);
    connect(&session, &Session::runsChanged, this, [this] { loaded_ = nullptr; });
    connect(&session, &Session::workspaceChanged, this, [this] { loaded_ = nullptr; });
}

void PathDialog::showPath(int64_t run, const Stage& branches, const PathDescription& path) {
    setWindowTitle(tr("Path %1").arg(toQt(path.name)));
    title_->setText(tr("%1: %2").arg(toQt(path.name), toQt(path.sentence)));
    verdict_->setText(tr("Following the path…"));
    instances_->clear();
    classes_->table().reset(0, {});
    runner_.start(
        [workspace = session_.workspace(), known = loaded_, run, branches](const Job& job) {
            const auto loaded = known && known->record.summary.id == run
                                    ? known
                                    : std::make_shared<const LoadedRun>(loadedRun(workspace, run, job));
            return std::pair(loaded, PathAccount(*loaded, branches, job));
        },
        [this](const auto& result) {
            loaded_ = result.first;
            fill(result.second);
        });
    show();
    raise();
}

void PathDialog::fill(const PathAccount& account) {
    verdict_->setText(toQt(account.verdict()));
    instances_->setPlainText(account.instances.empty() ? tr("It leads to no other node.")
                                                       : toQt(join(account.instances, "\n\n")));
    classes_->parentWidget()->setHidden(account.classes.empty());
    const auto classes = std::make_shared<const std::vector<PathAccount::OfClass>>(account.classes);
    classes_->table().reset(
        static_cast<int>(classes->size()),
        {{tr("Class"), [classes](int row) { return toQt((*classes)[row].name); }},
         {tr("Rows"), [classes](int row) { return formatCount((*classes)[row].rows); }, true},
         {tr("F1"), [classes](int row) { return formatReal((*classes)[row].f1, 3); }, true,
          tr("From a linear model of this path alone, each row predicted without itself."),
          [classes](int row, int role) { return role == barRole ? QVariant((*classes)[row].f1) : QVariant(); }},
         {tr("Most often taken for"), [classes](int row) { return toQt((*classes)[row].takenFor); }}});
    classes_->fitColumns(300);
    classes_->setColumnWidth(2, 8 * fontMetrics().height());
}

} // namespace mps
