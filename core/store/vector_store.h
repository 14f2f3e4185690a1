#pragma once

#include "core/data/keyed_rows.h"

namespace mps {

class Database;

// An encoder's vectors, by the keys of their texts. They belong to a data set, and go with it. `encoder` tells apart
// all that would give other vectors. Call these inside a transaction.

/// At least those with these keys that any data set has.
KeyedRows loadVectors(Database& database, const std::string& encoder, const std::vector<Key>& keys);
void addVectors(Database& database, int64_t dataset, const std::string& encoder, const KeyedRows& vectors);

} // namespace mps
