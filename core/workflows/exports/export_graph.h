#pragma once

#include "core/workflows/privacy.h"

namespace mps {

enum class GraphFormat : uint8_t { Hgb, Gexf, GraphMl };

void exportGraph(const PreparedPointer& data, const Split& split, GraphFormat format, UserNames names,
                 const QString& path, const Job& job);

} // namespace mps
