#pragma once

#include "tests/support/checks.h"

namespace mps {

/// The folder of the default encoder, which tests do not use unless they ask. Empty where it has not been fetched.
QString installedEncoder();

/// Writes a small BERT of one layer into the folder "encoder", and returns its path. Its vocabulary is [UNK], [CLS],
/// [SEP] and these pieces. Pieces that are joined by | get the same vector, and so mean the same.
QString writeEncoder(const Scratch& scratch, const QStringList& pieces, uint64_t seed = 1);

} // namespace mps
