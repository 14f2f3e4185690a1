#include "ui/situation/situation_page.h"

#include "core/figures/documents/brief.h"
#include "core/figures/subjects/event_figures.h"
#include "ui/charts/figure_view.h"
#include "ui/session/session.h"
#include "ui/situation/fact_tabs.h"
#include "ui/situation/follow_bar.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/open_dialog.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

#include <QFileDialog>

namespace mps {

SituationPage::SituationPage(Session& session)
    : session_(session), survey_(primaryButton(tr("&Survey the messages"))),
      brief_(actionButton("brief", tr("&Brief…"), tr("Write one page on the chosen event, or on all."),
                          [this] { askForBrief(); })),
      body_(new QStackedWidget), events_(new TableView("situationEvents", tr("Events"))),
      map_(new FigureView("placeMap", tr("The places that the messages name"))), mapCard_(chartCard({}, map_)),
      allPlaces_(new QCheckBox(tr("Distant places too"))), facts_(new FactTabs) {
    mapCard_->addTool(allPlaces_);
    mapCard_->addTool(makePlacesMenu());
    body_->addWidget(emptyState(tr("What is happening, where, and to whom?"),
                                tr("Open some messages on the Data page, and press Survey the messages. They need no "
                                   "labels.")));
    body_->addWidget(rememberedSplitter(
        "situation", Qt::Vertical,
        rememberedSplitter("situationMap", Qt::Horizontal, new Card({}, events_), 2, mapCard_, 3), 3, facts_, 2));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeHeader());
    layout->addWidget(body_, 1);

    session.showProgressOf(surveyor_);
    for (const JobRunner* runner : {&surveyor_, &mapper_})
        connect(runner, &JobRunner::failed, &session, &Session::failed);
    events_->onRowChosen([this](int) { showChosenEvent(); });
    connect(allPlaces_, &QCheckBox::toggled, this, &SituationPage::showChosenEvent);
    connect(map_, &FigureView::clicked, this, &SituationPage::choosePinAt);
    connect(&session, &Session::datasetChanged, this, [this] {
        surveyor_.abandon();
        survey_->setEnabled(!session_.data()->source->graph);
        showSituation(nullptr);
        if (std::exchange(surveysWhatOpens_, false) && survey_->isEnabled()) {
            survey();
            Q_EMIT surveyingNewRows();
        } else {
            briefDue_ = {};
        }
    });
    showSituation(nullptr);
}

QLayout* SituationPage::makeHeader() {
    survey_->setObjectName("survey");
    survey_->setToolTip(plainToolTip(tr("Find events, places, figures and categories. Your edits on the Discover and "
                                        "Label pages are kept.")));
    survey_->setEnabled(false);
    connect(survey_, &QPushButton::clicked, this, &SituationPage::survey);
    follower_ = new FollowBar(session_);
    connect(follower_, &FollowBar::lookWanted, this, [this](qint64 dataset) {
        surveysWhatOpens_ = true;
        session_.openDataset(dataset);
    });
    auto* header = new QHBoxLayout;
    header->addWidget(survey_);
    header->addWidget(follower_, 1);
    header->addWidget(brief_);
    return header;
}

QWidget* SituationPage::makePlacesMenu() {
    QPushButton* menu = menuButton("placesMenu", tr("&Places"));
    addToMenu(menu, "exportPlaces", tr("Export…"), [this] {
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

void SituationPage::askForBrief() {
    const QString path = askWhereToSave(this, tr("Write the brief"), "brief", {"PDF (*.pdf)", "HTML (*.html)"});
    if (path.isEmpty() || !situation_)
        return;
    if (!follower_->hasUnseenRowsOf(situation_->space->data->source->name)) {
        write(path);
        return;
    }
    briefDue_ = {path, chosenCard() ? situation_->nameOf(*chosenCard()) : ""};
    follower_->look();
}

void SituationPage::write(const QString& path) {
    session_.write(path, [situation = situation_, card = chosenCard(), path](const Job& job) {
        writeBrief(*situation, UserNames::Replaced, path, job, card);
    });
}

void SituationPage::survey() {
    surveyor_.start(
        [workspace = session_.workspace(), dataset = session_.data()->source,
         settings = session_.settings()](const Job& job) {
            return std::make_shared<const Situation>(workspace, dataset, settings, std::nullopt, job);
        },
        [this](const SituationPointer& situation) {
            session_.listDatasets();
            showSituation(situation);
            const auto [path, event] = std::exchange(briefDue_, {});
            for (int place = 0; place < std::ssize(situation->cards); ++place)
                if (situation->nameOf(situation->cards[place]) == event)
                    events_->chooseRow(place + 1);
            if (!path.isEmpty())
                write(path);
        });
}

void SituationPage::showSituation(const SituationPointer& situation) {
    mapper_.abandon();
    situation_ = nullptr;
    events_->table().reset(0, {});
    map_->setFigure(nullptr);
    facts_->showFacts(nullptr, {}, nullptr);
    brief_->setEnabled(situation != nullptr);
    body_->setCurrentIndex(situation ? 1 : 0);
    if (!situation)
        return;
    const auto all = std::ssize(situation->rowsOfEvents());
    events_->table().reset(static_cast<int>(situation->cards.size()) + 1,
                           {{tr("Event"),
                             [situation](int row) {
                                 return row > 0                    ? toQt(situation->nameOf(situation->cards[row - 1]))
                                        : situation->cards.empty() ? tr("All messages, as no event was found")
                                                                   : tr("All events");
                             }},
                            {tr("Messages"),
                             [situation, all](int row) {
                                 return formatCount(row == 0 ? all : std::ssize(situation->cards[row - 1].messages));
                             },
                             true}});
    events_->stretchColumn(0, 6 * fontMetrics().height());
    events_->chooseRow(0);
    situation_ = situation;
    showChosenEvent();
}

const EventCard* SituationPage::chosenCard() const {
    const std::vector<int> rows = events_->chosenRows();
    return rows.empty() || rows.front() == 0 ? nullptr : &situation_->cards[rows.front() - 1];
}

void SituationPage::showChosenEvent() {
    if (!situation_)
        return;
    const EventCard* card = chosenCard();
    const std::vector<int> rows = card ? card->messages : situation_->rowsOfEvents();
    mapCard_->setHeading(tr("Click a pin to see its messages"));
    facts_->showFacts(situation_, rows, card);
    mapper_.start([situation = situation_, rows,
                   showsAll = allPlaces_->isChecked()](const Job&) { return placeMapOf(*situation, rows, showsAll); },
                  [this](const FigurePointer& figure) { map_->setFigure(figure); });
}

void SituationPage::choosePinAt(QPointF point) {
    const auto figure = std::dynamic_pointer_cast<const PlaceMap>(map_->figure());
    if (!figure)
        return;
    const EventCard* card = chosenCard();
    std::vector<int> rows = card ? card->messages : situation_->rowsOfEvents();
    std::vector<bool> isThere(situation_->messages().size());
    QStringList names;
    for (const PlaceMap::Pin* pin : figure->pinsAt(point, map_->canvas())) {
        names << pin->name;
        for (const int row : pin->rows)
            isThere[row] = true;
    }
    std::erase_if(rows, [&](int row) { return !names.isEmpty() && !isThere[row]; });
    mapCard_->setHeading(names.isEmpty()
                             ? tr("Click a pin to see its messages")
                             : tr("Only %1").arg(names.mid(0, 2).join(", ") + (names.size() > 2 ? "…" : "")));
    facts_->showFacts(situation_, rows, card);
}

} // namespace mps
