#include "ui/run_view/ranking_table.h"

#include "core/reports/measures.h"
#include "core/workflows/runs/ranking.h"
#include "ui/widgets/bar_delegate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/path_chips.h"

namespace mps {

RankingTable::RankingTable() : TableView("ranking", tr("All paths")) {
    setColumns();
    setItemDelegateForColumn(1, new PathDelegate(this));
    setItemDelegateForColumn(2, new BarDelegate(this));
}

void RankingTable::setColumns() {
    const auto describe = [this](int row) {
        return describePath(schema_, candidates_[standings_[row].path.candidate]);
    };
    const auto importanceBar = [this](int row, int role) {
        return role == barRole
                   ? QVariant(standings_[row].path.importance / std::max(standings_[0].path.importance, 1e-300))
                   : QVariant();
    };
    const auto alone = [this](int row) {
        const std::optional<AccuracyAlone>& own = standings_[row].path.alone;
        if (!own)
            return tr("not tried");
        if (own->interval == Interval())
            return formatReal(own->value, 3);
        return tr("%1 (%2–%3)")
            .arg(formatReal(own->value, 3), formatReal(own->interval.low, 3), formatReal(own->interval.high, 3));
    };
    const auto lost = [this](double CostOfRemoval::* measure) {
        return [this, measure](int row) {
            const std::optional<CostOfRemoval>& removal = standings_[row].path.removal;
            return removal ? formatReal((*removal).*measure, 4) : QString();
        };
    };
    table().reset(
        0,
        {{rankingTitle("tied_rank"), [this](int row) { return standings_[row].rank; }, true,
          tr("A range such as 1–3 marks paths that the data cannot tell apart."),
          [this](int row, int role) {
              return role == candidateRole ? QVariant(standings_[row].path.candidate) : QVariant();
          }},
         pathColumn(rankingTitle("path"), describe),
         {rankingTitle("importance"), [this](int row) { return formatReal(standings_[row].path.importance, 4); }, true,
          tr("The normalised score that the search follows."), importanceBar},
         {rankingTitle("loss_removed"),
          [this](int row) {
              const std::optional<LossRemoved>& removed = standings_[row].path.lossRemoved;
              return removed ? formatShare(removed->besideChosen) : QString();
          },
          true, tr("The share of a linear model's error that the path removes, beside the paths chosen before it.")},
         {rankingTitle("accuracy_alone", task_), alone, true,
          tr("The %1 of this path alone, on rows that were held out, with the 95% interval.").arg(primaryTitle(task_))},
         {rankingTitle("selected"), [this](int row) { return standings_[row].path.selected ? tr("yes") : QString(); },
          false, tr("Whether the trained model uses this path.")},
         {rankingTitle("f1_lost_without", task_), lost(&CostOfRemoval::score), true,
          tr("The validation %1 that the whole model loses without this path. It is near 0 where the "
             "rest can stand in.")
              .arg(primaryTitle(task_))},
         {rankingTitle("loss_added_without"), lost(&CostOfRemoval::logLoss), true,
          tr("How much the whole model's validation loss rises without this path.")},
         {rankingTitle("description"), [describe](int row) { return toQt(describe(row).sentence); }}});
}

void RankingTable::showPaths(const RunRecord& run, std::vector<Standing> standings) {
    if (std::exchange(task_, run.summary.task) != task_) {
        setColumns();
        standings_.clear();
    }
    // A search only adds to its candidates.
    const bool isOtherRun = standings.size() < standings_.size() || run.schema.types != schema_.types ||
                            std::ranges::mismatch(candidates_, run.candidates).in1 != candidates_.end() ||
                            standings_.empty();
    if (isOtherRun)
        table().refresh(0);
    schema_ = run.schema;
    candidates_ = run.candidates;
    standings_ = std::move(standings);
    table().refresh(static_cast<int>(standings_.size()));
    if (isOtherRun || !run.ranking.empty())
        fitColumns(300);
}

} // namespace mps
