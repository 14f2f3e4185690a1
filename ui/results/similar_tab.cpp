#include "ui/results/similar_tab.h"

#include "core/reports/numbers.h"
#include "core/workflows/learnt/run_vectors.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cluster_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_tables.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace mps {
namespace {

constexpr int similarNodesShown = 30;

} // namespace

SimilarTab::SimilarTab(Session& session)
    : session_(session), type_(new QComboBox), search_(new QLineEdit), nodes_(new TableView("typeNodes", tr("Nodes"))),
      similarView_(new TableView("similarNodes", tr("Similar nodes"))), similarCard_(new Card(tr("Similar nodes"))),
      reasons_(plainLabel()), clusterBar_(new ClusterBar(session)) {
    type_->setObjectName("nodeType");
    type_->setAccessibleName(tr("Node type"));
    type_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    search_->setObjectName("findSimilar");
    search_->setPlaceholderText(tr("Find a node"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    reasons_->setObjectName("similarReasons");
    auto* list = new Card;
    list->body()->addLayout(rowOf({search_, type_,
                                   actionButton("saveEmbedding", tr("Save the embedding…"),
                                                tr("Save what the run has learnt of each of these nodes, as a vector."),
                                                [this] { saveEmbedding(); })}));
    list->body()->addWidget(nodes_, 1);
    similarCard_->body()->addWidget(similarView_, 1);
    similarCard_->body()->addWidget(reasons_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(rememberedSplitter("similar", Qt::Horizontal, list, 1, similarCard_, 1), 1);
    layout->addWidget(clusterBar_);

    connect(type_, &QComboBox::activated, this, &SimilarTab::loadType);
    connect(search_, &QLineEdit::textChanged, this, &SimilarTab::findNodes);
    nodes_->onRowChosen([this](int row) { showSimilar((*listed_)[row]); });
    connect(similarView_, &QTableView::activated, this,
            [this](const QModelIndex& index) { showSimilar(similar_[index.row()].node); });
    similarView_->onRowChosen([this](int row) {
        QStringList lines;
        for (const SimilarNode::Reason& reason : similar_[row].reasons)
            lines << tr("%1: %2").arg(
                finder_->describe(reason),
                toQt(describePath(model_->run().schema, model_->run().candidates[reason.path]).sentence));
        reasons_->setText(lines.join(u'\n'));
    });
    connect(clusterBar_, &ClusterBar::clustered, this, [this](const std::shared_ptr<const Clusters>& clusters) {
        clusters_ = clusters;
        findNodes();
    });
    session.showProgressOf(loader_);
    for (const JobRunner* runner : {&loader_, &comparer_})
        connect(runner, &JobRunner::failed, reasons_, &QLabel::setText);
}

void SimilarTab::forgetModel() {
    for (JobRunner* runner : {&loader_, &searcher_, &comparer_})
        runner->abandon();
    for (const TableView* view : {nodes_, similarView_})
        view->table().reset(0, {});
    finder_.reset();
    clusters_.reset();
    clusterBar_->offer({});
    reasons_->clear();
    similarCard_->setHeading(tr("Similar nodes"));
}

void SimilarTab::showModel() {
    const Schema& schema = model_->graph().schema();
    type_->clear();
    for (int type = 0; type < std::ssize(schema.types); ++type)
        if (std::ranges::any_of(schema.relations, [&](const Relation& relation) { return relation.source == type; }) ||
            type == schema.target)
            type_->addItem(toQt(schema.types[type].shownPlural()), type);
    type_->setCurrentIndex(type_->findData(schema.target));
    loadType();
}

void SimilarTab::loadType() {
    forgetModel();
    const int type = type_->currentData().toInt();
    loader_.start(
        [model = model_, type](const Job& job) { return std::make_shared<const SimilarNodes>(model, type, job); },
        [this, type](const std::shared_ptr<const SimilarNodes>& finder) {
            finder_ = finder;
            clusterBar_->offer([model = model_, type](int64_t count, const Job& job) {
                return Clusters::ofRun(*model, type, count, job);
            });
            findNodes();
        });
}

void SimilarTab::findNodes() {
    if (!finder_)
        return;
    searcher_.start(
        [data = model_->data(), type = finder_->type(), words = search_->text().simplified(),
         clusters = clusters_](const Job& job) {
            std::vector<int> nodes = rowRange(0, data->schema.types[type].count);
            std::erase_if(nodes, [&](int node) {
                job.throwIfStopped();
                return !words.isEmpty() && !titleOfNode(*data, type, node).contains(words, Qt::CaseInsensitive);
            });
            if (clusters)
                std::ranges::stable_sort(nodes, {},
                                         [&](int node) { return static_cast<unsigned>(clusters->ofNode[node]); });
            return std::make_shared<const std::vector<int>>(std::move(nodes));
        },
        [this](const std::shared_ptr<const std::vector<int>>& nodes) {
            listed_ = nodes;
            listNodes();
        });
}

void SimilarTab::listNodes() {
    const PreparedPointer prepared = model_->data();
    const int type = finder_->type();
    std::vector<TableModel::Column> columns{{tr("Node"), [prepared, type, nodes = listed_](int row) {
                                                 return titleOfNode(*prepared, type, (*nodes)[row]);
                                             }}};
    if (type == prepared->schema.target && prepared->labelledCount > 0)
        columns.push_back({tr("Label"), [prepared, nodes = listed_](int row) {
                               return classesOf(prepared->dataset->labels, (*nodes)[row]);
                           }});
    if (clusters_)
        columns.push_back({tr("Cluster"),
                           [clusters = clusters_, nodes = listed_](int row) {
                               const int cluster = clusters->ofNode[(*nodes)[row]];
                               return cluster < 0 ? QString() : formatCount(cluster + 1);
                           },
                           true});
    nodes_->table().reset(static_cast<int>(listed_->size()), std::move(columns));
    nodes_->stretchColumn(0, 110);
    if (!listed_->empty())
        nodes_->chooseRow(0);
}

void SimilarTab::showSimilar(int node) {
    comparer_.start(
        [finder = finder_, node](const Job& job) { return finder->of(node, similarNodesShown, job); },
        [this, node](const std::vector<SimilarNode>& similar) {
            const auto titleOf = [model = model_, type = finder_->type()](int own) {
                return titleOfNode(*model->data(), type, own);
            };
            const auto pathsOf = [model = model_, similar](int row) {
                QStringList names;
                for (const SimilarNode::Reason& reason : similar[row].reasons)
                    names << toQt(pathName(model->run().schema, model->run().candidates[reason.path]));
                return names.join(", ");
            };
            similar_ = similar;
            similarCard_->setHeading(tr("Most like %1").arg(titleOf(node).left(60)));
            similarView_->table().reset(
                static_cast<int>(similar.size()),
                {{tr("Node"), [titleOf, similar](int row) { return titleOf(similar[row].node); }},
                 {tr("Similarity"), [similar](int row) { return formatReal(similar[row].similarity, 3); }, true,
                  tr("The cosine in the run's embedding.")},
                 {tr("Most alike on paths"), pathsOf, false, tr("The paths on which the two are most alike.")}});
            similarView_->stretchColumn(0, 170);
            similarView_->narrowColumn(1, 70);
            reasons_->setText(similar.empty() ? tr("The run knows nothing of this node.") : QString());
            if (!similar.empty())
                similarView_->chooseRow(0);
        });
}

void SimilarTab::saveEmbedding() {
    const std::string letter = model_->graph().schema().types[type_->currentData().toInt()].letter;
    const QString path = askWhereToSave(
        this, tr("Save the embedding"),
        QStringLiteral("run-%1-embedding-%2").arg(model_->run().summary.id).arg(toQt(letter)), NodeTable::filters());
    session_.write(
        path, [model = model_, letter, path](const Job& job) { exportLearnt(model, {.type = letter}, path, job); });
}

} // namespace mps
