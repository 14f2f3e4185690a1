#include "ui/structure/assessment_tab.h"

#include "core/base/text.h"
#include "core/figures/subjects/structure_figures.h"
#include "core/reports/numbers.h"
#include "core/workflows/results/comparison.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/structure/structure_output.h"
#include "ui/charts/figure_view.h"
#include "ui/session/session.h"
#include "ui/structure/meta_graph_delegate.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

#include <QHeaderView>
#include <QPushButton>

namespace mps {
namespace {

constexpr size_t linesColoured = 6;

} // namespace

AssessmentTab::AssessmentTab(Session& session)
    : session_(session), spectra_(new FigureView("spectra", tr("Spectra"))), spectraCard_(chartCard({}, spectra_)),
      table_(new TableView("metaGraphs", tr("Ranked meta-graphs"))), diagrams_(new MetaGraphDelegate(this)),
      runs_(new QComboBox), notes_(plainLabel({}, TextStyle::Muted)) {
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setItemDelegateForColumn(1, diagrams_);
    table_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 10);
    runs_->setObjectName("ltsRun");
    runs_->setAccessibleName(tr("The run whose ranks are shown"));
    runs_->setToolTip(plainToolTip(runs_->accessibleName()));
    runs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    runs_->setMinimumContentsLength(10);
    auto* list = new Card(tr("Choose two to compare them on their common component."), table_);
    list->addTool(runs_);
    list->addTool(actionButton("offerToLts", tr("Add to &LTS"),
                               tr("Make the ticked meta-graphs candidates of the next run."),
                               [this] { offerToLts(); }));
    list->body()->addWidget(notes_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(rememberedSplitter("assessment", Qt::Vertical, spectraCard_, 4, list, 5));
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AssessmentTab::showSpectra);
    connect(runs_, &QComboBox::activated, this, &AssessmentTab::showRanks);
    for (const JobRunner* runner : {&comparer_, &lister_, &ranker_})
        connect(runner, &JobRunner::failed, &session, &Session::failed);
    session.showProgressOf(comparer_);
}

void AssessmentTab::showStructure(const StructurePointer& structure) {
    table_->table().reset(0, {});
    structure_ = structure;
    const std::vector<std::string> names = structure->combined.empty() ? structure->suggested() : structure->combined;
    isTicked_.clear();
    diagrams_->shapes.clear();
    for (const Assessment& own : structure->ranking) {
        diagrams_->shapes.push_back(structure->describe(isTicked_.size()));
        isTicked_.push_back(std::ranges::count(names, own.name) > 0);
    }
    ltsRanks_.assign(isTicked_.size(), {});
    notes_->setText(toQt(join(shown(structure->notes), " ")));
    notes_->setHidden(structure->notes.empty());
    showColumns();
    showSpectra();
    listRuns();
    Q_EMIT ticksChanged();
}

void AssessmentTab::showColumns() {
    const auto own = [this](int row) -> const Assessment& { return structure_->ranking[row]; };
    const auto tick = [this](int row, int role) {
        if (role == Qt::ToolTipRole)
            return QVariant(plainToolTip(toQt(diagrams_->shapes[row].sentence)));
        return role == Qt::CheckStateRole ? QVariant(isTicked_[row] ? Qt::Checked : Qt::Unchecked) : QVariant();
    };
    table_->table().reset(static_cast<int>(isTicked_.size()),
                          {{tr("Meta-graph"), [own](int row) { return toQt(own(row).name); }, false,
                            tr("The ticked ones are combined on the Embedding tab, or added to LTS."), tick,
                            [this](int row, bool isTicked) {
                                isTicked_[row] = isTicked;
                                Q_EMIT ticksChanged();
                            }},
                           {tr("Shape"), [this](int row) { return toQt(diagrams_->shapes[row].sentence); }},
                           {tr("FPP"), [own](int row) { return formatCount(own(row).fpp); }, true,
                            tr("The first positive point: how many components it falls into. Fewer is better.")},
                           {tr("Curvature"), [own](int row) { return formatReal(own(row).curvature(), 2); }, true,
                            tr("The share of the energy that the first ten eigenvalues hold. More is better.")},
                           {tr("Dimensions"), [own](int row) { return formatCount(own(row).usefulDimensions()); }, true,
                            tr("How many eigenvectors are worth keeping.")},
                           {tr("Rank in the run"), [this](int row) { return toQt(ltsRanks_[row]); }, true,
                            tr("Its rank among the paths of a run on this data, where it was a candidate.")},
                           {tr("Why"), [this](int row) { return toQt(reasonFor(structure_->ranking, row)); }}});
    table_->fitColumns();
    table_->setColumnWidth(1, 7 * fontMetrics().height() + 8);
}

std::vector<std::string> AssessmentTab::ticked() const {
    std::vector<std::string> names;
    for (size_t row = 0; row < isTicked_.size(); ++row)
        if (isTicked_[row])
            names.push_back(structure_->ranking[row].name);
    return names;
}

void AssessmentTab::showSpectra() {
    std::vector<int> rows = table_->chosenRows();
    comparer_.requestStop();
    if (rows.size() == 2)
        comparer_.start(
            [structure = structure_, rows](const Job& job) {
                return compareOnCommonComponent(*structure, structure->ranking[rows[0]].name,
                                                structure->ranking[rows[1]].name, job);
            },
            [this, rows, asked = structure_](const std::vector<Assessment>& pair) {
                if (asked != structure_ || rows != table_->chosenRows())
                    return;
                spectra_->setFigure(spectraFigure(pair, {0, 1}));
                spectraCard_->setHeading(
                    tr("On their common component of %1 nodes, curvature is %2 for %3 and %4 for %5")
                        .arg(formatCount(pair[0].nodes), formatReal(pair[0].curvature(), 2), toQt(pair[0].name),
                             formatReal(pair[1].curvature(), 2), toQt(pair[1].name)));
            });
    if (rows.empty())
        for (int row = 0; std::cmp_less(row, std::min(linesColoured, isTicked_.size())); ++row)
            rows.push_back(row);
    spectra_->setFigure(spectraFigure(structure_->ranking, rows));
    spectraCard_->setHeading(tr("The smallest positive eigenvalues"));
}

void AssessmentTab::showEvent(QShowEvent*) {
    if (structure_)
        listRuns();
}

void AssessmentTab::listRuns() {
    lister_.start([workspace = session_.workspace()](const Job&) { return storedRuns(workspace); },
                  [this](const std::vector<RunSummary>& runs) {
                      runs_->clear();
                      for (const RunSummary& run : runs)
                          if (run.scores && run.data.dataset == structure_->summary.data.dataset &&
                              run.data.rows == structure_->summary.data.rows)
                              runs_->addItem(shortName(run), qint64{run.id});
                      runs_->setHidden(runs_->count() == 0);
                      table_->setColumnHidden(5, runs_->count() == 0);
                      if (runs_->count() > 0)
                          showRanks();
                  });
}

void AssessmentTab::showRanks() {
    ranker_.start([workspace = session_.workspace(), structure = structure_, run = runs_->currentData().toLongLong()](
                      const Job&) { return ranksInRun(*structure, storedRun(workspace, run)); },
                  [this, asked = structure_](const std::vector<std::string>& ranks) {
                      if (asked != structure_)
                          return;
                      ltsRanks_ = ranks;
                      table_->table().refresh(static_cast<int>(ranks.size()));
                  });
}

void AssessmentTab::offerToLts() {
    if (ticked().empty()) {
        Q_EMIT session_.failed(tr("Tick one or more meta-graphs first."));
        return;
    }
    RunSettings settings = session_.settingsFor(*structure_->data);
    std::vector<std::string> names = splitPathNames(settings.graph.metaGraphs);
    for (const std::string& name : ticked())
        if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    settings.graph.metaGraphs = join(names, ", ");
    session_.openForTraining(structure_->data->dataset, settings);
}

} // namespace mps
