#pragma once

#include "app/cli/command.h"
#include "core/workflows/links/pair_files.h"

namespace mps {

/// Absent for no files.
std::optional<GivenPairs> pairsIn(const QStringList& paths, const Job& job);

/// Writes the scores of the pairs, or without any the likeliest missing links, and tells of them. `json` is printed
/// with what there is to add.
void writeLinks(const std::vector<LinkModelPointer>& models, std::optional<GivenPairs> pairs, QJsonObject json,
                const Arguments& arguments, Console& console);

} // namespace mps
