#include "ui/schema/schema_page.h"

#include "core/workflows/runs/enrichment.h"
#include "ui/charts/schema_diagram.h"
#include "ui/schema/inspector.h"
#include "ui/schema/neighbourhood_view.h"
#include "ui/schema/next_step_bar.h"
#include "ui/session/selector.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/path_chips.h"
#include "ui/widgets/splitter.h"

#include <QGridLayout>

namespace mps {

SchemaPage::SchemaPage(Session& session)
    : session_(session), diagram_(new SchemaDiagram), switches_(new QWidget), count_(plainLabel({}, TextStyle::Muted)),
      paths_(new TableView("candidates", tr("Candidate paths"))), inspector_(new Inspector(session)),
      neighbourhood_(new NeighbourhoodView), nodeCard_(new Card), nodeFacts_(plainLabel({}, TextStyle::Muted)),
      drawings_(new QStackedWidget) {
    auto* grid = new QGridLayout(switches_);
    grid->setContentsMargins({});
    for (const char* name : {"users", "entities", "words", "time-buckets", "places", "time"})
        grid->addWidget(boundField(session, name), grid->count() / 3, grid->count() % 3);
    auto* graph = new Card(tr("Node types and relations. Click one to inspect it."), diagram_);
    graph->addTool(saveButton(diagram_));
    graph->body()->addWidget(switches_);

    drawings_->addWidget(graph);
    drawings_->addWidget(makeNeighbourhoodPanel());
    QWidget* details = rememberedSplitter("schemaDetails", Qt::Vertical, makePathPanel(), 1, inspector_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new NextStepBar(session));
    layout->addWidget(rememberedSplitter("schema", Qt::Horizontal, drawings_, 9, details, 11), 1);
    connect(diagram_, &SchemaDiagram::typeChosen, inspector_, &Inspector::showType);
    connect(diagram_, &SchemaDiagram::linksChosen, inspector_, &Inspector::showLinks);
    connect(diagram_, &SchemaDiagram::typeChosen, paths_, &QTableView::clearSelection);
    connect(diagram_, &SchemaDiagram::linksChosen, paths_, &QTableView::clearSelection);
    paths_->onRowChosen([this](int row) {
        diagram_->clearChoice();
        inspector_->showPath(schema_, listed_[row]);
    });
    connect(inspector_, &Inspector::nodeChosen, this, &SchemaPage::showNode);
    connect(neighbourhood_, &NeighbourhoodView::nodeChosen, this, &SchemaPage::showNode);
    connect(&session, &Session::targetChosen, this, [this](int row) {
        wantedRow_ = row;
        showWantedRow();
    });
    connect(&session.selector(), &Selector::selectionChanged, this, [this] { wantedRow_.reset(); });
    connect(&session.selector(), &Selector::graphChanged, this, &SchemaPage::showGraph);
    connect(&session, &Session::settingsChanged, this, &SchemaPage::showPaths);
}

QWidget* SchemaPage::makePathPanel() {
    SettingField* hops = boundField(session_, "hops");
    hops->setFixedWidth(110);
    auto* label = new QLabel(hops->setting().label);
    label->setBuddy(hops);
    count_->setObjectName("candidateCount");
    auto* controls = new QHBoxLayout;
    controls->addWidget(label);
    controls->addWidget(hops);
    controls->addSpacing(8);
    controls->addWidget(count_, 1);

    const auto checkable = [this](const QString& title, const char* name, std::string RunSettings::* list,
                                  const std::vector<int>& marked) {
        const auto state = [&marked](int row, int role) {
            return role == Qt::CheckStateRole
                       ? QVariant(std::ranges::binary_search(marked, row) ? Qt::Checked : Qt::Unchecked)
                       : QVariant();
        };
        return TableModel::Column{.title = title,
                                  .help = settingNamed(name).help,
                                  .other = state,
                                  .check = [this, list](int row, bool isIn) { mark(row, list, isIn); }};
    };
    const auto describe = [this](int row) { return describePath(schema_, listed_[row]); };
    paths_->table().reset(0, {checkable(tr("Pin"), "pin", &RunSettings::pinned, pinned_),
                              checkable(tr("Exclude"), "exclude", &RunSettings::excluded, excluded_),
                              pathColumn(tr("Path"), describe),
                              {tr("Meaning"), [describe](int row) { return toQt(describe(row).sentence); }}});
    paths_->setItemDelegateForColumn(2, new PathDelegate(this));

    auto* card = new Card(tr("Candidate paths"));
    card->body()->addLayout(controls);
    card->body()->addWidget(paths_, 1);
    return card;
}

QWidget* SchemaPage::makeNeighbourhoodPanel() {
    auto* back = new QPushButton(tr("&Back to the schema"));
    back->setObjectName("backToSchema");
    connect(back, &QPushButton::clicked, this, [this] { drawings_->setCurrentIndex(0); });
    nodeFacts_->setObjectName("nodeFacts");
    nodeCard_->addTool(back);
    nodeCard_->body()->addWidget(nodeFacts_);
    nodeCard_->body()->addWidget(neighbourhood_, 1);
    return nodeCard_;
}

void SchemaPage::showWantedRow() {
    const Selector& selector = session_.selector();
    if (!wantedRow_ || !selector.isGraphCurrent())
        return;
    const auto row = static_cast<int>(
        std::ranges::count_if(selector.rows()->rows, [own = *wantedRow_](int other) { return other < own; }));
    wantedRow_.reset();
    const std::vector<int>& sample = selector.graph()->sampledRows;
    const auto place = std::ranges::lower_bound(sample, row);
    if (sample.empty() || (place != sample.end() && *place == row))
        showNode({selector.graph()->schema.target, sample.empty() ? row : static_cast<int>(place - sample.begin())});
    else
        Q_EMIT session_.failed(tr("The graph holds a sample of the messages, and this one is not in it."));
}

void SchemaPage::showNode(Node node) {
    const PreparedPointer prepared = session_.selector().graph();
    explorer_.start(
        [prepared, node](const Job&) {
            return neighbourhoodOf(*prepared->graph, node, /*neighbourCount=*/14, /*furtherCount=*/3);
        },
        [this, prepared, node](const Neighbourhood& around) {
            if (prepared != session_.selector().graph())
                return;
            const auto links = static_cast<int>(around.members.front().degree);
            nodeCard_->setHeading((around.neighboursLeftOut > 0
                                       ? tr("%1 with %Ln link(s), of which some are drawn", nullptr, links)
                                       : tr("%1 with %Ln link(s)", nullptr, links))
                                      .arg(toQt(prepared->schema.types[node.type].shownName())));
            nodeFacts_->setText(toQt(prepared->nodeName(node.type, node.number)).left(240).simplified());
            neighbourhood_->setNeighbourhood(prepared, around);
            drawings_->setCurrentIndex(1);
        });
}

void SchemaPage::showGraph() {
    paths_->clearSelection();
    drawings_->setCurrentIndex(0);
    inspector_->showType(session_.selector().graph()->schema.target);
    diagram_->setSchema(session_.selector().graph()->schema);
    switches_->setVisible(!session_.selector().graph()->dataset->graph);
    showPaths();
    showWantedRow();
}

void SchemaPage::showPaths() {
    if (!session_.selector().graph())
        return;
    Schema schema = session_.selector().graph()->schema;
    const RunSettings& settings = session_.settings();
    RunSettings unrestricted = settings;
    unrestricted.excluded.clear();
    std::vector<MetaPath> listed;
    try {
        schema = schemaOfRun(*session_.selector().graph(), settings);
        listed = candidatePaths(schema, unrestricted);
        pinned_ = candidatesNamed(schema, listed, settings.pinned);
        excluded_ = candidatesNamed(schema, listed, settings.excluded);
        count_->setText((areCandidatesListed(schema, settings)
                             ? tr("Paths: %1 · longest: %Ln hop(s)", nullptr, static_cast<int>(listed.back().size()))
                             : tr("A search starts from these %1, of up to %Ln hop(s).", nullptr,
                                  static_cast<int>(listed.back().size())))
                            .arg(formatCount(std::ssize(listed) - std::ssize(excluded_))));
    } catch (const InputError& error) {
        count_->setText(error.what());
    }
    if (listed != listed_ || schema != schema_) {
        paths_->selectionModel()->clear();
        paths_->table().refresh(0);
        schema_ = schema;
        listed_ = std::move(listed);
    }
    paths_->table().refresh(static_cast<int>(listed_.size()));
    paths_->fitColumns();
    if (!listed_.empty())
        paths_->setColumnWidth(
            2,
            std::max(
                paths_->columnWidth(2),
                std::min(
                    paths_->sizeHintForIndex(paths_->table().index(static_cast<int>(listed_.size()) - 1, 2)).width() +
                        10,
                    320)));
}

void SchemaPage::mark(int row, std::string RunSettings::* list, bool isIn) {
    RunSettings settings = session_.settings();
    for (std::string* each : {&settings.pinned, &settings.excluded})
        *each = withPath(*each, schema_, listed_[row], isIn && each == &(settings.*list));
    session_.setSettings(settings);
}

} // namespace mps
