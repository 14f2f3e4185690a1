#include "ui/results/links_tab.h"

#include "core/io/format.h"
#include "core/reports/numbers.h"
#include "core/workflows/links/pair_files.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/open_dialog.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/table_model.h"

#include <QPushButton>

namespace mps {

LinksTab::LinksTab(Session& session)
    : session_(session), summary_(plainLabel()), links_(new TableView("links", tr("Links"))), reasons_(plainLabel()) {
    summary_->setObjectName("linksSummary");
    reasons_->setObjectName("linkReasons");
    auto* card = new Card;
    card->body()->addLayout(
        rowOf({summary_, actionButton("listMissing", tr("List the &missing links"), {}, [this] { showModel(); })}));
    card->body()->addWidget(links_, 1);
    card->body()->addWidget(reasons_);
    (new QVBoxLayout(this))->addWidget(card);
    layout()->setContentsMargins(0, 6, 0, 0);
    links_->onRowChosen(std::bind_front(&LinksTab::explain, this));
    session.showProgressOf(runner_);
    connect(&runner_, &JobRunner::failed, summary_, &QLabel::setText);
    connect(&runner_, &JobRunner::progressed, summary_, &QLabel::setText);
}

void LinksTab::forgetModel() {
    runner_.abandon();
    links_->table().reset(0, {});
    missing_.reset();
    write_ = {};
    reasons_->clear();
    findChild<QPushButton*>("listMissing")->show();
}

void LinksTab::showModel() {
    forgetModel();
    runner_.start([model = std::static_pointer_cast<const LinkModel>(model_)](
                      const Job& job) { return std::make_shared<const MissingLinks>(model, usualMissingLinks, job); },
                  std::bind_front(&LinksTab::showMissing, this));
}

void LinksTab::showMissing(const std::shared_ptr<const MissingLinks>& missing) {
    missing_ = missing;
    write_ = [missing](const QString& path, const Job&) { missing->table().save(path); };
    findChild<QPushButton*>("listMissing")->hide();
    const LinkModel& model = *missing->model;
    const Schema& schema = model.data()->schema;
    QStringList lines{tr("The likeliest links of “%1” that the graph lacks: %2.")
                          .arg(toQt(relationName(schema, model.relation())), formatCount(std::ssize(missing->links)))};
    std::ranges::transform(missing->notes, std::back_inserter(lines), toQt);
    summary_->setText(lines.join(u'\n'));
    const QJsonArray rows = missing->table(MissingLinks::Naming::Names).rows;
    const auto cell = [rows](const char* key) { return [rows, key](int row) { return rows[row][key].toString(); }; };
    links_->table().reset(
        static_cast<int>(rows.size()),
        {{tr("From the %1").arg(toQt(schema.types[model.links().sourceType()].shownNoun())), cell("source")},
         {tr("To the %1").arg(toQt(schema.types[model.links().targetType()].shownNoun())), cell("target")},
         {tr("Score"), [rows](int row) { return formatReal(rows[row]["score"].toDouble(), 3); }, true,
          tr("From 0 to 1. It orders the pairs, and is no measured probability.")},
         {tr("Through"), cell("through"), false, tr("The nodes halfway along the leading path.")},
         {tr("Paths behind it"), cell("paths")}});
    links_->fitColumns(260);
    if (!rows.isEmpty())
        links_->chooseRow(0);
}

void LinksTab::explain(int row) {
    QStringList lines;
    for (const auto& [candidate, gain] :
         missing_ ? missing_->links[row].paths : std::vector<std::pair<int, double>>()) {
        const PathDescription path = describePath(model_->run().schema, model_->run().candidates[candidate]);
        lines << tr("%1 adds %2 to the log-odds: %3")
                     .arg(keptLeftToRight(toQt(path.name)), formatReal(gain, 1), toQt(path.sentence));
    }
    reasons_->setText(lines.join(u'\n'));
}

void LinksTab::scorePairs() {
    const QStringList paths = askWhatToOpen(this, tr("Choose pairs to score"));
    if (paths.isEmpty())
        return;
    session_.protect(paths);
    forgetModel();
    runner_.start(
        [model = std::static_pointer_cast<const LinkModel>(model_), paths](const Job& job) {
            auto scored = std::make_shared<ScoredPairs>(GivenPairs::read(readInput(paths, job), job));
            scored->add(*model, job);
            return scored;
        },
        [this](const std::shared_ptr<const ScoredPairs>& scored) {
            write_ = [scored](const QString& path, const Job& job) { scored->table().save(path, job); };
            const LongTable table = scored->table();
            QStringList lines{tr("Pairs scored: %1.").arg(formatCount(static_cast<qint64>(table.rowCount)))};
            for (const ScoredPairs::Check& check : scored->checks())
                lines << tr("Against the file's own answers, ROC AUC is %1. Common neighbours get %2, and summed walks "
                            "%3.")
                             .arg(formatReal(check.ofAll, 4), formatReal(check.commonNeighbours, 4),
                                  formatReal(check.summedWalks, 4));
            std::ranges::transform(scored->notes(), std::back_inserter(lines), toQt);
            summary_->setText(lines.join(u'\n'));
            const auto cell = [scored, table](int column) {
                return [scored, table, column](int row) {
                    const QJsonValue value = table.cell(row, column);
                    return value.isDouble() ? formatQuantity(value.toDouble()) : value.toString();
                };
            };
            links_->table().reset(static_cast<int>(table.rowCount), {{tr("Source"), cell(0)},
                                                                     {tr("Target"), cell(1)},
                                                                     {tr("Score"), cell(3), true},
                                                                     {tr("Relation"), cell(2)}});
            links_->fitColumns();
        });
}

void LinksTab::save() {
    const auto write = write_;
    const QString path =
        write ? askWhereToSave(this, tr("Save the links"), QStringLiteral("run-%1-links").arg(model_->run().summary.id),
                               tableFilters(false))
              : QString();
    session_.write(path, std::bind_front(write, path));
}

} // namespace mps
