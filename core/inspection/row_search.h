#pragma once

#include "core/base/job.h"
#include "core/data/dataset.h"

#include <mutex>

namespace mps {

struct RowQuery {
    std::string words; ///< All must occur, in any letter case. Quotation marks keep a phrase together.

    std::shared_ptr<const std::vector<int>> among; ///< Null for all rows.
};

/// The quoted phrases, #tags and @names among a query's words.
std::string exactPartOf(const std::string& words);

/// Finds messages by their text, author or id, or a graph's target nodes by their names. Threads may share it.
class RowSearch {
public:
    explicit RowSearch(std::shared_ptr<const Dataset> dataset) : dataset_(std::move(dataset)) {}

    std::vector<int> find(const RowQuery& query, const Job& job);

private:
    /// Made at the first search for words.
    const std::vector<std::string>& foldedRows(const Job& job);

    std::shared_ptr<const Dataset> dataset_;
    std::mutex mutex_;
    std::vector<std::string> folded_;
};

/// Messages counted in equal steps of a round length.
struct Timeline {
    double start = 0;
    double step = 0;
    std::vector<int> counts; ///< Empty where no row has a time.
};

Timeline timelineOf(const Messages& messages, const std::vector<int>& rows, int stepsAtMost);

} // namespace mps
