#pragma once

#include "core/data/graph/labels.h"
#include "core/io/hgb/reader.h"
#include "core/io/input.h"

#include <QString>

namespace mps {

/// Reads a folder or a zip archive in the HGB layout, with the names of its info.dat.
LabelledGraph readHgb(const Input& input, const Job& job);

/// Writes a new folder in the HGB layout. Validation rows go into label.dat, as the layout has no file for them.
/// Throws InputError where the folder exists and is not empty.
void writeHgb(const QString& folder, const Graph& graph, const Labels& labels, const Split& split, const Job& job);

} // namespace mps
