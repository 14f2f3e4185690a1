#pragma once

#include "core/import/column_roles.h"

namespace mps {

/// The columns that a column's name or a template, such as "{date} {time}", reads.
std::vector<std::string> columnsIn(const std::string& source);

/// `roles` with the user's choices in place of the guesses. A chosen column loses its guessed roles, so a label never
/// feeds the model as well.
Roles withChoices(Roles roles, const Roles& choices, const Cells& header, TableKind kind);

/// Reads the value of each role from the rows of one table.
class Columns {
public:
    /// `blanks` are values that mean "nothing".
    Columns(const Cells& header, const Roles& roles, std::vector<std::string> blanks = {});

    [[nodiscard]] bool has(Role role) const { return !sourcesOf(role).empty(); }
    /// From the role's first source that is filled.
    [[nodiscard]] std::string value(const TableRow& row, Role role) const;
    /// The same without a copy, unless it has to be put together in `buffer`.
    [[nodiscard]] std::string_view value(const TableRow& row, Role role, std::string& buffer) const;
    /// Whether all its sources are columns as they stand.
    [[nodiscard]] bool isPlain(Role role) const { return std::ranges::all_of(sourcesOf(role), &Source::isPlain); }
    /// From the first that is filled and is a column as it stands, and no template.
    [[nodiscard]] std::string cell(const TableRow& row, Role role) const;
    /// The items of all its sources, each once.
    [[nodiscard]] std::vector<std::string> items(const TableRow& row, Role role, const std::string& separators) const;
    [[nodiscard]] std::vector<size_t> numbersOf(Role role) const;
    /// The role's first source, where that is a column as it stands.
    [[nodiscard]] std::optional<size_t> plainColumnOf(Role role) const;

private:
    /// The literals stand before, between and after the columns.
    struct Source {
        std::vector<size_t> columns;
        std::vector<std::string> literals;
        /// Columns that must be filled, or else empty, for the source to count.
        std::vector<std::pair<size_t, bool>> conditions;
        [[nodiscard]] bool isPlain() const {
            return literals.size() == 2 && literals[0].empty() && literals[1].empty() && conditions.empty();
        }
    };

    static std::optional<Source> sourceOf(const Cells& header, const std::string& text);
    [[nodiscard]] bool isEmpty(std::string_view cell, Role role) const;
    [[nodiscard]] bool applies(const Source& source, const TableRow& row, Role role) const;
    [[nodiscard]] const std::vector<Source>& sourcesOf(Role role) const {
        return sources_.at(static_cast<size_t>(role));
    }

    std::array<std::vector<Source>, roleCount> sources_;
    std::vector<std::string> blanks_;
};

/// COLUMN=VALUE or COLUMN!=VALUE, with other values after a |. Letter case does not matter.
class Condition {
public:
    /// Throws InputError where the text is no condition.
    explicit Condition(const std::string& text);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::string& column() const { return column_; }
    /// A table without the column counts as having it empty.
    void bind(const Cells& header) { number_ = findColumn(header, column_); }
    [[nodiscard]] bool holds(const TableRow& row) const;

private:
    std::string text_;
    std::string column_;
    std::vector<std::string> values_;
    bool isNegated_ = false;
    std::optional<size_t> number_;
};

} // namespace mps
