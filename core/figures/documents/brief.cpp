#include "core/figures/documents/brief.h"

#include "core/figures/documents/report_document.h"
#include "core/figures/subjects/event_figures.h"
#include "core/workflows/categories/stored_categories.h"
#include "core/workflows/situation/changes.h"

#include <QRegularExpression>

namespace mps {
namespace {

constexpr int eventsInBrief = 5;
constexpr int categoriesInBrief = 8;
constexpr int figuresInBrief = 6;
constexpr int changesInBrief = 5;
constexpr qsizetype lettersQuoted = 170;

/// A table whose columns are known by their places.
void addRows(ReportDocument& page, const std::vector<Text>& headings, const std::vector<QStringList>& rows) {
    TextTable table;
    for (const Text& heading : headings)
        table.columns << toQt(heading);
    for (const QStringList& cells : rows) {
        QJsonObject row;
        for (qsizetype column = 0; column < cells.size(); ++column)
            row[table.columns[column]] = cells[column];
        table.rows.append(row);
    }
    page.add(table, table.columns);
}

class BriefWriter {
public:
    BriefWriter(const Situation& situation, UserNames names, const QString& path, const Job& job)
        : situation_(situation), redactor_(redactorFor(*situation.space->data->dataset, names, job)),
          page_(toQt(Text::tr("Situation brief")), path, job, ReportDocument::Length::OnePage),
          top_(std::span(situation.cards).first(std::min<size_t>(eventsInBrief, situation.cards.size()))),
          rows_(situation.rowsOfEvents()), period_(periodOf(situation.messages())) {}

    void write() {
        addScope();
        addEvents();
        if (!situation_.places.countsAmong(rows_).empty())
            page_.add(*placeMapOf(situation_, rows_, false), 280, {});
        addFigures();
        addCategories();
        addChanges();
        addTrust();
        page_.save();
    }

private:
    [[nodiscard]] QString nameOf(const EventCard& card) const { return toQt(redactor_.label(situation_.nameOf(card))); }

    [[nodiscard]] QString quoted(int row) const {
        static const QRegularExpression clutter(R"(^(RT @\w+:? )+|( https?://\S+)+$)");
        const QString text = toQt(redactor_.text(situation_.messages().text(row))).simplified().remove(clutter);
        return u'“' + (text.size() > lettersQuoted ? text.left(lettersQuoted) + u'…' : text) + u'”';
    }

    void addScope() {
        const auto all = static_cast<double>(situation_.messages().size());
        const QString share = formatShare(situation_.cards.empty() ? 0 : static_cast<double>(rows_.size()) / all);
        const std::string scope = Text::tr("Source: {0}. Messages: {1}. Events: {2}, which hold {3} of the messages.")
                                      .with(redactor_.text(situation_.space->data->dataset->name),
                                            formatCount(std::ssize(situation_.messages())).toStdString(),
                                            situation_.cards.size(), share.toStdString());
        page_.element("p", (period_ ? formatDays(period_->first, period_->second) + " (UTC). " : "") + toQt(scope));
    }

    void addEvents() {
        std::vector<QStringList> rows;
        std::vector<LanesFigure::Ridge> ridges;
        for (const EventCard& card : top_) {
            QStringList places;
            for (const auto& [place, count] : situation_.places.countsAmong(card.messages) | std::views::take(3))
                places << toQt(situation_.places.gazetteer->places()[place].name);
            rows.push_back({nameOf(card), formatCount(std::ssize(card.messages)), places.join(", "),
                            quoted(card.messages.front())});
            ridges.push_back({nameOf(card), card.timeline, static_cast<int>(ridges.size())});
        }
        if (rows.empty())
            return;
        page_.element("h3", toQt(Text::tr("What is happening, and where")));
        addRows(page_, {Text::tr("Event"), Text::tr("Messages"), Text::tr("Places"), Text::tr("A typical message")},
                rows);
        if (period_)
            page_.add(LanesFigure(ridges, LanesFigure::Lanes::Own), 85 + 15 * static_cast<int>(ridges.size()), {});
    }

    /// The dead of every event come before the injured of any.
    void addFigures() {
        std::multimap<Harm, QStringList> byHarm;
        for (const EventCard& card : top_)
            for (const auto& [first, count, isLeading] :
                 figuresAmong(card.messages, situation_.claims, situation_.messages()))
                if (isLeading)
                    byHarm.emplace(
                        first.harm,
                        QStringList{Figure::tr("%1: %2").arg(harmLabel(first.harm), formatCount(first.number)),
                                    formatCount(count), formatTime(situation_.messages().time(first.row)),
                                    quoted(first.row), nameOf(card)});
        if (byHarm.empty())
            return;
        std::vector<Text> headings{Text::tr("Claim"), Text::tr("Messages"), Text::tr("First said (UTC)"),
                                   Text::tr("The message")};
        if (top_.size() > 1)
            headings.push_back(Text::tr("Event"));
        std::vector<QStringList> rows;
        for (const QStringList& row : byHarm | std::views::values | std::views::take(figuresInBrief))
            rows.push_back(row.first(std::ssize(headings)));
        page_.element("h3", toQt(Text::tr("Reported figures: the most repeated of the latest claims, unverified")));
        addRows(page_, headings, rows);
    }

    void addCategories() {
        std::vector<QStringList> rows;
        for (const CategoryCount& own : situation_.categoriesAmong(rows_) | std::views::take(categoriesInBrief))
            rows.push_back({situation_.shownNameOf(own.category), formatCount(own.messages), quoted(own.typical)});
        if (rows.empty())
            return;
        page_.element("h3", toQt(Text::tr("What the messages say")));
        addRows(page_, {Text::tr("Category"), Text::tr("Messages"), Text::tr("A typical message")}, rows);
    }

    /// In the last tenth of the period.
    void addChanges() {
        if (!period_ || top_.empty())
            return;
        const double since = std::lerp(period_->first, period_->second, 0.9);
        QStringList lines;
        for (EventChange change :
             changesSince(since, situation_.set, situation_.messages()) | std::views::take(changesInBrief)) {
            change.event = redactor_.label(change.event);
            lines << toQt(change.describe());
        }
        page_.element("h3", toQt(Text::tr("What has changed since {0} UTC").with(formatTime(since).toStdString())));
        page_.element("p", lines.isEmpty() ? toQt(Text::tr("No event is new, has grown or has fallen quiet."))
                                           : lines.join(u' '));
    }

    void addTrust() {
        QStringList lines{toQt(Text::tr("A program found all this in the messages, and nobody has verified it. Counts "
                                        "are of messages, not of people, and a pin marks a place that they name."))};
        if (situation_.sorting && situation_.sorting->accuracy())
            lines << toQt(trustIn(*situation_.sorting));
        if (redactor_.isOn())
            lines << toQt(Text::tr("Users' names and contact details are masked."));
        if (situation_.places.gazetteer)
            lines << toQt(Text::tr("Places: GeoNames (CC BY 4.0). Outlines: Natural Earth."));
        page_.element("h3", toQt(Text::tr("How far to trust it")));
        page_.element("p", lines.join(u' '));
    }

    const Situation& situation_;
    Redactor redactor_;
    ReportDocument page_;
    std::span<const EventCard> top_;
    std::vector<int> rows_;
    std::optional<std::pair<double, double>> period_;
};

} // namespace

void writeBrief(const Situation& situation, UserNames names, const QString& path, const Job& job) {
    BriefWriter(situation, names, path, job).write();
}

} // namespace mps
