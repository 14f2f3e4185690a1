#pragma once

#include "core/data/scheme.h"

namespace mps {

class Database;

// The scheme and the user's labels belong to a data set, and go with it. Call these inside a transaction.

Scheme loadScheme(Database& database, int64_t dataset);
void saveScheme(Database& database, int64_t dataset, const Scheme& scheme);

OwnLabels loadOwnLabels(Database& database, int64_t dataset);
/// The other rows keep the labels that they have now, whoever gave them.
void editOwnLabels(Database& database, int64_t dataset, const LabelEdits& edits);

} // namespace mps
