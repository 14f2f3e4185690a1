#include "core/import/relabelling.h"

#include "core/data/folding.h"
#include "core/import/cell_values.h"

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

} // namespace mps
