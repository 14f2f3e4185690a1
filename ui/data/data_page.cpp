#include "ui/data/data_page.h"

#include "core/io/format.h"
#include "core/workflows/categories/search.h"
#include "core/workflows/exports/export_messages.h"
#include "ui/charts/histogram.h"
#include "ui/session/categoriser.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/bar_delegate.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/message_actions.h"
#include "ui/widgets/open_dialog.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/splitter.h"

#include <QHeaderView>
#include <QMenu>
#include <QShortcut>

#include <numeric>

namespace mps {
namespace {

constexpr int timelineSteps = 120;
constexpr int notesShown = 3;
constexpr size_t foundByMeaning = 100;

} // namespace

DataPage::DataPage(Session& session)
    : session_(session), title_(plainLabel({}, TextStyle::Title)), summary_(plainLabel({}, TextStyle::Muted)),
      reimport_(new QPushButton(tr("Change &import…"))), words_(new QLineEdit),
      found_(plainLabel({}, TextStyle::Muted)), showAll_(new QPushButton(tr("Show &all"))), tabs_(new QTabWidget),
      rows_(new TableView("rows", tr("Rows"))), skipped_(new TableView("skipped", tr("Skipped rows"))),
      classes_(new TableView("classes", tr("Classes"))), health_(new TableView("health", tr("Health"))),
      timeline_(new Histogram("timeline", tr("Messages"))), classCard_(new Card({}, classes_)),
      timelineCard_(new Card({}, timeline_)) {
    summary_->setObjectName("dataSummary");
    reimport_->setObjectName("reimport");
    reimport_->setToolTip(plainToolTip(tr("Read the same files with other columns, labels or filters.")));
    std::ignore = session.categories(); // So that it forgets its index before this page searches new data.
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeHeading());
    layout->addWidget(summary_);
    QWidget* main = rememberedSplitter("dataRows", Qt::Vertical, makeRowPanel(), 3, timelineCard_, 1);
    layout->addWidget(rememberedSplitter("data", Qt::Horizontal, main, 3, makeSidePanel(), 1), 1);

    connect(&session, &Session::datasetChanged, this, &DataPage::showDataset);
    connect(&session, &Session::previewChanged, this, &DataPage::showPreview);
    connect(reimport_, &QPushButton::clicked, &session, &Session::importAgain);
    connect(timeline_, &Histogram::periodChosen, this, [this](double start, double end) {
        query_.period = {start, end};
        search();
    });
    connect(&searcher_, &JobRunner::progressed, this,
            [this](const QString& stage, double fraction) { found_->setText(stage + u' ' + formatShare(fraction)); });
}

QLayout* DataPage::makeHeading() {
    add_ = actionButton(
        "addMessages", tr("Add &messages…"),
        tr("Store this data set in the workspace, with the messages of another file that it does not have yet."),
        [this] {
            if (const QStringList paths = askWhatToOpen(this, tr("Choose messages to add")); !paths.isEmpty())
                session_.open(paths, {}, std::bind_front(&Session::append, &session_));
        });
    save_ = new QPushButton(tr("&Export"));
    save_->setObjectName("exportMessages");
    save_->setMenu(new QMenu(save_));
    for (const auto& [names, title] : {std::pair{UserNames::Replaced, tr("The messages, with &pseudonyms…")},
                                       {UserNames::Real, tr("The messages, with real &names…")}})
        save_->menu()
            ->addAction(title, this,
                        [this, own = names] {
                            const QString path =
                                askWhereToSave(this, tr("Save the messages"), "messages", tableFilters(false));
                            session_.write(path, [dataset = dataset_, own, path](const Job& job) {
                                exportMessages(*dataset, own, path, job);
                            });
                        })
            ->setObjectName(names == UserNames::Real ? "realMessages" : "redactedMessages");
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    for (QPushButton* button : {reimport_, add_, save_})
        heading->addWidget(button);
    return heading;
}

void DataPage::chooseRow(int row) {
    const std::vector<int>& sample = session_.data()->sampledRows;
    const auto place = std::ranges::lower_bound(sample, row);
    if (sample.empty() || (place != sample.end() && *place == row))
        Q_EMIT session_.targetChosen(sample.empty() ? row : static_cast<int>(place - sample.begin()));
    else
        Q_EMIT session_.failed(tr("The graph holds a sample of the messages, and this one is not in it."));
}

void DataPage::showPreview(const DatasetPointer& first) {
    for (QWidget* needsAll :
         std::initializer_list<QWidget*>{words_, showAll_, classCard_, health_, timelineCard_, add_, save_, reimport_})
        needsAll->setEnabled(!first);
    if (!first) {
        // The opening was given up.
        if (!dataset_ && session_.data())
            showDataset();
        return;
    }
    searcher_.abandon();
    dataset_.reset();
    title_->setText(toQt(first->name));
    summary_->setText(tr("These are the first %1 of %2 rows. The others are being read.")
                          .arg(formatCount(std::ssize(*first)), formatCount(first->report.imported)));
    found_->clear();
    rows_->table().reset(static_cast<int>(first->size()), rowColumns(first, nullptr, true));
    fitRowColumns(*rows_, *first);
    tabs_->setTabVisible(1, false);
    for (const TableView* view : {classes_, health_})
        view->table().reset(0, {});
    timeline_->setTimeline(Timeline());
}

QWidget* DataPage::makeRowPanel() {
    words_->setObjectName("search");
    words_->setPlaceholderText(tr("Search (Ctrl+F)"));
    words_->setAccessibleName(tr("Search"));
    words_->setToolTip(plainToolTip(tr("Finds rows with all of these words in their text, author or id. After Enter, "
                                       "it also finds messages that mean the same, "
                                       "in any language. A quoted phrase, a #tag and an @name must match exactly.")));
    words_->setClearButtonEnabled(true);
    words_->setFixedWidth(260);
    found_->setObjectName("found");
    showAll_->setObjectName("showAll");
    connect(words_, &QLineEdit::textChanged, this, &DataPage::search);
    connect(words_, &QLineEdit::returnPressed, this, &DataPage::searchByMeaning);
    connect(&session_, &Session::searchWanted, this, [this](const QString& words) {
        words_->setText(words);
        words_->setCursorPosition(0);
        searchByMeaning();
    });
    saveSearch_ = actionButton("saveSearch", tr("Save as &category…"),
                               tr("Add a category that has this search as its example."), [this] { saveSearch(); });
    connect(showAll_, &QPushButton::clicked, this, &DataPage::clearFilters);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, words_, qOverload<>(&QWidget::setFocus));
    connect(rows_, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (dataset_)
            chooseRow((*shown_)[index.row()]);
    });
    auto* filters = new QHBoxLayout;
    filters->addWidget(words_);
    filters->addWidget(found_, 1);
    filters->addWidget(showAll_);
    auto* rowPage = new QWidget;
    auto* rowLayout = new QVBoxLayout(rowPage);
    rowLayout->setContentsMargins(0, 6, 0, 0);
    rowLayout->addLayout(filters);
    rowLayout->addWidget(rows_);
    QLayout* actions = addMessageActions(
        session_, *rows_, [this](int line) { return dataset_ && !dataset_->graph ? (*shown_)[line] : -1; });
    actions->addWidget(saveSearch_);
    auto* ofMessages = new QWidget;
    ofMessages->setLayout(actions);
    actions->setContentsMargins({});
    rowLayout->addWidget(ofMessages);
    connect(&session_, &Session::datasetChanged, ofMessages,
            [this, ofMessages] { ofMessages->setVisible(session_.hasMessages()); });

    auto* save = new QPushButton(tr("Save the &list…"));
    save->setObjectName("saveSkipped");
    connect(save, &QPushButton::clicked, this, [this] {
        const QString path = askWhereToSave(this, tr("Save the skipped rows"), "skipped-rows", {csvFormat().filter()});
        session_.write(path, [path, dataset = dataset_](const Job&) { exportSkippedRows(dataset->report, path); });
    });
    auto* skippedPage = new QWidget;
    auto* skippedLayout = new QVBoxLayout(skippedPage);
    skippedLayout->setContentsMargins({});
    skippedLayout->addWidget(skipped_);
    skippedLayout->addWidget(save, 0, Qt::AlignRight);

    tabs_->setObjectName("dataTabs");
    tabs_->addTab(rowPage, {});
    tabs_->addTab(skippedPage, {});
    tabs_->setDocumentMode(true);
    tabs_->setTabBarAutoHide(true);
    return new Card({}, tabs_);
}

QWidget* DataPage::makeSidePanel() {
    classes_->setItemDelegateForColumn(1, new BarDelegate(this));
    classes_->onRowChosen([this](int row) {
        query_.label = classOrder_[row];
        search();
    });
    health_->onRowChosen([this](int row) {
        query_.among = std::make_shared<const std::vector<int>>(findings_[row].rows);
        finding_ = toQt(findings_[row].title);
        search();
    });
    health_->horizontalHeader()->hide();
    health_->setFixedHeight(6 * health_->verticalHeader()->defaultSectionSize() + 2);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(classCard_, 1);
    layout->addWidget(new Card(tr("Health"), health_));
    return panel;
}

void DataPage::showDataset() {
    const PreparedPointer prepared = session_.data();
    dataset_ = prepared->source;
    index_ = std::make_shared<RowSearch>(dataset_);
    const ImportReport& report = dataset_->report;
    QStringList lines{tr("Rows read: %1 · imported: %2 · skipped: %3 · labelled: %4")
                          .arg(formatCount(report.read()), formatCount(report.imported),
                               formatCount(std::ssize(report.skipped)), formatCount(dataset_->labels.labelledCount()))};
    if (!prepared->sampledRows.empty())
        lines
            << tr("The graph holds a sample of %1 messages. “Messages in the graph”, on the Train page, changes that.")
                   .arg(formatCount(std::ssize(prepared->sampledRows)));
    std::ranges::transform(shown(report.notes), std::back_inserter(lines), toQt);
    title_->setText(toQt(Text::tr(dataset_->name.c_str())));
    summary_->setText(lines.mid(0, notesShown + 1).join(u'\n') +
                      (lines.size() > notesShown + 1 ? tr(" (Point here for more.)") : ""));
    summary_->setToolTip(plainToolTip(lines.join(u'\n')));
    reimport_->setVisible(session_.canImportAgain());
    add_->setHidden(dataset_->graph != nullptr);
    save_->setHidden(dataset_->graph != nullptr);
    timelineCard_->setVisible(dataset_->messages.hasTimes());

    shown_ = std::make_shared<const std::vector<int>>(index_->find({}, {}));
    rows_->table().reset(static_cast<int>(shown_->size()), rowColumns(dataset_, shown_, true));
    fitRowColumns(*rows_, *dataset_);
    showSkippedRows(*skipped_, dataset_);
    // Before the titles: on a hidden page, it makes Qt forget that the tabs need new widths.
    tabs_->setTabVisible(1, !report.skipped.empty());
    tabs_->setTabText(0, dataset_->graph ? tr("Target nodes") : tr("Messages"));
    tabs_->setTabText(1, tr("Skipped rows (%1)").arg(formatCount(std::ssize(report.skipped))));
    showClasses();
    showHealth({});
    clearFilters();
    checker_.start(
        [prepared](const Job&) { return checkHealth(*prepared->source, prepared->sourceHints().copyGroups); },
        std::bind_front(&DataPage::showHealth, this));
}

void DataPage::showClasses() {
    const std::vector<int> sizes = dataset_->labels.classSizes();
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](int label) { return sizes[label]; });
    const auto bar = [order, sizes](int row, int role) {
        return role == barRole ? QVariant(static_cast<double>(sizes[order[row]]) / std::max(sizes[order[0]], 1))
                               : QVariant();
    };
    classOrder_ = order;
    classes_->table().reset(
        static_cast<int>(order.size()),
        {{tr("Class"), [dataset = dataset_, order](int row) { return toQt(dataset->labels.classes[order[row]]); }},
         {tr("Rows"), [order, sizes](int row) { return formatCount(sizes[order[row]]); }, true, {}, bar}});
    classes_->stretchColumn(0, 80);
    classCard_->setHeading(order.empty() ? tr("No labels. Find some on the Events page, or import again.")
                                         : tr("Classes: %1").arg(formatCount(std::ssize(order))));
}

void DataPage::showHealth(const std::vector<Finding>& findings) {
    health_->table().refresh(0);
    findings_ = findings;
    const auto look = [this](int row, int role) {
        if (role == Qt::ToolTipRole)
            return QVariant(plainToolTip(toQt(findings_[row].advice)));
        return role == Qt::ForegroundRole && findings_[row].rows.empty() ? QVariant(palette().placeholderText())
                                                                         : QVariant();
    };
    const auto count = [this](int row) {
        return findings_[row].rows.empty() ? tr("none") : formatCount(std::ssize(findings_[row].rows));
    };
    health_->table().reset(static_cast<int>(findings.size()),
                           {{tr("Check"), [this](int row) { return toQt(findings_[row].title); }, false, {}, look},
                            {tr("Rows"), count, true, {}, look}});
    health_->stretchColumn(0, 80);
}

void DataPage::clearFilters() {
    query_ = {};
    classes_->clearSelection();
    health_->clearSelection();
    words_->clear();
    search();
}

void DataPage::search() {
    query_.words = words_->text().toStdString();
    tabs_->setCurrentIndex(0);
    searcher_.start(
        [exact = index_, index = session_.categories().index(), dataset = dataset_, query = query_](const Job& job) {
            const std::vector<Hit> hits = searchMessages(index.get(), *exact, query, foundByMeaning, job);
            const auto rows = std::make_shared<std::vector<int>>(hits.size());
            std::ranges::transform(hits, rows->begin(), &Hit::row);
            return std::tuple(RowList(rows), std::ranges::count(hits, false, &Hit::isExact),
                              dataset->graph ? Timeline() : timelineOf(dataset->messages, *rows, timelineSteps));
        },
        [this](const auto& found) { std::apply(std::bind_front(&DataPage::showRows, this), found); });
}

void DataPage::searchByMeaning() {
    if (session_.hasMessages() && !words_->text().trimmed().isEmpty() && wantsEncoder(session_.settings().encoder))
        session_.categories().withIndex([this] { search(); });
}

void DataPage::saveSearch() {
    const QString words = words_->text();
    askForName(this, tr("New category"), tr("Name:"), words, {}, [this, words](const QString& name) {
        session_.categories().withIndex([this, words, name] {
            Q_EMIT session_.succeeded(tr("“%1” is on the Categories page.").arg(name));
            session_.categories().edit(
                [&](Scheme& scheme, LabelEdits&) { scheme.add(name.toStdString(), queryLike(words.toStdString())); });
        });
    });
}

void DataPage::showRows(const RowList& rows, int64_t byMeaning, const Timeline& timeline) {
    if (*rows != *shown_) {
        shown_ = rows;
        rows_->table().reset(static_cast<int>(rows->size()), rowColumns(dataset_, rows, true));
        fitRowColumns(*rows_, *dataset_);
        rows_->scrollToTop();
    }
    timeline_->setTimeline(timeline);
    QStringList filters;
    if (query_.label)
        filters << tr("class %1").arg(toQt(dataset_->labels.classes[*query_.label]));
    if (query_.among)
        filters << finding_;
    if (query_.period)
        filters << tr("%1 to %2").arg(formatTime(query_.period->first), formatTime(query_.period->second));
    const bool isFiltered = !filters.isEmpty() || !query_.words.empty();
    filters.prepend(
        isFiltered
            ? tr("%1 of %2").arg(formatCount(std::ssize(*rows)), formatCount(std::ssize(dataset_->labels.ofNode)))
            : tr("Click a class, a check or the timeline to filter. Double-click a row for its neighbours."));
    if (byMeaning > 0)
        filters << tr("%1 by meaning, the closest first").arg(formatCount(byMeaning));
    else if (!query_.words.empty() && session_.hasMessages() && !session_.categories().index() &&
             wantsEncoder(session_.settings().encoder))
        filters << tr("Enter searches by meaning too");
    saveSearch_->setEnabled(!query_.words.empty());
    found_->setText(filters.join(" · "));
    showAll_->setEnabled(isFiltered);
}

} // namespace mps
