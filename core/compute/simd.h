#pragma once

#include "core/base/vectorised.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace mps {

constexpr int64_t cacheLineBytes = 64;

inline float widened(uint16_t bfloat16) {
    return std::bit_cast<float>(static_cast<uint32_t>(bfloat16) << 16U);
}

inline float widened(float value) {
    return value;
}

/// The rows of a float32 or bfloat16 matrix, which kernels read and write as float32.
struct RowAccess {
    void* data = nullptr;
    int64_t width = 0;
    int64_t stride = 0;
    bool isBFloat16 = false;

    /// Calls `use` with a pointer to the first row, of the type that the matrix has.
    template <typename Use>
    void typed(const Use& use) const {
        if (isBFloat16)
            use(static_cast<const uint16_t*>(data));
        else
            use(static_cast<const float*>(data));
    }

    void load(int64_t row, float* __restrict values) const {
        typed([&, count = width](const auto* first) {
            const auto* source = first + row * stride;
#pragma omp simd
            for (int64_t i = 0; i < count; ++i)
                values[i] = widened(source[i]);
        });
    }

    void addScaled(int64_t row, float scale, float* __restrict values) const {
        typed([&, count = width](const auto* first) {
            const auto* source = first + row * stride;
#pragma omp simd
            for (int64_t i = 0; i < count; ++i)
                values[i] += scale * widened(source[i]);
        });
    }

    void store(int64_t row, const float* __restrict values) const {
        const int64_t count = width;
        if (!isBFloat16) {
            std::memcpy(start(row), values, count * sizeof(float));
            return;
        }
        uint16_t* target = static_cast<uint16_t*>(data) + row * stride;
#pragma omp simd
        for (int64_t i = 0; i < count; ++i) {
            const auto bits = std::bit_cast<uint32_t>(values[i]);
            target[i] = static_cast<uint16_t>((bits + 0x7FFFU + ((bits >> 16U) & 1U)) >> 16U); // To nearest even.
        }
    }

    void clear(int64_t row) const { std::memset(start(row), 0, width * valueBytes()); }

    [[nodiscard]] RowAccess columns(int64_t first, int64_t count) const {
        return {static_cast<char*>(data) + first * valueBytes(), count, stride, isBFloat16};
    }

    /// Into the first cache. It does nothing without data, and no harm past the last row.
    void prefetch(int64_t row) const {
        for (int64_t byte = 0; byte < width * valueBytes(); byte += cacheLineBytes)
            __builtin_prefetch(start(row) + byte);
    }

    /// Into the second cache.
    void prefetchFar(int64_t row) const {
        for (int64_t byte = 0; byte < width * valueBytes(); byte += cacheLineBytes)
            __builtin_prefetch(start(row) + byte, 0, 2);
    }

private:
    [[nodiscard]] int64_t valueBytes() const { return isBFloat16 ? 2 : 4; }
    [[nodiscard]] char* start(int64_t row) const { return static_cast<char*>(data) + row * stride * valueBytes(); }
};

/// A kernel's own rows of float32, zero at first. Each starts a cache line, so that no vector straddles two.
class RowBuffers {
public:
    RowBuffers(int64_t count, int64_t width) : linesInRow_(width / lineValues + 1), lines_(count * linesInRow_) {}

    float* operator[](int64_t row) { return reinterpret_cast<float*>(lines_.data() + row * linesInRow_); }

private:
    static constexpr int64_t lineValues = cacheLineBytes / sizeof(float);
    struct alignas(cacheLineBytes) Line : std::array<float, lineValues> {};

    int64_t linesInRow_;
    std::vector<Line> lines_;
};

/// Σ term(i) for i below `count`. The lanes are added up as a tree, where the compiler's own reduction is a chain.
template <typename Term>
float sumOver(int64_t count, const Term& term) {
    constexpr int64_t laneCount = 16;
    std::array<float, laneCount> lanes{};
    int64_t first = 0;
    for (; first + laneCount <= count; first += laneCount) {
#pragma omp simd
        for (int64_t lane = 0; lane < laneCount; ++lane)
            lanes[lane] += term(first + lane);
    }
    float rest = 0;
    for (; first < count; ++first)
        rest += term(first);
    const auto four = [&](int lane) { return (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]); };
    return (four(0) + four(2)) + (four(1) + four(3)) + rest;
}

inline float sumOfSquares(const float* values, int64_t count) {
    return sumOver(count, [values](int64_t i) { return values[i] * values[i]; });
}

/// Does nothing without a mask.
inline void applyMask(const RowAccess& mask, int64_t row, float* __restrict values) {
    if (!mask.data)
        return;
    const float* factors = static_cast<const float*>(mask.data) + row * mask.stride;
    const int64_t count = mask.width;
#pragma omp simd
    for (int64_t i = 0; i < count; ++i)
        values[i] *= factors[i];
}

} // namespace mps
