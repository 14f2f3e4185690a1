#include "core/inspection/shapley.h"

#include "core/base/random.h"

#include <algorithm>
#include <numeric>

namespace mps {

std::vector<double> shapleyValues(size_t players, const std::function<double(const std::vector<bool>&)>& worth) {
    constexpr size_t ordersAtMost = 24;
    const size_t orders = std::min(2 * players, ordersAtMost);
    std::vector<size_t> order(players);
    std::iota(order.begin(), order.end(), 0);
    Random(0).shuffle(order);
    std::vector<double> values(players);
    const double ofNone = worth(std::vector<bool>(players));
    // Each player comes first and last equally often, and each order is also taken backwards.
    for (size_t turn = 0; turn < orders; ++turn) {
        std::vector<bool> isIn(players);
        double before = ofNone;
        for (const size_t player : order) {
            isIn[player] = true;
            const double after = worth(isIn);
            values[player] += (after - std::exchange(before, after)) / static_cast<double>(orders);
        }
        std::ranges::reverse(order);
        if (turn % 2 == 1)
            std::ranges::rotate(order, order.begin() + 1);
    }
    return values;
}

} // namespace mps
