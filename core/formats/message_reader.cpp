#include "core/formats/message_reader.h"

#include "core/base/text.h"
#include "core/formats/cell_values.h"
#include "core/formats/column_roles.h"
#include "core/formats/csv_reader.h"
#include "core/formats/files.h"

#include <QFileInfo>

#include <cmath>

namespace mps {
namespace {

constexpr size_t longestTextBytes = 1'000'000;

int rateHeader(const std::vector<std::string>& cells) {
    const std::map<Role, size_t> roles = findRoles(cells);
    return roles.contains(Role::Text) ? static_cast<int>(roles.size()) : 0;
}

/// Rows with one kind of flaw, which are imported all the same.
struct Flaw {
    int count = 0;
    int64_t firstLine = 0;
    std::string firstValue;

    void add(int64_t line, const std::string& value) {
        if (count++ == 0)
            std::tie(firstLine, firstValue) = std::pair(line, quotedExcerpt(value));
    }
};

class MessageReader {
public:
    MessageReader(std::string name, Table table, const ImportOptions& options, const Job& job)
        : table_(std::move(table)), roles_(findRoles(table_.header)), options_(options), job_(job),
          dataset_{std::move(name)} {}

    Dataset read() {
        chooseColumns();
        skipRowsThatAreNoMessages();
        readMessages();
        readTimes();
        readLabels();
        readSplit();
        dataset_.report.imported = std::ssize(dataset_.messages);
        dataset_.report.skipped = std::move(table_.skipped);
        return std::move(dataset_);
    }

private:
    [[nodiscard]] const std::string& cell(const TableRow& row, Role role) const {
        static const std::string none;
        const auto column = roles_.find(role);
        return column == roles_.end() ? none : row.cells[column->second];
    }

    [[nodiscard]] std::string atLine(int64_t line, const std::string& cause) const {
        return Text::tr("{0}, line {1}: {2}").with(dataset_.name, line, cause);
    }

    void note(const Flaw& flaw, const std::string& what) {
        if (flaw.count > 0)
            dataset_.report.notes.push_back(Text::tr("{0}: {1}. The first is on line {2}: {3}.")
                                                .with(what, flaw.count, flaw.firstLine, flaw.firstValue));
    }

    void chooseColumns() {
        const std::string firstRow = quotedExcerpt(join(table_.header, ", "));
        if (!roles_.contains(Role::Text))
            throw InputError(Text::tr("{0} has no text column: its first row is {1}. Name the column that holds the "
                                      "messages “text”.")
                                 .with(dataset_.name, firstRow));
        if (options_.labelColumn.empty())
            return;
        const auto column = std::ranges::find(table_.header, columnKey(options_.labelColumn), columnKey);
        if (column == table_.header.end())
            throw InputError(Text::tr("{0} has no column {1} to take labels from: its header is {2}.")
                                 .with(dataset_.name, quotedExcerpt(options_.labelColumn), firstRow));
        roles_[Role::Label] = column - table_.header.begin();
    }

    void skipRowsThatAreNoMessages() {
        std::erase_if(table_.rows, [&](const TableRow& row) {
            const std::string& text = cell(row, Role::Text);
            if (text.size() > longestTextBytes)
                throw InputError(
                    atLine(row.line,
                           Text::tr("the text is longer than the limit of {0}.").with(formatBytes(longestTextBytes))));
            if (!text.empty() && row.cells != table_.header)
                return false;
            table_.skipped.push_back({row.line,
                                      text.empty() ? Text::tr("it has no text") : Text::tr("it repeats the header"),
                                      join(row.cells, ",")});
            return true;
        });
        std::ranges::sort(table_.skipped, {}, &SkippedRow::line);
        if (!table_.rows.empty())
            return;
        if (table_.skipped.empty())
            throw InputError(Text::tr("{0} has a header but no messages.").with(dataset_.name));
        throw InputError(
            atLine(table_.skipped.front().line,
                   Text::tr("{0}, and no other row is a message either.").with(table_.skipped.front().reason)));
    }

    void readMessages() {
        const std::string stage = Text::tr("Reading messages");
        Flaw ruinedUsers;
        Flaw badLocations;
        for (const TableRow& row : table_.rows) {
            job_.tick(stage, dataset_.messages.size(), table_.rows.size());
            Message message{.id = cleanIdentifier(cell(row, Role::Id)),
                            .user = cleanIdentifier(cell(row, Role::User)),
                            .text = cell(row, Role::Text),
                            .entities = splitList(cell(row, Role::Entities), ",;|"),
                            .place = isMissing(cell(row, Role::Place)) ? "" : cell(row, Role::Place),
                            .location = readLocation(row, badLocations)};
            if (message.id.empty())
                message.id = std::to_string(dataset_.messages.size() + 1);
            if (isRuinedIdentifier(message.user))
                ruinedUsers.add(row.line, std::exchange(message.user, {}));
            for (const Role role : {Role::Mentions, Role::RepliesTo, Role::Reposts})
                std::ranges::move(splitList(cell(row, role), ",;| "), std::back_inserter(message.mentions));
            std::erase_if(message.mentions, isRuinedIdentifier);
            dataset_.messages.push_back(std::move(message));
        }
        note(ruinedUsers, Text::tr("Authors left out because a spreadsheet has rounded their ids"));
        note(badLocations, Text::tr("Coordinates left out because they cannot be read"));
    }

    std::optional<Location> readLocation(const TableRow& row, Flaw& flaw) const {
        const std::string& north = cell(row, Role::Latitude);
        const std::string& east = cell(row, Role::Longitude);
        if (isMissing(north) && isMissing(east))
            return std::nullopt;
        const std::optional<double> latitude = readNumber(north);
        const std::optional<double> longitude = readNumber(east);
        if (latitude && longitude && std::abs(*latitude) <= 90 && std::abs(*longitude) <= 180)
            return Location{*latitude, *longitude};
        flaw.add(row.line, north + ", " + east);
        return std::nullopt;
    }

    [[nodiscard]] DateOrder dateOrderOf(const std::vector<TimeReadings>& readings) const {
        Flaw dayFirst;
        Flaw monthFirst;
        Flaw either;
        for (size_t i = 0; i < readings.size(); ++i) {
            if (readings[i].dayFirst == readings[i].monthFirst)
                continue;
            Flaw& kind = !readings[i].monthFirst ? dayFirst : !readings[i].dayFirst ? monthFirst : either;
            kind.add(table_.rows[i].line, cell(table_.rows[i], Role::Time));
        }
        if (dayFirst.count > 0 && monthFirst.count > 0)
            throw InputError(
                atLine(monthFirst.firstLine,
                       Text::tr("{0} has the month first, but {1} on line {2} has the day first. Write all "
                                "dates one way, best as 2024-03-31.")
                           .with(monthFirst.firstValue, dayFirst.firstValue, dayFirst.firstLine)));
        if (dayFirst.count + monthFirst.count == 0 && either.count > 0)
            throw AmbiguousDates(
                atLine(either.firstLine, Text::tr("{0} could have the day or the month first, and no other "
                                                  "date tells which.")
                                             .with(either.firstValue)));
        return monthFirst.count > 0 ? DateOrder::MonthFirst : DateOrder::DayFirst;
    }

    void readTimes() {
        const std::string stage = Text::tr("Reading times");
        std::vector<TimeReadings> readings;
        for (const TableRow& row : table_.rows) {
            job_.tick(stage, readings.size(), table_.rows.size());
            readings.push_back(isMissing(cell(row, Role::Time)) ? TimeReadings() : readTime(cell(row, Role::Time)));
        }
        const DateOrder order = options_.dateOrder == DateOrder::Unknown ? dateOrderOf(readings) : options_.dateOrder;
        Flaw unreadable;
        int readable = 0;
        for (size_t i = 0; i < readings.size(); ++i) {
            dataset_.messages[i].time = order == DateOrder::DayFirst ? readings[i].dayFirst : readings[i].monthFirst;
            if (dataset_.messages[i].time)
                ++readable;
            else if (const std::string& text = cell(table_.rows[i], Role::Time); !isMissing(text))
                unreadable.add(table_.rows[i].line, text);
        }
        if (unreadable.count > readable)
            throw InputError(
                atLine(unreadable.firstLine,
                       Text::tr("{0} cannot be read as a date. Write dates as 2024-03-31 14:05, or rename the "
                                "column {1} to leave time out.")
                           .with(unreadable.firstValue, quotedExcerpt(table_.header[roles_.at(Role::Time)]))));
        note(unreadable, Text::tr("Times left out because they cannot be read"));
    }

    void readLabels() {
        const std::string stage = Text::tr("Reading labels");
        std::vector<std::vector<std::string>> names;
        for (const TableRow& row : table_.rows) {
            job_.tick(stage, names.size(), table_.rows.size());
            names.push_back(splitList(cell(row, Role::Label), "|"));
        }
        dataset_.labels = labelsFromNames(names);
    }

    void readSplit() {
        std::vector<Part> parts;
        Flaw unplaced;
        for (const TableRow& row : table_.rows) {
            const std::optional<Part> part = readPart(cell(row, Role::Split));
            if (!part)
                throw InputError(atLine(row.line, Text::tr("the split is {0}, but must be train, validation or test.")
                                                      .with(quotedExcerpt(cell(row, Role::Split)))));
            // A file may mark only the rows that it holds out.
            if (*part == Part::None && !dataset_.labels.ofNode[parts.size()].empty())
                unplaced.add(row.line, cell(row, Role::Text));
            parts.push_back(*part);
        }
        if (std::ranges::count(parts, Part::None) == std::ssize(parts))
            return;
        std::ranges::replace(parts, Part::None, Part::Train);
        dataset_.labels.givenParts = std::move(parts);
        note(unplaced, Text::tr("Labelled rows that count as training rows because their split is empty"));
    }

    Table table_;
    std::map<Role, size_t> roles_;
    const ImportOptions& options_;
    const Job& job_;
    Dataset dataset_;
};

} // namespace

Dataset readMessages(const QString& path, const ImportOptions& options, const Job& job) {
    const std::string name = QFileInfo(path).fileName().toStdString();
    job.report(Text::tr("Reading {0}").with(name));
    return MessageReader(name, readCsv(readTextFile(path), name, rateHeader, job), options, job).read();
}

} // namespace mps
