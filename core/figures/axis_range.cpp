#include "core/figures/axis_range.h"

#include <algorithm>
#include <cmath>

namespace mps {

AxisRange AxisRange::covering(double least, double most, int intervals, double shortestStep) {
    constexpr double slack = 1e-9; // 0.3 / 0.1 is not quite 3.
    const double rough = std::max((most - least) / std::max(intervals, 1), shortestStep);
    const double power = std::pow(10, std::floor(std::log10(rough) + slack));
    const double leading = rough / power - slack;
    const double step = power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
    const double high = std::ceil(most / step - slack) * step;
    const double low = std::min(std::floor(least / step + slack) * step, high - step);
    return least >= 0 && low < 0 ? AxisRange{0, step, step} : AxisRange{low, high, step};
}

int AxisRange::decimals() const {
    return std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
}

} // namespace mps
