#pragma once

#include "core/io/formats/header_search.h"
#include "core/io/unpack.h"

namespace mps {

/// The fields of a structure become columns such as user.name, and a list becomes a JSON array.
Table readParquet(const InputFile& file, const ReadOptions& options, const Job& job);

} // namespace mps
