#include "ui/schema/inspector.h"

#include "core/base/text.h"
#include "ui/charts/histogram.h"
#include "ui/session/selector.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_model.h"

#include <QHeaderView>

namespace mps {
namespace {

constexpr int hubsListed = 50;
constexpr int examplesListed = 20;

QStringList degreeBins(size_t count) {
    QStringList names{formatCount(0), formatCount(1)};
    for (qint64 least = 2; std::cmp_less(names.size(), count); least *= 2)
        names << Inspector::tr("%1–%2").arg(formatCount(least), formatCount(2 * least - 1));
    return names.first(static_cast<qsizetype>(count));
}

QString featuresOf(const PreparedData& prepared, int type, double density) {
    const int width = prepared.schema.types[type].featureWidth;
    const QString description = toQt(Text::tr(prepared.graph->featureDescription(type).c_str()));
    if (width == 0)
        return Inspector::tr("No features, so the model learns them.");
    return description.isEmpty()
               ? Inspector::tr("Features: %1, with %2 of the values not zero.")
                     .arg(formatCount(width), formatShare(density))
               : Inspector::tr("Features: %1 (%2).")
                     .arg(formatCount(width), description.size() > 260 ? description.left(260) + "…" : description);
}

} // namespace

Inspector::Inspector(Session& session)
    : session_(session), facts_(plainLabel({}, TextStyle::Muted)), degrees_(new Histogram("degrees", tr("Nodes"))),
      table_(new TableView("inspected", tr("Details"))) {
    facts_->setObjectName("facts");
    auto* row = new QHBoxLayout;
    row->addWidget(degrees_, 5);
    row->addWidget(table_, 4);
    body()->addWidget(facts_);
    body()->addLayout(row, 1);
    table_->setSelectionBehavior(QAbstractItemView::SelectItems);
    const auto choose = [this](const QModelIndex& index) {
        if (const std::optional<Node> node = nodeInCell_ ? nodeInCell_(index.row(), index.column()) : std::nullopt)
            Q_EMIT nodeChosen(*node);
    };
    connect(table_, &QTableView::clicked, this, choose);
    connect(table_, &QTableView::activated, this, choose);
    connect(&runner_, &JobRunner::failed, facts_, &QLabel::setText);
}

void Inspector::begin(const QString& heading, const QString& facts) {
    setHeading(heading);
    facts_->setText(facts);
    degrees_->hide();
    table_->table().reset(0, {});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    nodeInCell_ = nullptr;
}

void Inspector::showType(int type) {
    const PreparedPointer prepared = session_.selector().graph();
    const NodeType& own = prepared->schema.types[type];
    begin(tr("%1: %Ln node(s)", nullptr, own.count).arg(toQt(own.shownName())), {});
    runner_.start(
        [prepared, type](const Job&) { return profileType(*prepared->graph, type, hubsListed); },
        [this, prepared, type](const TypeProfile& profile) {
            facts_->setText(tr("%1 The median node has %Ln link(s).", nullptr, static_cast<int>(profile.medianDegree))
                                .arg(featuresOf(*prepared, type, profile.featureDensity)));
            degrees_->setBins(tr("Links"), degreeBins(profile.nodesOfDegree.size()), profile.nodesOfDegree);
            degrees_->show();
            const auto& hubs = profile.hubs;
            table_->table().reset(
                static_cast<int>(hubs.size()),
                {{tr("Biggest hubs"),
                  [prepared, type, hubs](int row) { return toQt(prepared->nodeName(type, hubs[row].first)); }},
                 {tr("Links"), [hubs](int row) { return formatCount(hubs[row].second); }, true}});
            table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
            table_->stretchColumn(0, 70);
            nodeInCell_ = [type, hubs](int row, int) { return Node{type, hubs[row].first}; };
        });
}

void Inspector::showLinks(int first, int second) {
    const PreparedPointer prepared = session_.selector().graph();
    begin(tr("Links between %1 and %2")
              .arg(toQt(prepared->schema.types[first].shownName()), toQt(prepared->schema.types[second].shownName())),
          tr("A path can take a relation only from the nodes that it covers."));
    using Coverages = std::vector<std::pair<Relation, RelationCoverage>>;
    runner_.start(
        [prepared, first, second](const Job&) {
            Coverages all;
            for (int number = 0; number < std::ssize(prepared->schema.relations); ++number)
                if (const Relation& relation = prepared->schema.relations[number];
                    std::minmax(relation.source, relation.target) == std::minmax(first, second))
                    all.emplace_back(relation, coverageOf(*prepared->graph, number));
            return all;
        },
        [this, prepared](const Coverages& all) {
            const auto nameOf = [prepared, all](int row) {
                const Relation& relation = all[row].first;
                return tr("%1→%2 %3")
                    .arg(toQt(prepared->schema.types[relation.source].letter),
                         toQt(prepared->schema.types[relation.target].letter), toQt(relation.name));
            };
            table_->table().reset(
                static_cast<int>(all.size()),
                {{tr("Relation"), nameOf},
                 {tr("Links"), [all](int row) { return formatCount(all[row].first.links); }, true},
                 {tr("Covers"), [all](int row) { return formatShare(all[row].second.ofSources); }, true,
                  tr("The share of the nodes at its start that have a link.")},
                 {tr("Reaches"), [all](int row) { return formatShare(all[row].second.ofTargets); }, true,
                  tr("The share of the nodes at its end that a link leads to.")},
                 {tr("Links each"), [all](int row) { return formatReal(all[row].second.linksPerSource, 1); }, true,
                  tr("The mean, among the nodes that it covers.")}});
            table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
            table_->stretchColumn(0, 90);
        });
}

void Inspector::showPath(const Schema& schema, const MetaPath& path) {
    const PreparedPointer prepared = session_.selector().graph();
    const PathDescription description = describePath(schema, path);
    const bool isToCome =
        std::ranges::any_of(path, [&](int relation) { return relation >= std::ssize(prepared->schema.relations); });
    begin(tr("%1: %2").arg(toQt(description.name), toQt(description.sentence)),
          isToCome ? tr("The links of this path are made when a run starts.") : QString());
    if (isToCome)
        return;
    runner_.start([prepared, path](const Job& job) { return profilePath(*prepared->graph, path, examplesListed, job); },
                  [this, prepared](const PathProfile& profile) {
                      const auto& walks = profile.examples;
                      facts_->setText((walks.empty() ? tr("It leads to another node from %1 of the %2.")
                                                     : tr("It leads somewhere from %1 of the %2. Some examples:"))
                                          .arg(formatShare(profile.reach),
                                               toQt(prepared->schema.types[prepared->schema.target].shownPlural())));
                      std::vector<TableModel::Column> columns;
                      for (size_t step = 0; !walks.empty() && step < walks.front().size(); ++step)
                          columns.push_back(
                              {toQt(prepared->schema.types[walks.front()[step].type].shownName()),
                               [prepared, walks, step](int row) {
                                   return toQt(prepared->nodeName(walks[row][step].type, walks[row][step].number));
                               }});
                      table_->table().reset(static_cast<int>(walks.size()), std::move(columns));
                      nodeInCell_ = [walks](int row, int column) { return walks[row][column]; };
                  });
}

} // namespace mps
