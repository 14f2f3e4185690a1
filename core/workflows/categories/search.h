#pragma once

#include "core/inspection/row_search.h"
#include "core/workflows/categories/message_index.h"

namespace mps {

struct Hit {
    int row = 0;
    float score = 0;
    bool isExact = false; ///< It has all the query's words.
};

/// Best first. Each has the query's quoted phrases, #tags and @names, and passes its filters. They are all those that
/// have its other words too, and the `count` that come closest in meaning. Further copies of a text come last.
/// Without an index, they are the former alone.
std::vector<Hit> searchMessages(const MessageIndex* index, RowSearch& exact, const RowQuery& query, size_t count,
                                const Job& job);

/// The query that finds more messages like this one.
std::string queryLike(std::string_view message);

} // namespace mps
