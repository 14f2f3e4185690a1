#pragma once

#include "core/base/archive.h"
#include "core/base/job.h"

namespace mps {

class Database;

// What took long to compute and can be computed again. Only the most recently used values are kept.

/// Empty where there is none.
Archive loadReusable(Database& database, const std::string& key);

/// Marks the value as used. `make` is called only where the workspace lacks it.
void keepReusable(Database& database, const std::string& key, const std::function<Archive()>& make, const Job& job);

} // namespace mps
