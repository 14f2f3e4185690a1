#include "core/import/message_reader.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/message_times.h"
#include "core/import/role_guess.h"
#include "core/import/text_cleaning.h"
#include "core/io/formats/header_search.h"

#include <cmath>
#include <deque>
#include <unordered_map>

namespace mps {
namespace {

std::optional<Condition> boundCondition(const std::string& text, const Table& table) {
    if (text.empty())
        return std::nullopt;
    Condition condition(text);
    condition.bind(table.header);
    return condition;
}

std::optional<int64_t> lineOfLateHeader(const Table& table) {
    constexpr size_t linesTried = 20'000;
    std::map<int64_t, std::string> lines;
    for (const TableRow& row : table.rows | std::views::take(linesTried))
        lines[row.line] = join(row.cells, ",");
    for (const SkippedRow& row : table.skipped | std::views::take(linesTried))
        lines[row.line] = row.content;
    for (const auto& [line, content] : lines) {
        if (std::cmp_less_equal(line, linesSearchedForHeader))
            continue;
        const Roles roles = guessRoles(splitList(content, ",;\t|"), TableKind::MessageRows);
        if (roles.contains(Role::Text) && roles.size() > 1)
            return line;
    }
    return std::nullopt;
}

class MessageReader {
public:
    MessageReader(const ImportOptions& options, Dataset& dataset, const Job& job)
        : options_(options), dataset_(dataset), report_(dataset.report), job_(job) {}

    void read(const std::vector<SourceTable>& tables) {
        for (const SourceTable& source : tables)
            columns_.emplace_back(source.table.header, source.roles, source.format ? source.format->blanks : Cells());
        if (std::ranges::none_of(columns_, [](const Columns& columns) { return columns.has(Role::Text); }))
            failWithoutText(tables.front().table);
        for (size_t table = 0; table < tables.size(); ++table) {
            for (const TableRow& row : tables[table].table.rows) {
                roundedIds_.see(cleanIdentifier(columns_[table].value(row, Role::Id)));
                roundedUsers_.see(cleanIdentifier(columns_[table].value(row, Role::User)));
            }
        }
        for (size_t table = 0; table < tables.size(); ++table)
            addRows(tables[table], columns_[table]);
        std::erase_if(rows_, [](const SourceRow& row) { return !row.row; });
        readMessages();
    }

private:
    [[noreturn]] static void failWithoutText(const Table& table) {
        if (table.header.empty() && !table.skipped.empty())
            throw InputError(atLine(
                table.file, table.skipped.front().line,
                Text::tr("{0}, and no other row is a message either.").with(table.skipped.front().reason.shown())));
        if (const std::optional<int64_t> line = lineOfLateHeader(table))
            throw InputError(atLine(table.file, *line,
                                    Text::tr("this looks like the header, but a header must be within the first {0} "
                                             "lines. Delete the lines above it.")
                                        .with(linesSearchedForHeader)));
        const std::string likeliest = likeliestTextColumn(table);
        throw NoTextColumn(
            Text::tr("{0} has no text column: its columns are {1}. {2}")
                .with(table.file, quotedExcerpt(join(table.header, ", ")),
                      likeliest.empty()
                          ? std::string(Text::tr(
                                "Choose the column that holds the messages, or read the file as a wide table."))
                          : Text::tr("If {0} holds the messages, choose it as the text column.")
                                .with(quotedExcerpt(likeliest))));
    }

    /// Empty where there is none, or where it may stand for several messages.
    [[nodiscard]] std::string trustedId(const SourceRow& row) const {
        const std::string id = cleanIdentifier(row.value(Role::Id));
        return roundedIds_.contains(id) ? "" : id;
    }

    static std::string cleaned(const SourceRow& row, Role role) {
        // A table that someone made of posts has them as the platform escaped them.
        static const Cells usualSteps{"html-entities"};
        const std::optional<ImportProfile>& format = row.source->format;
        const std::string value = row.value(role);
        if (format && !(format->isUsers && format->cleaning.empty()))
            return cleanedText(value, format->cleaning);
        return value.find('&') == std::string::npos ? value : cleanedText(value, usualSteps);
    }

    void addRows(const SourceTable& source, const Columns& columns) {
        const ImportProfile format = source.format.value_or(ImportProfile());
        std::vector<Condition> posts;
        for (const std::string& text : format.posts)
            posts.emplace_back(text).bind(source.table.header);
        const std::optional<Condition> withdrawal = boundCondition(format.withdrawal, source.table);
        const std::optional<Condition> revision = boundCondition(format.revision, source.table);
        for (const SourceRow& row : wantedRows(source, columns, options_.conditions, report_)) {
            job_.throwIfStopped();
            const auto failed =
                std::ranges::find_if(posts, [&](const Condition& post) { return !post.holds(*row.row); });
            if (failed != posts.end()) {
                row.skip(report_, Text::tr("it is not a post").note());
            } else if (withdrawal && withdrawal->holds(*row.row)) {
                withdraw(trustedId(row), Text::tr("it was deleted later").note());
                row.skip(report_, Text::tr("it is a deletion").note());
            } else if (cleaned(row, Role::Text).empty()) {
                row.skip(report_, columns.has(Role::Text) ? Text::tr("it has no text").note()
                                                          : Text::tr("its table has no text column").note());
            } else {
                if (revision && revision->holds(*row.row))
                    withdraw(trustedId(row), Text::tr("it was edited later").note());
                addUnlessRepeated(row);
            }
        }
    }

    void withdraw(const std::string& id, const Note& reason) {
        for (auto [entry, end] = placesOfId_.equal_range(id); entry != end; ++entry)
            std::exchange(rows_[entry->second], {}).skip(report_, reason);
        placesOfId_.erase(id);
    }

    /// Files often number their rows from 1, so an id alone does not make two rows one.
    [[nodiscard]] bool areSame(const SourceRow& a, const SourceRow& b) const {
        if (options_.labelSource == LabelSource::FileName && a.source->table.stem != b.source->table.stem)
            return false;
        if (options_.labelSource == LabelSource::FolderName && a.source->table.folder != b.source->table.folder)
            return false;
        return std::ranges::all_of(std::array{Role::Text, Role::User, Role::Time, Role::Label},
                                   [&](Role role) { return a.value(role) == b.value(role); });
    }

    void addUnlessRepeated(const SourceRow& row) {
        if (std::string id = trustedId(row); !id.empty()) {
            auto [entry, end] = placesOfId_.equal_range(id);
            // A column of few values may be taken for the id by mistake.
            for (int tries = 0; entry != end && tries < 100; ++entry, ++tries) {
                if (const SourceRow& earlier = rows_[entry->second]; areSame(earlier, row)) {
                    row.skip(report_, earlier.source == row.source
                                          ? Text::tr("it repeats line {0}").note(earlier.row->line)
                                          : Text::tr("it repeats line {0} of {1}")
                                                .note(earlier.row->line, earlier.source->table.file));
                    return;
                }
            }
            if (entry == end)
                placesOfId_.emplace(std::move(id), rows_.size());
        }
        rows_.push_back(row);
    }

    void readMessages() {
        const std::string stage = Text::tr("Reading messages");
        Flaw ruinedIds;
        Flaw ruinedUsers;
        Flaw badLocations;
        std::vector<std::string> ids;
        for (const SourceRow& row : rows_) {
            job_.tick(stage, ids.size(), rows_.size());
            Message message{.id = cleanIdentifier(row.value(Role::Id)),
                            .user = cleanIdentifier(cleaned(row, Role::User)),
                            .text = cleaned(row, Role::Text),
                            .mentions = row.columns->items(*row.row, Role::Mentions, ",;| "),
                            .entities = row.columns->items(*row.row, Role::Entities, ",;|"),
                            .place = cleaned(row, Role::Place),
                            .location = readLocation(row, badLocations),
                            .hashtags = row.columns->items(*row.row, Role::Hashtags, ",;| "),
                            .people = row.columns->items(*row.row, Role::People, ";|")};
            ids.push_back(trustedId(row));
            message.hasMadeUpId = message.id.empty();
            if (message.hasMadeUpId)
                message.id = std::to_string(ids.size());
            else if (ids.back().empty())
                ruinedIds.add(row, message.id);
            if (roundedUsers_.contains(message.user))
                ruinedUsers.add(row, std::exchange(message.user, {}));
            std::erase_if(message.mentions, [&](const std::string& user) { return roundedUsers_.contains(user); });
            dataset_.messages.push_back(std::move(message));
        }
        ruinedIds.note(report_,
                       Text::tr("Messages whose ids a spreadsheet has rounded, each of which is kept apart").note());
        ruinedUsers.note(report_, Text::tr("Authors left out because a spreadsheet has rounded their ids").note());
        badLocations.note(report_, Text::tr("Coordinates left out because they cannot be read").note());
        report_.imported = std::ssize(rows_);
        if (rows_.empty())
            return;
        keepIdsAsSpelt();
        readTimes(rows_, options_, dataset_, job_);
        dataset_.labels = readLabels(rows_, ids, options_, report_, job_);
    }

    /// An id that a format puts together, such as a chat's and a message's, stays only where it takes both to tell rows
    /// apart.
    void keepIdsAsSpelt() {
        Cells cells;
        Cells values;
        // Among real ids, a row's number could be taken for one.
        const bool hasNoIds = std::ranges::all_of(dataset_.messages, &Message::hasMadeUpId);
        for (const SourceRow& row : rows_) {
            const Message& message = dataset_.messages[cells.size()];
            values.push_back(hasNoIds ? message.id : row.value(Role::Id));
            const std::string cell = row.columns->cell(*row.row, Role::Id);
            cells.push_back(cell.empty() ? values.back() : cell);
        }
        const auto distinct = [](const Cells& ids) { return std::unordered_set(ids.begin(), ids.end()).size(); };
        Cells& ids = cells != values && distinct(cells) < distinct(values) ? values : cells;
        if (!std::ranges::equal(ids, dataset_.messages, {}, {}, &Message::id))
            dataset_.idsInFile = std::move(ids);
    }

    static std::optional<Location> readLocation(const SourceRow& row, Flaw& flaw) {
        Cells pair{row.value(Role::Longitude), row.value(Role::Latitude)};
        if (pair[0].empty() && pair[1].empty())
            pair = splitList(row.value(Role::Coordinates), ",; ");
        if (pair.empty())
            return std::nullopt;
        const std::optional<double> longitude = readNumber(pair.front());
        const std::optional<double> latitude = readNumber(pair.back());
        if (pair.size() == 2 && latitude && longitude && std::abs(*latitude) <= 90 && std::abs(*longitude) <= 180)
            return Location{*latitude, *longitude};
        flaw.add(row, join(pair, ", "));
        return std::nullopt;
    }

    const ImportOptions& options_;
    Dataset& dataset_;
    ImportReport& report_;
    const Job& job_;
    std::deque<Columns> columns_;
    RoundedIds roundedIds_;
    RoundedIds roundedUsers_;
    std::vector<SourceRow> rows_;
    std::unordered_multimap<std::string, size_t> placesOfId_;
};

} // namespace

void readMessages(const std::vector<SourceTable>& tables, const ImportOptions& options, Dataset& dataset,
                  const Job& job) {
    MessageReader(options, dataset, job).read(tables);
}

} // namespace mps
