#include "core/import/message_reader.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/message_table.h"
#include "core/import/role_guess.h"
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
    for (const TableRow row : table.rows(linesTried))
        lines[row.line()] = join(row.cells(), ",");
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
        std::string buffer;
        size_t rowCount = 0;
        for (size_t table = 0; table < tables.size(); ++table) {
            rowCount += tables[table].table.size();
            for (const TableRow row : tables[table].table.rows()) {
                roundedIds_.see(columns_[table].value(row, Role::Id, buffer));
                roundedUsers_.see(columns_[table].value(row, Role::User, buffer));
            }
        }
        rows_.reserve(rowCount);
        ids_.reserve(rowCount);
        for (size_t table = 0; table < tables.size(); ++table)
            addRows(tables[table], columns_[table]);
        std::erase_if(rows_, [](const SourceRow& row) { return !row.source; });
        ids_ = {};
        report_.imported = std::ssize(rows_);
        if (rows_.empty())
            return;
        dataset_.messages = tableOfMessages(rows_, roundedIds_, roundedUsers_, options_, report_, job_);
        readLabels(rows_, [this](size_t row) { return trustedId(rows_[row]); }, options_, dataset_, job_);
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
                std::ranges::find_if(posts, [&](const Condition& post) { return !post.holds(row.row); });
            if (failed != posts.end()) {
                row.skip(report_, Text::tr("it is not a post").note());
            } else if (withdrawal && withdrawal->holds(row.row)) {
                withdraw(trustedId(row), Text::tr("it was deleted later").note());
                row.skip(report_, Text::tr("it is a deletion").note());
            } else if (!row.hasText()) {
                row.skip(report_, columns.has(Role::Text) ? Text::tr("it has no text").note()
                                                          : Text::tr("its table has no text column").note());
            } else {
                if (revision && revision->holds(row.row))
                    withdraw(trustedId(row), Text::tr("it was edited later").note());
                addUnlessRepeated(row);
            }
        }
    }

    void withdraw(const std::string& id, const Note& reason) {
        const int number = ids_.find(id);
        for (int place = number < 0 ? -1 : std::exchange(lastWithId_[number], -1); place >= 0;
             place = earlierWithId_[place])
            std::exchange(rows_[place], {}).skip(report_, reason);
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
        int before = -1;
        if (const std::string id = trustedId(row); !id.empty()) {
            const int number = ids_.add(id);
            lastWithId_.resize(ids_.size(), -1);
            int place = lastWithId_[number];
            // A column of few values may be taken for the id by mistake.
            for (int tries = 0; place >= 0 && tries < 100; place = earlierWithId_[place], ++tries) {
                if (const SourceRow& earlier = rows_[place]; areSame(earlier, row)) {
                    row.skip(report_, earlier.source == row.source
                                          ? Text::tr("it repeats line {0}").note(earlier.row.line())
                                          : Text::tr("it repeats line {0} of {1}")
                                                .note(earlier.row.line(), earlier.source->table.file));
                    return;
                }
            }
            if (place < 0)
                before = std::exchange(lastWithId_[number], static_cast<int>(rows_.size()));
        }
        rows_.push_back(row);
        earlierWithId_.push_back(before);
    }

    const ImportOptions& options_;
    Dataset& dataset_;
    ImportReport& report_;
    const Job& job_;
    std::deque<Columns> columns_;
    RoundedIds roundedIds_;
    RoundedIds roundedUsers_;
    std::vector<SourceRow> rows_;
    // The rows with one id form a chain, from the last to the first.
    NameIndex ids_;
    std::vector<int> lastWithId_;
    std::vector<int> earlierWithId_;
};

} // namespace

void readMessages(const std::vector<SourceTable>& tables, const ImportOptions& options, Dataset& dataset,
                  const Job& job) {
    MessageReader(options, dataset, job).read(tables);
}

} // namespace mps
