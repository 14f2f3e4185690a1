#include "ui/widgets/analysis_choice.h"

#include "core/reports/numbers.h"
#include "core/workflows/structure/stored_structures.h"
#include "ui/session/session.h"
#include "ui/widgets/confirm.h"

namespace mps {

AnalysisChoice::AnalysisChoice(Session& session, RecordKind kind) : session_(session), kind_(kind) {
    setObjectName("storedAnalyses");
    setAccessibleName(tr("Earlier results"));
    setPlaceholderText(tr("Earlier results"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    connect(this, &QComboBox::activated, this, [this] { Q_EMIT chosen(currentData().toLongLong()); });
    connect(&lister_, &JobRunner::failed, &session, &Session::failed);
}

void AnalysisChoice::showStored(int64_t id) {
    shown_ = id;
    lister_.start([workspace = session_.workspace(), kind = kind_](const Job&) { return workspace.records(kind); },
                  [this](const std::vector<Record>& all) {
                      clear();
                      for (const Record& own : all)
                          addItem(QString::number(own.id) + " · " + toQt(own.name.empty() ? own.datasetName : own.name),
                                  qint64{own.id});
                      setCurrentIndex(findData(qint64{shown_}));
                      setEnabled(!all.empty());
                  });
}

void AnalysisChoice::deleteShown() {
    const QString question =
        kind_ == RecordKind::Structure ? tr("Delete analysis %1?") : tr("Delete discovery %1, with your edits?");
    confirmDeletion(this, question.arg(shown_), [this, id = shown_] {
        session_.newRunner().start(
            [workspace = session_.workspace(), kind = kind_, id](const Job&) {
                workspace.remove({{kind, id}});
                return true;
            },
            [this](bool) { Q_EMIT deleted(); });
    });
}

} // namespace mps
