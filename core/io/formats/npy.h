#pragma once

#include "core/data/graph/matrix.h"

#include <QString>

namespace mps {

/// A NumPy array of one or two dimensions, in either order and byte order, of floats, integers or booleans.
/// Throws InputError for any other, and for a value that is not finite.
DenseMatrix readNpy(const QString& path);

/// As a NumPy file of float32.
QByteArray toNpy(const DenseMatrix& matrix);

} // namespace mps
