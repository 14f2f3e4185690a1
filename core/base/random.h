#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

namespace mps {

/// SplitMix64. Its whole state is one number, and its draws do not depend on the standard library in use.
class Random {
public:
    explicit Random(uint64_t state) : state_(state) {}

    /// An independent generator for one use of a seed, so that uses do not disturb each other.
    static Random stream(uint64_t seed, uint64_t use) { return Random(Random(seed).next() ^ Random(~use).next()); }

    [[nodiscard]] uint64_t state() const { return state_; }

    uint64_t next() {
        uint64_t bits = (state_ += 0x9E3779B97F4A7C15ULL);
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
        return bits ^ (bits >> 31U);
    }

    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    int below(size_t limit) { return static_cast<int>(uniform() * static_cast<double>(limit)); }
    bool chance(double probability) { return uniform() < probability; }

    double normal() {
        const double radius = std::sqrt(-2 * std::log1p(-uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <typename T>
    void shuffle(std::vector<T>& values) {
        for (size_t count = values.size(); count > 1; --count)
            std::swap(values[count - 1], values[below(count)]);
    }

private:
    uint64_t state_;
};

} // namespace mps
