#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/labels.h"

#include <QString>

namespace mps {

enum class XmlGraphFormat : uint8_t { GraphMl, Gexf };

/// Nodes have their type, name, class and split, and links their relation and weight. A relation and its reverse are
/// written once. Features are left out. The file is replaced whole or not at all.
void writeXmlGraph(const QString& path, XmlGraphFormat format, const Graph& graph, const Labels& labels,
                   const Split& split, const Job& job);

} // namespace mps
