#pragma once

#include "core/data/graph/matrix.h"

#include <QByteArray>

namespace mps {

/// As a NumPy file of float32.
QByteArray toNpy(const DenseMatrix& matrix);

} // namespace mps
