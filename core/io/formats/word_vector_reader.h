#pragma once

#include "core/base/job.h"
#include "core/base/name_index.h"
#include "core/data/graph/matrix.h"

#include <QString>

namespace mps {

/// The vectors of `words` from a file in the text format of GloVe or fastText, a row each, and zeros for a word that
/// it lacks. Spellings compare as fold() has them, and the first in the file wins. The file is read line by line, so
/// its size has no limit. Throws InputError where it is malformed or has none of the words.
DenseMatrix readWordVectors(const QString& path, const NameIndex& words, const Job& job);

} // namespace mps
