#pragma once

#include <arrow/result.h>

#include <stdexcept>

namespace mps {

/// Arrow returns its faults, and these throw them.
class ArrowFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void checked(const arrow::Status& status) {
    if (!status.ok())
        throw ArrowFault(status.message());
}

template <typename Value>
Value checked(arrow::Result<Value> result) {
    checked(result.status());
    return *std::move(result);
}

} // namespace mps
