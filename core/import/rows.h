#pragma once

#include "core/data/dataset.h"
#include "core/import/columns.h"
#include "core/import/source_tables.h"

namespace mps {

/// A row on its way to being imported.
struct SourceRow {
    const SourceTable* source = nullptr;
    const Columns* columns = nullptr;
    TableRow row;

    [[nodiscard]] std::string value(Role role) const { return columns->value(row, role); }
    /// Without what its exporter did to it.
    [[nodiscard]] std::string cleaned(Role role) const;
    [[nodiscard]] bool hasText() const;
    /// The same for the items of a list of users.
    [[nodiscard]] std::vector<std::string> cleanedUsers(Role role, const std::string& separators) const;
    /// “file, line 3: cause”.
    [[nodiscard]] std::string at(const std::string& cause) const {
        return atLine(source->table.file, row.line(), cause);
    }
    void skip(ImportReport& report, Note reason) const;
};

/// Rows with one kind of flaw, which are imported all the same.
struct Flaw {
    int count = 0;
    SourceRow first;
    std::string firstValue;

    void add(const SourceRow& row, std::string_view value);
    /// Those of later rows.
    void add(const Flaw& later);
    void note(ImportReport& report, const Note& what) const;
};

/// Tells the ids of one column that a spreadsheet has rounded: 9.06E+17, or 906000000000000000 where most of the
/// column's long ids end so.
class RoundedIds {
public:
    /// With or without its wrappers.
    void see(std::string_view cell);
    [[nodiscard]] bool contains(const std::string& id) const;

private:
    int64_t lead_ = 0; ///< Of the long ids that look rounded over those that do not.
};

/// The rows of a table that meet the user's conditions and do not repeat the header. The rest go into the report.
std::vector<SourceRow> wantedRows(const SourceTable& source, const Columns& columns,
                                  const std::vector<std::string>& conditions, ImportReport& report);

/// The labels that the options' label file gives to so many rows, by their ids. Throws InputError where it gives none.
Labels joinedLabels(size_t count, const std::function<std::string(size_t)>& idOf, const ImportOptions& options,
                    ImportReport& report, const Job& job);

/// Sets the classes and the split of the rows, from wherever the options say. `idOf` is empty for a row whose id
/// cannot be trusted.
void readLabels(const std::vector<SourceRow>& rows, const std::function<std::string(size_t)>& idOf,
                const ImportOptions& options, Dataset& dataset, const Job& job);

} // namespace mps
