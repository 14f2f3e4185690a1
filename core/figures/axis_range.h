#pragma once

namespace mps {

/// A range that starts and ends on a tick, with ticks 1, 2 or 5 times a power of ten apart.
struct AxisRange {
    double low = 0;
    double high = 1;
    double step = 0.2;

    /// Covers `least` to `most` with at most about `intervals` steps, none shorter than `shortestStep`.
    static AxisRange covering(double least, double most, int intervals, double shortestStep);
    [[nodiscard]] int decimals() const;

    bool operator==(const AxisRange&) const = default;
};

} // namespace mps
