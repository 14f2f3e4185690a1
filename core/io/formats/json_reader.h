#pragma once

#include "core/base/job.h"
#include "core/io/formats/header_search.h"

#include <QByteArray>
#include <QJsonValue>

namespace mps {

/// Where a file's rows are, and what to take from each besides its plain keys.
struct JsonLayout {
    std::vector<std::string> records; ///< The first of these paths that finds anything. With none, they are guessed.
    std::vector<std::string> columns;
    std::vector<std::string> joinedColumns; ///< Those of `columns` whose values are pieces of one text.
    bool takesNestedKeys = true;
};

/// Reads JSON Lines or one document. A line that is not JSON is skipped, with its reason. `layoutFor` is shown the
/// first documents.
Table readJson(const QByteArray& text, const std::string& fileName,
               const std::function<JsonLayout(const std::vector<QJsonValue>& first)>& layoutFor,
               const ReadOptions& options, const Job& job);

} // namespace mps
