#pragma once

#include "core/data/graph/schema.h"

#include <QPointF>

namespace mps {

/// A place for each node type within the unit square. The best-connected type is the centre, and the others lie on
/// rings by their distance from it.
std::vector<QPointF> layOut(const Schema& schema);

} // namespace mps
