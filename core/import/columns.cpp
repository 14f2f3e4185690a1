#include "core/import/columns.h"

#include "core/base/errors.h"
#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/io/formats/header_search.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace mps {
namespace {

/// Literals at the even places and columns at the odd ones.
std::vector<std::string> piecesOf(const std::string& source) {
    static const QRegularExpression braces(QStringLiteral("[{}]"));
    std::vector<std::string> pieces;
    for (const QString& piece : QString::fromStdString(source).split(braces))
        pieces.push_back(piece.toStdString());
    return pieces.size() >= 3 && pieces.size() % 2 == 1 ? pieces : std::vector<std::string>{"", source, ""};
}

/// {?a} and {!a} write nothing, but ask that the column is filled, or empty.
bool isCondition(const std::string& piece) {
    return piece.starts_with('?') || piece.starts_with('!');
}

} // namespace

std::vector<std::string> columnsIn(const std::string& source) {
    const std::vector<std::string> pieces = piecesOf(source);
    std::vector<std::string> columns;
    for (size_t i = 1; i < pieces.size(); i += 2)
        columns.push_back(pieces[i].substr(isCondition(pieces[i]) && pieces[i] != source ? 1 : 0));
    return columns;
}

Roles withChoices(Roles roles, const Roles& choices, const Cells& header, TableKind kind) {
    const auto isHere = [&](const std::string& source) {
        return findColumn(header, source) || findColumn(header, columnsIn(source).front());
    };
    Roles chosen;
    for (const auto& [role, sources] : choices)
        if (std::ranges::count(infoOf(role).kinds, kind) > 0 &&
            (sources.empty() || std::ranges::any_of(sources, isHere)))
            chosen[role] = sources;
    const auto takeOut = [&](Roles& from, const std::string& source) {
        const std::optional<size_t> column = findColumn(header, source);
        for (auto& entry : from)
            std::erase_if(entry.second, [&](const std::string& other) {
                return column && (findColumn(header, other) == column ||
                                  std::ranges::any_of(columnsIn(other), [&](const std::string& name) {
                                      return findColumn(header, name) == column;
                                  }));
            });
    };
    for (const auto& entry : chosen)
        for (const std::string& source : entry.second)
            takeOut(roles, source);
    for (const auto& [role, sources] : chosen)
        roles[role] = sources;
    const std::vector<std::string> labels = roles[Role::Label];
    for (const std::string& source : labels)
        takeOut(roles, source);
    roles[Role::Label] = labels;
    std::erase_if(roles, [](const auto& entry) { return entry.second.empty(); });
    return roles;
}

Columns::Columns(const Cells& header, const Roles& roles, std::vector<std::string> blanks)
    : blanks_(std::move(blanks)) {
    for (const auto& [role, texts] : roles)
        for (const std::string& text : texts)
            if (std::optional<Source> source = sourceOf(header, text))
                sources_.at(static_cast<size_t>(role)).push_back(std::move(*source));
}

std::optional<Columns::Source> Columns::sourceOf(const Cells& header, const std::string& text) {
    const std::vector<std::string> pieces = std::ranges::count(header, text) > 0 ? Cells{"", text, ""} : piecesOf(text);
    Source source{.literals = {pieces[0]}};
    for (size_t i = 1; i < pieces.size(); i += 2) {
        const bool isAsked = isCondition(pieces[i]) && pieces[i] != text;
        const std::optional<size_t> column = findColumn(header, pieces[i].substr(isAsked ? 1 : 0));
        if (!column && (!isAsked || pieces[i][0] != '!'))
            return std::nullopt;
        if (!isAsked) {
            source.columns.push_back(*column);
            source.literals.emplace_back();
        } else if (column) {
            source.conditions.emplace_back(*column, pieces[i][0] == '?');
        }
        source.literals.back() += pieces[i + 1];
    }
    return source.columns.empty() ? std::nullopt : std::optional(source);
}

bool Columns::applies(const Source& source, const TableRow& row, Role role) const {
    return std::ranges::all_of(source.conditions, [&](const auto& condition) {
        return isEmpty(row[condition.first], role) != condition.second;
    });
}

bool Columns::isEmpty(std::string_view cell, Role role) const {
    return (role == Role::Text || role == Role::Name ? cell.empty() : isMissing(cell)) ||
           std::ranges::count(blanks_, cell) > 0;
}

std::string Columns::value(const TableRow& row, Role role) const {
    std::string buffer;
    return std::string(value(row, role, buffer));
}

std::string_view Columns::value(const TableRow& row, Role role, std::string& buffer) const {
    for (const Source& source : sourcesOf(role)) {
        if (std::ranges::any_of(source.columns, [&](size_t column) { return isEmpty(row[column], role); }) ||
            !applies(source, row, role))
            continue;
        if (source.isPlain())
            return row[source.columns.front()];
        buffer = source.literals.front();
        for (size_t i = 0; i < source.columns.size(); ++i)
            buffer.append(row[source.columns[i]]).append(source.literals[i + 1]);
        return buffer;
    }
    return {};
}

std::string Columns::cell(const TableRow& row, Role role) const {
    if (has(role))
        for (const Source& source : sourcesOf(role))
            if (source.isPlain() && !isEmpty(row[source.columns.front()], role))
                return std::string(row[source.columns.front()]);
    return {};
}

std::vector<std::string> Columns::items(const TableRow& row, Role role, const std::string& separators) const {
    if (!has(role))
        return {};
    if (const std::vector<Source>& own = sourcesOf(role); own.size() == 1 && own[0].isPlain() && blanks_.empty())
        if (Cells items = splitList(row[own[0].columns[0]], separators); items.size() <= 1)
            return items;
    Cells items;
    for (const Source& source : sourcesOf(role))
        for (const std::string& item : splitList(row[source.columns.front()], separators))
            if (!isEmpty(item, role) && applies(source, row, role))
                items.push_back(source.literals.front() + item + source.literals.back());
    return items.size() > 1 ? NameIndex(items).names() : items;
}

std::optional<size_t> Columns::plainColumnOf(Role role) const {
    if (!has(role) || !sourcesOf(role).front().isPlain())
        return std::nullopt;
    return sourcesOf(role).front().columns.front();
}

std::vector<size_t> Columns::numbersOf(Role role) const {
    std::vector<size_t> numbers;
    if (has(role))
        for (const Source& source : sourcesOf(role))
            numbers.insert(numbers.end(), source.columns.begin(), source.columns.end());
    return numbers;
}

Condition::Condition(const std::string& text) : text_(text) {
    static const QRegularExpression form(QStringLiteral(R"(^\s*((?:[^=\[]|\[[^\]]*\])+?)\s*(!?)==?(.*)$)"));
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    if (!match.hasMatch())
        throw InputError(
            Text::tr("{0} is not a condition. Write COLUMN=VALUE or COLUMN!=VALUE.").with(quotedExcerpt(text)));
    column_ = match.captured(1).toStdString();
    isNegated_ = match.capturedLength(2) > 0;
    for (const QString& value : match.captured(3).split(u'|'))
        values_.push_back(fold(cleanIdentifier(value.trimmed().toStdString())));
}

bool Condition::holds(const TableRow& row) const {
    return (std::ranges::count(values_, number_ ? fold(cleanIdentifier(row[*number_])) : "") > 0) != isNegated_;
}

} // namespace mps
