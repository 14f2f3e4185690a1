#pragma once

#include "core/io/graph_matrix.h"

namespace mps {

/// Says what each matrix of a .mat or .npz file is, by the names that graph libraries give theirs, and by its shape.
/// One that stays unknown is to be passed over. `labels` names the matrix that the user chose for those, if any.
void classifyMatrices(std::vector<GraphMatrix>& matrices, const std::string& labels);

/// Rows and columns.
std::pair<Eigen::Index, Eigen::Index> shapeOf(const GraphMatrix& matrix);

} // namespace mps
