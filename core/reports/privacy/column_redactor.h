#pragma once

#include "core/reports/privacy/redactor.h"

namespace mps {

/// Decides what of one of a file's other columns may leave. Nothing is known of what such a column holds, so a value
/// stays only where it cannot single out a person. docs/exports.md gives the rules.
class ColumnRedactor {
public:
    /// The messages and the redactor must outlive it.
    ColumnRedactor(const Messages& messages, size_t column, const Redactor& redactor, const Job& job);

    /// Threads may share it.
    QJsonValue operator()(size_t row) const;

private:
    enum class Content : uint8_t { Degrees, Pointers, Prose, Other };

    const Messages* messages_;
    size_t column_;
    const Redactor* redactor_;
    Content content_ = Content::Other;
    NameIndex values_;
    std::vector<bool> isShared_;
};

} // namespace mps
