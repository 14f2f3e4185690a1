#include "core/import/message_table.h"

#include "core/base/parallel.h"
#include "core/import/cell_values.h"
#include "core/import/message_times.h"

namespace mps {
namespace {

struct MessageFlaws {
    Flaw ids;
    Flaw users;
    Flaw locations;
};

std::optional<Location> readLocation(const SourceRow& row, Flaw& flaw) {
    if (!row.columns->has(Role::Longitude) && !row.columns->has(Role::Latitude) && !row.columns->has(Role::Coordinates))
        return std::nullopt;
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

std::string idAsSpelt(const SourceRow& row) {
    const std::string cell = row.columns->cell(row.row, Role::Id);
    return cell.empty() ? row.value(Role::Id) : cell;
}

/// An id that a format puts together, such as a chat's and a message's, stays only where it takes both to tell rows
/// apart.
bool needsWholeIds(const std::vector<SourceRow>& rows) {
    if (std::ranges::all_of(rows, [](const SourceRow& row) {
            return row.columns->isPlain(Role::Id) || idAsSpelt(row) == row.value(Role::Id);
        }))
        return false;
    NameIndex cells;
    NameIndex values;
    for (const SourceRow& row : rows) {
        cells.add(idAsSpelt(row));
        values.add(row.value(Role::Id));
    }
    return cells.size() < values.size();
}

/// All but those that the messages' own ids, times, authors and texts repeat.
std::vector<FileColumn> otherColumns(std::span<const SourceRow> rows, const std::vector<Role>& repeated) {
    const Table& table = rows.front().source->table;
    const Columns& columns = *rows.front().columns;
    std::vector<int> numbers;
    for (const SourceRow& row : rows)
        numbers.push_back(static_cast<int>(row.row.number));
    std::vector<FileColumn> others;
    NameIndex names;
    for (size_t column = 0; column < table.header.size(); ++column) {
        if (std::ranges::any_of(repeated, [&](Role role) { return columns.plainColumnOf(role) == column; }))
            continue;
        // What a format's paths have found is in the messages already.
        if (const auto& format = rows.front().source->format; format && !format->isUsers && !format->records.empty() &&
                                                              format->jsonLayout().takesPath(table.header[column]))
            continue;
        FileColumn& own = others.emplace_back(table.header[column], "", table.column(column, numbers));
        if (own.name.empty() || names.contains(own.name))
            own.name = formatted("{} ({})", own.name.empty() ? "column" : own.name, column + 1);
        names.add(own.name);
        for (const RoleInfo& info : allRoles())
            if (std::ranges::count(columns.numbersOf(info.role), column) > 0)
                own.role = info.name;
    }
    return others;
}

struct BatchMaker {
    const std::vector<SourceRow>& rows;
    const RoundedIds& roundedIds;
    const RoundedIds& roundedUsers;
    const MessageTimes& times;
    /// Among real ids, a row's number could be taken for one.
    bool hasNoIds =
        std::ranges::all_of(rows, [](const SourceRow& row) { return cleanIdentifier(row.value(Role::Id)).empty(); });
    bool keepsWholeIds = needsWholeIds(rows);

    Message messageOf(size_t number, MessageFlaws& flaws) const {
        const SourceRow& row = rows[number];
        Message message{.id = cleanIdentifier(row.value(Role::Id)),
                        .time = times.ofRow[number],
                        .user = cleanIdentifier(row.cleaned(Role::User)),
                        .text = row.cleaned(Role::Text),
                        .mentions = row.cleanedUsers(Role::Mentions, ",;| "),
                        .entities = row.columns->items(row.row, Role::Entities, ",;|"),
                        .place = row.cleaned(Role::Place),
                        .location = readLocation(row, flaws.locations),
                        .hashtags = row.columns->items(row.row, Role::Hashtags, ",;| "),
                        .people = row.cleanedUsers(Role::People, ";|")};
        message.hasMadeUpId = message.id.empty();
        if (message.hasMadeUpId)
            message.id = std::to_string(number + 1);
        else if (roundedIds.contains(message.id))
            flaws.ids.add(row, message.id);
        if (roundedUsers.contains(message.user))
            flaws.users.add(row, std::exchange(message.user, {}));
        std::erase_if(message.mentions, [&](const std::string& user) { return roundedUsers.contains(user); });
        return message;
    }

    BatchPointer batchOf(size_t first, size_t end, MessageFlaws& flaws, const Job& job) const {
        std::vector<Message> messages;
        Cells spelt;
        messages.reserve(end - first);
        for (size_t number = first; number < end; ++number) {
            job.throwIfStopped();
            messages.push_back(messageOf(number, flaws));
            spelt.push_back(hasNoIds        ? messages.back().id
                            : keepsWholeIds ? rows[number].value(Role::Id)
                                            : idAsSpelt(rows[number]));
        }
        std::vector repeated{Role::Id, Role::Text};
        if (times.areWhole)
            repeated.push_back(Role::Time);
        if (flaws.users.count == 0)
            repeated.push_back(Role::User);
        return MessageBatch::of(messages, spelt, otherColumns(std::span(rows).subspan(first, end - first), repeated));
    }
};

} // namespace

Messages tableOfMessages(const std::vector<SourceRow>& rows, const RoundedIds& roundedIds,
                         const RoundedIds& roundedUsers, const ImportOptions& options, ImportReport& report,
                         const Job& job) {
    ImportReport onTimes;
    const MessageTimes times = readTimes(rows, options, onTimes, job);
    const BatchMaker maker{rows, roundedIds, roundedUsers, times};
    std::vector<size_t> firsts;
    for (size_t row = 0; row < rows.size(); ++row)
        if (row == 0 || row - firsts.back() == MessageBatch::usualRows || rows[row].source != rows[row - 1].source)
            firsts.push_back(row);
    std::vector<BatchPointer> batches(firsts.size());
    std::vector<MessageFlaws> flaws(firsts.size());
    firsts.push_back(rows.size());
    forEachInParallel(std::ssize(batches), job, Text::tr("Reading messages"), [&](size_t batch) {
        batches[batch] = maker.batchOf(firsts[batch], firsts[batch + 1], flaws[batch], job);
    });
    for (const auto& [kind, what] :
         {std::pair{&MessageFlaws::ids,
                    Text::tr("Messages whose ids a spreadsheet has rounded, each of which is kept apart")},
          {&MessageFlaws::users, Text::tr("Authors left out because a spreadsheet has rounded their ids")},
          {&MessageFlaws::locations, Text::tr("Coordinates left out because they cannot be read")}}) {
        Flaw all;
        for (const MessageFlaws& own : flaws)
            all.add(own.*kind);
        all.note(report, what.note());
    }
    report.notes.insert(report.notes.end(), onTimes.notes.begin(), onTimes.notes.end());
    return Messages(batches);
}

} // namespace mps
