#include "ui/structure/embedding_tab.h"

#include "core/base/text.h"
#include "core/figures/subjects/structure_figures.h"
#include "core/io/format.h"
#include "core/reports/numbers.h"
#include "core/workflows/learnt/node_table.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/structure/structure_output.h"
#include "ui/charts/figure_view.h"
#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cluster_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_tables.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

#include <QFormLayout>

namespace mps {
namespace {

constexpr size_t neighboursShown = 30;
constexpr int redrawMs = 40;

} // namespace

EmbeddingTab::EmbeddingTab(Session& session)
    : session_(session), summary_(plainLabel({}, TextStyle::Muted)), combine_(primaryButton(tr("&Combine"))),
      loss_(new FigureView("loss", tr("Each meta-graph's error"))),
      map_(new FigureView("embeddingMap", tr("Map of the nodes"))), search_(new QLineEdit), node_(plainLabel()),
      neighbours_(new TableView("nearest", tr("Nearest neighbours"))), clusters_(new ClusterBar(session)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(rememberedSplitter(
        "embedding", Qt::Vertical,
        rememberedSplitter("combining", Qt::Horizontal, makeForm(), 2,
                           chartCard(tr("Each meta-graph's error: the model keeps those where it is low"), loss_), 3),
        2,
        rememberedSplitter("neighbours", Qt::Horizontal, chartCard(tr("Click a node. Scroll to zoom."), map_), 1,
                           makeNeighbourPanel(), 1),
        3));
    layout->setStretch(0, 1);
    layout->addWidget(clusters_);
    redraw_.setSingleShot(true);
    redraw_.setInterval(redrawMs);
    connect(&redraw_, &QTimer::timeout, this, &EmbeddingTab::showLosses);
    connect(map_, &FigureView::clicked, this, [this](QPointF place) {
        if (const std::optional<int> point = points_ ? points_->pointAt(place, map_->canvas()) : std::nullopt)
            showNeighbours(*point);
    });
    for (const JobRunner* runner : {&combiner_, &mapper_, &finder_})
        connect(runner, &JobRunner::failed, &session, &Session::failed);
    connect(&combiner_, &JobRunner::busyChanged, this, [this] { setTicked(ticked_); });
    session.showProgressOf(combiner_);
}

QWidget* EmbeddingTab::makeForm() {
    combine_->setObjectName("combine");
    connect(combine_, &QPushButton::clicked, this, &EmbeddingTab::combine);
    auto* form = new QFormLayout;
    for (const char* name : {"combiner", "blocks", "dimensions", "combiner-epochs"})
        form->addRow(settingNamed(name).label, boundField(session_, name));
    exports_ = {
        actionButton("exportEmbedding", tr("&Export…"), tr("Save a vector for each node."), [this] { save(false); }),
        actionButton("useAsFeatures", tr("&Use as features…"),
                     tr("Save the vectors, and add them to the nodes' features in the next run."),
                     [this] { save(true); })};
    auto* card = new Card;
    card->body()->addLayout(form);
    card->body()->addWidget(summary_, 1);
    card->body()->addLayout(rowOf(QWidgetList{combine_} + exports_));
    return card;
}

QWidget* EmbeddingTab::makeNeighbourPanel() {
    search_->setMinimumWidth(10 * fontMetrics().height());
    search_->setObjectName("findNode");
    search_->setPlaceholderText(tr("Find a node"));
    search_->setAccessibleName(search_->placeholderText());
    connect(search_, &QLineEdit::returnPressed, this, &EmbeddingTab::findNode);
    connect(neighbours_, &QTableView::activated, this,
            [this](const QModelIndex& index) { showNeighbours(nearest_[index.row()].first); });
    node_->setObjectName("chosenNode");
    auto* card = new Card(tr("Nearest neighbours"));
    card->addTool(search_);
    card->body()->addWidget(node_);
    card->body()->addWidget(neighbours_, 1);
    return card;
}

void EmbeddingTab::setTicked(const std::vector<std::string>& names) {
    ticked_ = names;
    combine_->setEnabled(!names.empty() && !combiner_.isBusy());
    summary_->setText(names.empty() ? tr("Tick some meta-graphs on the Assessment tab.")
                                    : tr("Ticked: %1").arg(toQt(join(names, ", "))));
}

void EmbeddingTab::showStructure(const StructurePointer& structure) {
    combiner_.requestStop();
    structure_ = structure;
    index_ = std::make_shared<RowSearch>(structure->data->dataset);
    lossNames_ = structure->combined;
    losses_ = structure->losses;
    showLosses();
    const bool hasEmbedding = !structure->combined.empty();
    for (QWidget* widget : exports_ + QWidgetList{search_})
        widget->setEnabled(hasEmbedding);
    clusters_->offer(!hasEmbedding ? ClusterBar::Finder() : [structure](int64_t count, const Job& job) {
        return Clusters::ofEmbedding(structure->data, structure->embedding, count, structure->settings.lts.seed, job);
    });
    points_.reset();
    node_->clear();
    neighbours_->table().reset(0, {});
    map_->setFigure(nullptr, hasEmbedding ? tr("Drawing the map") : tr("Press Combine to make an embedding."));
    if (!hasEmbedding)
        return;
    showNeighbours(0);
    mapper_.start([structure, facets = session_.selector().facets()](
                      const Job& job) { return embeddingMap(structure, job, facets); },
                  [this, structure](const std::shared_ptr<const ScatterFigure>& points) {
                      if (structure == structure_)
                          map_->setFigure(points_ = points);
                  });
}

void EmbeddingTab::combine() {
    lossNames_ = ticked_;
    losses_.clear();
    const LossObserver onEpoch = [this](const std::vector<double>& losses) {
        combiner_.post([this, losses] {
            if (losses.size() == lossNames_.size())
                losses_.push_back(losses);
            if (!redraw_.isActive())
                redraw_.start();
        });
    };
    combiner_.start(
        [workspace = session_.workspace(), structure = structure_, settings = session_.settings(), names = ticked_,
         onEpoch](const Job& job) {
            return std::make_shared<const Structure>(
                storeStructure(workspace, embed(*structure, settings, names, onEpoch, job), job));
        },
        [this](const StructurePointer& structure) { Q_EMIT embedded(structure); });
}

void EmbeddingTab::showLosses() {
    loss_->setFigure(losses_.empty() ? nullptr : lossFigure(lossNames_, losses_),
                     tr("The errors show here while the meta-graphs are combined."));
}

void EmbeddingTab::findNode() {
    finder_.start(
        [index = index_, words = search_->text().toStdString()](const Job& job) { return index->find({words}, job); },
        [this, asked = structure_](const std::vector<int>& nodes) {
            if (nodes.empty())
                node_->setText(tr("No node has these words."));
            else if (asked == structure_)
                showNeighbours(nodes.front());
        });
}

void EmbeddingTab::showNeighbours(int node) {
    finder_.start(
        [structure = structure_, node](const Job&) { return nearestRows(structure->embedding, node, neighboursShown); },
        [this, node, asked = structure_](const std::vector<std::pair<int, float>>& nearest) {
            if (asked != structure_)
                return;
            const PreparedPointer prepared = asked->data;
            const auto nameOf = [prepared](int own) { return toQt(prepared->nodeName(prepared->schema.target, own)); };
            const QString label = classesOf(prepared->dataset->labels, node);
            node_->setText(nameOf(node).left(200).simplified() + (label.isEmpty() ? "" : " · " + label));
            nearest_ = nearest;
            neighbours_->table().reset(
                static_cast<int>(nearest.size()),
                {{tr("Node"), [=](int row) { return nameOf(nearest[row].first); }},
                 {tr("Similarity"), [=](int row) { return formatReal(nearest[row].second, 3); }, true},
                 {tr("Class"), [=](int row) { return classesOf(prepared->dataset->labels, nearest[row].first); }}});
            neighbours_->stretchColumn(0, 110);
            neighbours_->setColumnHidden(2, prepared->labelledCount == 0);
        });
}

void EmbeddingTab::save(bool usesAsFeatures) {
    const QString path =
        askWhereToSave(this, tr("Save the embedding"), QStringLiteral("embedding-%1").arg(structure_->summary.id),
                       usesAsFeatures ? QStringList{npyFormat().filter()} : NodeTable::filters());
    session_.write(
        path, [structure = structure_, path](const Job&) { exportEmbedding(*structure, path); },
        [this, path, usesAsFeatures, prepared = structure_->data] {
            RunSettings settings = session_.settingsFor(*prepared);
            settings.graph.featureFiles = '+' + path.toStdString();
            if (usesAsFeatures)
                session_.openForTraining(prepared->dataset, settings);
        });
}

} // namespace mps
