#include "core/data/dataset.h"

#include "core/data/graph/graph.h"

namespace mps {
namespace {

const std::string& cleanIdOf(const Dataset& dataset, size_t row) {
    return dataset.graph ? dataset.graph->nodeNames(dataset.graph->schema().target)[row] : dataset.messages[row].id;
}

} // namespace

const std::string& Dataset::idInFile(size_t row) const {
    return row < idsInFile.size() ? idsInFile[row] : cleanIdOf(*this, row);
}

std::optional<int> Dataset::rowWithId(const std::string& id) const {
    for (const bool isAsInFile : {true, false})
        for (size_t row = 0; row < labels.ofNode.size(); ++row)
            if ((isAsInFile ? idInFile(row) : cleanIdOf(*this, row)) == id)
                return static_cast<int>(row);
    return std::nullopt;
}

} // namespace mps
