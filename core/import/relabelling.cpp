#include "core/import/relabelling.h"

#include "core/data/folding.h"
#include "core/import/cell_values.h"

#include <set>

namespace mps {

std::optional<size_t> fileColumnNamed(const Dataset& dataset, const std::string& name) {
    const std::vector<FileColumn>& columns = dataset.messages.fileColumns();
    const auto column = std::ranges::find(columns, fold(name), [](const FileColumn& own) { return fold(own.name); });
    return column == columns.end() ? std::nullopt : std::optional<size_t>(column - columns.begin());
}

Dataset withLabelsFrom(Dataset dataset, const std::string& column) {
    const std::optional<size_t> place = fileColumnNamed(dataset, column);
    LabelCollector labels;
    for (size_t row = 0; row < dataset.size(); ++row)
        labels.addRow(place ? splitList(cellOf(dataset.messages.cell(row, *place)), "|") : std::vector<std::string>());
    std::vector<Part> parts = std::move(dataset.labels.givenParts);
    dataset.labels = labels.finish();
    dataset.labels.givenParts = std::move(parts);
    dataset.labelColumn = place ? dataset.messages.fileColumns()[*place].name : column;
    return dataset;
}

std::vector<int> placesInInput(const Dataset& dataset) {
    std::vector<int> places = rowRange(0, dataset.size());
    if (std::ssize(dataset) != dataset.report.imported)
        return places;
    std::set<int64_t> skipped;
    for (const SkippedRow& row : dataset.report.skipped)
        skipped.insert(row.line - 1);
    for (int next = 0; int& place : places) {
        while (skipped.contains(next))
            ++next;
        place = next++;
    }
    return places;
}

Dataset withLabelsNamed(const Dataset& dataset, const std::vector<std::vector<std::string>>& names,
                        const std::string& column) {
    const int64_t expected =
        std::ssize(dataset) == dataset.report.imported ? dataset.report.read() : std::ssize(dataset);
    if (std::ssize(names) != expected)
        throw InputError(Text::tr("There are {0} labels for {1} rows.").with(names.size(), expected));
    LabelCollector collector;
    for (const int place : placesInInput(dataset))
        collector.addRow(names.at(place));
    Dataset labelled = dataset;
    labelled.labels = collector.finish();
    labelled.labels.givenParts = dataset.labels.givenParts;
    labelled.labelColumn = column;
    return labelled;
}

} // namespace mps
