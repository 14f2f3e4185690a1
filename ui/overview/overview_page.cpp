#include "ui/overview/overview_page.h"

#include "core/figures/colours.h"
#include "core/figures/documents/brief.h"
#include "core/figures/subjects/event_figures.h"
#include "core/reports/numbers.h"
#include "ui/charts/figure_view.h"
#include "ui/charts/histogram.h"
#include "ui/overview/fact_tabs.h"
#include "ui/overview/follow_bar.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"
#include "ui/widgets/chip_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/open_dialog.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

#include <QFileDialog>

namespace mps {

namespace {

/// Finding the events of more takes minutes and gigabytes, so it waits to be asked for.
constexpr size_t surveyedUnaskedAtMost = 250'000;

} // namespace

OverviewPage::OverviewPage(Session& session, QWidget* start)
    : session_(session), survey_(actionButton("survey", {}, tr("Take in your edits on the Events and Label pages."),
                                              [this] { survey(); })),
      brief_(primaryButton(tr("&Brief…"))), body_(new QStackedWidget), summary_(plainLabel({}, TextStyle::Muted)),
      chips_(new ChipBar), volume_(new Histogram("volume", tr("Messages"))), volumeCard_(new Card({}, volume_)),
      events_(new TableView("situationEvents", tr("Events"))),
      map_(new FigureView("placeMap", tr("The places that the messages name"))),
      allPlaces_(new QCheckBox(tr("Distant places too"))), facts_(new FactTabs) {
    body_->addWidget(start);
    body_->addWidget(makePanels());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeHeader());
    layout->addWidget(body_, 1);

    session.showProgressOf(surveyor_);
    connect(&drawer_, &JobRunner::failed, &session, &Session::failed);
    connect(&surveyor_, &JobRunner::failed, summary_, &QLabel::setText);
    connect(&surveyor_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && !situation_)
            map_->setFigure(nullptr, tr("Press Find events to fill this page."));
    });
    connect(&surveyor_, &JobRunner::busyChanged, this, &OverviewPage::writeDueBrief, Qt::QueuedConnection);
    events_->onRowChosen([this](int row) {
        select({row > 0 ? std::optional<size_t>(row - 1) : std::nullopt, selection_.period, selection_.places});
    });
    connect(volume_, &Histogram::periodChosen, this,
            [this](double from, double to) { select({selection_.card, std::pair(from, to), selection_.places}); });
    connect(allPlaces_, &QCheckBox::toggled, this, [this] { select(selection_); });
    connect(map_, &FigureView::clicked, this, &OverviewPage::choosePinAt);
    connect(&session, &Session::datasetChanged, this, &OverviewPage::showDataset);
    // Someone who only passes through on the way to another page starts no work.
    patience_.setSingleShot(true);
    patience_.setInterval(300);
    connect(&patience_, &QTimer::timeout, this, &OverviewPage::surveyIfDue);
}

bool OverviewPage::isFollowing() const {
    return follower_->isFollowing();
}

QWidget* OverviewPage::makePanels() {
    Card* mapCard = chartCard(tr("Click a pin to see its messages"), map_);
    mapCard->addTool(allPlaces_);
    mapCard->addTool(makePlacesMenu());
    volume_->setMinimumHeight(5 * fontMetrics().height());
    QWidget* when = rememberedSplitter("overviewEvents", Qt::Vertical, volumeCard_, 2, new Card({}, events_), 3);
    summary_->setObjectName("overviewSummary");
    auto* panels = new QWidget;
    auto* layout = new QVBoxLayout(panels);
    layout->setContentsMargins({});
    layout->addLayout(rowOf({summary_, chips_}));
    layout->addWidget(rememberedSplitter("overview", Qt::Vertical,
                                         rememberedSplitter("overviewMap", Qt::Horizontal, when, 1, mapCard, 1), 2,
                                         facts_, 1),
                      1);
    return panels;
}

QLayout* OverviewPage::makeHeader() {
    brief_->setObjectName("brief");
    brief_->setToolTip(plainToolTip(tr("Write one page on the chosen event, or on all.")));
    connect(brief_, &QPushButton::clicked, this, &OverviewPage::askForBrief);
    follower_ = new FollowBar(session_);
    connect(follower_, &FollowBar::lookWanted, this, [this](qint64 dataset) {
        surveysWhatOpens_ = true;
        session_.openDataset(dataset);
    });
    QLayout* header = rowOf({follower_, survey_, brief_});
    survey_->hide();
    brief_->hide();
    return header;
}

void OverviewPage::showDataset() {
    const DatasetPointer dataset = session_.data()->source;
    surveyor_.abandon();
    showSituation(nullptr);
    isSurveyDue_ = !dataset->graph && dataset->size() <= surveyedUnaskedAtMost;
    if (dataset->graph)
        return;
    body_->setCurrentIndex(1);
    survey_->show();
    brief_->show();
    summary_->setText(tr("Messages: %1.").arg(formatCount(std::ssize(*dataset))));
    volumeCard_->setVisible(dataset->messages.hasTimes());
    volume_->setTimeline(Timeline());
    drawer_.start([dataset](const Job&) { return volumeOf(dataset->messages); },
                  [this](const std::shared_ptr<const BarFigure>& bars) { volume_->setTimeline(bars); });
    map_->setFigure(nullptr, isSurveyDue_ ? QString() : tr("Press Find events to fill this page."));
    if (std::exchange(surveysWhatOpens_, false)) {
        survey();
        Q_EMIT surveyingNewRows();
    } else {
        briefDue_ = {};
        patience_.start();
    }
}

void OverviewPage::showEvent(QShowEvent*) {
    patience_.start();
}

void OverviewPage::surveyIfDue() {
    if (isSurveyDue_ && isVisible())
        survey();
}

QWidget* OverviewPage::makePlacesMenu() {
    QPushButton* menu = menuButton("placesMenu", tr("&Places"));
    addToMenu(menu, "exportPlaces", tr("Export…"), [this] {
        if (!situation_)
            return;
        const QString path =
            askWhereToSave(this, tr("Export the places"), "places", {"GeoJSON (*.geojson)", "CSV (*.csv)"});
        session_.write(path, [situation = situation_, path](const Job& job) { situation->places.save(path, job); });
    });
    addToMenu(menu, "addPlaces", tr("Add my own list…"), [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("A GeoNames file, or a table of name, latitude and longitude"), lastFolder());
        if (!path.isEmpty())
            session_.newRunner().start(
                [path](const Job& job) {
                    keepPlaceList(path, job);
                    return true;
                },
                [this](bool) { survey(); });
    });
    return menu;
}

void OverviewPage::askForBrief() {
    const QString path = askWhereToSave(this, tr("Write the brief"), "brief", {"PDF (*.pdf)", "HTML (*.html)"});
    if (path.isEmpty() || !situation_)
        return;
    const bool isBehind = follower_->hasUnseenRowsOf(situation_->space->data->source->name);
    if (!isBehind && !surveyor_.isBusy()) {
        write(path);
        return;
    }
    briefDue_ = {path, chosenCard() ? situation_->nameOf(*chosenCard()) : ""};
    if (isBehind)
        follower_->look();
}

void OverviewPage::write(const QString& path) {
    session_.write(path, [situation = situation_, card = chosenCard(), path](const Job& job) {
        writeBrief(*situation, UserNames::Replaced, path, job, card);
    });
}

void OverviewPage::survey() {
    isSurveyDue_ = false;
    surveyor_.start(
        [workspace = session_.workspace(), dataset = session_.data()->source, settings = session_.settings().graph](
            const Job& job) { return std::make_shared<const Situation>(workspace, dataset, settings, job); },
        [this](const SituationPointer& situation) {
            session_.listDatasets();
            showSituation(situation);
            Q_EMIT session_.eventsFound(situation->discovery);
            addCategories();
        });
    if (!situation_)
        map_->setFigure(nullptr, tr("Finding the events and their places…"));
}

void OverviewPage::addCategories() {
    surveyor_.start(
        [workspace = session_.workspace(), dataset = session_.data()->source, settings = session_.settings(),
         plain = situation_](const Job& job) {
            auto situation = std::make_shared<Situation>(*plain);
            situation->sortIntoCategories(workspace, dataset, settings, std::nullopt, job);
            return SituationPointer(situation);
        },
        [this](const SituationPointer& situation) {
            situation_ = situation;
            if (situation->sorting)
                select(selection_);
        });
}

// Also after a survey that was cancelled or has failed, from what there is.
void OverviewPage::writeDueBrief() {
    if (surveyor_.isBusy() || surveysWhatOpens_)
        return;
    const auto [path, event] = std::exchange(briefDue_, {});
    if (path.isEmpty() || !situation_)
        return;
    for (int place = 0; place < std::ssize(situation_->cards); ++place)
        if (situation_->nameOf(situation_->cards[place]) == event)
            events_->chooseRow(place + 1);
    write(path);
}

void OverviewPage::showSituation(const SituationPointer& situation) {
    drawer_.abandon();
    situation_ = nullptr;
    mapped_ = {};
    selection_ = {};
    chips_->clear();
    events_->table().reset(0, {});
    map_->setFigure(nullptr);
    facts_->showFacts(nullptr, {}, nullptr);
    brief_->setEnabled(situation != nullptr);
    survey_->setText(situation ? tr("&Refresh") : tr("Find &events"));
    if (!situation)
        return;
    const auto all = std::ssize(situation->rowsOfEvents());
    const auto swatch = [this, situation](int row, int role) {
        return role == Qt::DecorationRole && row > 0
                   ? QVariant(seriesColour(colourOf(situation->set, situation->cards[row - 1].event), palette()))
                   : QVariant();
    };
    const auto name = [situation](int row) {
        return row > 0                    ? toQt(situation->nameOf(situation->cards[row - 1]))
               : situation->cards.empty() ? tr("All messages, as no event was found")
                                          : tr("All events");
    };
    const auto size = [situation, all](int row) {
        return formatCount(row == 0 ? all : std::ssize(situation->cards[row - 1].messages));
    };
    events_->table().reset(static_cast<int>(situation->cards.size()) + 1,
                           {{tr("Event"), name, false, {}, swatch}, {tr("Messages"), size, true}});
    events_->stretchColumn(0, 6 * fontMetrics().height());
    events_->chooseRow(0);
    situation_ = situation;
    select({});
}

const EventCard* OverviewPage::chosenCard() const {
    return selection_.card ? &situation_->cards[*selection_.card] : nullptr;
}

void OverviewPage::select(const Selection& selection) {
    if (!situation_)
        return;
    selection_ = selection;
    showChips();
    drawer_.start(
        [situation = situation_, selection, showsAll = allPlaces_->isChecked()](const Job&) {
            // The map keeps its other pins, and with nothing chosen the bars include the messages of no event.
            const bool isAll = !selection.card && !selection.period && !selection.places;
            const std::vector<int> rows = selection.rowsIn(*situation);
            return std::tuple(
                rows, volumeByEvent(*situation, isAll ? rowRange(0, situation->messages().size()) : rows),
                placeMapOf(*situation, Selection{selection.card, selection.period}.rowsIn(*situation), showsAll));
        },
        [this,
         scope = std::tuple(situation_, selection.card, selection.period, allPlaces_->isChecked())](const auto& drawn) {
            const auto& [rows, bars, map] = drawn;
            volume_->setTimeline(bars);
            // A new figure would lose the zoom.
            if (std::exchange(mapped_, scope) != scope || !map_->figure())
                map_->setFigure(map);
            facts_->showFacts(situation_, rows, chosenCard());
            const bool isFiltered = selection_.card || selection_.period || selection_.places;
            summary_->setText((isFiltered ? tr("Chosen messages: %1 of %2.")
                                          : tr("Messages in events: %1 of %2. Grey bars are the rest. Choose an event, "
                                               "a pin or a period, or write the brief."))
                                  .arg(formatCount(situation_->cards.empty() && !isFiltered ? 0 : std::ssize(rows)),
                                       formatCount(std::ssize(situation_->messages()))));
        });
}

void OverviewPage::showChips() {
    chips_->clear();
    if (const EventCard* card = chosenCard())
        chips_->add("eventChip", toQt(situation_->nameOf(*card)), [this] { events_->chooseRow(0); });
    if (const auto period = selection_.period)
        chips_->add("periodChip", keptLeftToRight(formatTime(period->first) + " – " + formatTime(period->second)),
                    [this] { select({selection_.card, std::nullopt, selection_.places}); });
    if (selection_.places)
        chips_->add("placeChip", selection_.places->names.join(", "),
                    [this] { select({selection_.card, selection_.period}); });
}

void OverviewPage::choosePinAt(QPointF point) {
    const auto figure = std::dynamic_pointer_cast<const PlaceMap>(map_->figure());
    if (!figure)
        return;
    Selection::Places chosen;
    for (const PlaceMap::Pin* pin : figure->pinsAt(point, map_->canvas())) {
        chosen.names << pin->name;
        chosen.places.push_back(pin->place);
    }
    select({selection_.card, selection_.period, chosen.places.empty() ? std::nullopt : std::optional(chosen)});
}

} // namespace mps
