#pragma once

#include "core/base/random.h"
#include "core/base/vectorised.h"

#include <bit>
#include <cstdint>
#include <cstring>

namespace mps {

/// The rows of a float32 or bfloat16 matrix, which kernels read and write as float32.
struct RowAccess {
    void* data = nullptr;
    int64_t width = 0;
    int64_t stride = 0;
    bool isBFloat16 = false;

    void load(int64_t row, float* __restrict values) const {
        const int64_t count = width;
        if (!isBFloat16) {
            std::memcpy(values, static_cast<const float*>(data) + row * stride, count * sizeof(float));
            return;
        }
        const uint16_t* source = static_cast<const uint16_t*>(data) + row * stride;
#pragma omp simd
        for (int64_t i = 0; i < count; ++i)
            values[i] = std::bit_cast<float>(static_cast<uint32_t>(source[i]) << 16U);
    }

    void addScaled(int64_t row, float scale, float* __restrict values) const {
        const int64_t count = width;
        if (isBFloat16) {
            const uint16_t* source = static_cast<const uint16_t*>(data) + row * stride;
#pragma omp simd
            for (int64_t i = 0; i < count; ++i)
                values[i] += scale * std::bit_cast<float>(static_cast<uint32_t>(source[i]) << 16U);
        } else {
            const float* source = static_cast<const float*>(data) + row * stride;
#pragma omp simd
            for (int64_t i = 0; i < count; ++i)
                values[i] += scale * source[i];
        }
    }

    void clear(int64_t row) const {
        const int64_t size = isBFloat16 ? 2 : 4;
        std::memset(static_cast<char*>(data) + row * stride * size, 0, width * size);
    }

    [[nodiscard]] RowAccess columns(int64_t first, int64_t count) const {
        return {static_cast<char*>(data) + first * (isBFloat16 ? 2 : 4), count, stride, isBFloat16};
    }

    void prefetch(int64_t row) const {
        const int64_t size = isBFloat16 ? 2 : 4;
        for (int64_t byte = 0; byte < width * size; byte += 64)
            __builtin_prefetch(static_cast<const char*>(data) + row * stride * size + byte);
    }

    void store(int64_t row, const float* __restrict values) const {
        const int64_t count = width;
        if (!isBFloat16) {
            std::memcpy(static_cast<float*>(data) + row * stride, values, count * sizeof(float));
            return;
        }
        uint16_t* target = static_cast<uint16_t*>(data) + row * stride;
#pragma omp simd
        for (int64_t i = 0; i < count; ++i) {
            const auto bits = std::bit_cast<uint32_t>(values[i]);
            target[i] = static_cast<uint16_t>((bits + 0x7FFFU + ((bits >> 16U) & 1U)) >> 16U); // To nearest even.
        }
    }
};

inline float sumOfSquares(const float* values, int64_t count) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int64_t i = 0; i < count; ++i)
        sum += values[i] * values[i];
    return sum;
}

/// Dropout whose mask is a hash of the seed and the position, so that it needs no memory and no order.
class HashedDropout {
public:
    HashedDropout(double share, uint64_t seed)
        : seed_(seed), dropBelow_(static_cast<uint32_t>(share * 0x1p32)),
          keptScale_(static_cast<float>(1 / (1 - share))) {}

    void apply(int64_t row, float* values, int64_t width) const {
        if (dropBelow_ == 0)
            return;
        const auto key = static_cast<uint32_t>(Random::stream(seed_, row).next());
        const uint32_t dropBelow = dropBelow_;
        const float keptScale = keptScale_;
        const auto count = static_cast<uint32_t>(width);
#pragma omp simd
        for (uint32_t i = 0; i < count; ++i) {
            uint32_t bits = key + i * 0x9E3779B9U;
            bits = (bits ^ (bits >> 16U)) * 0x21F0AAADU;
            bits = (bits ^ (bits >> 15U)) * 0x735A2D97U;
            values[i] *= bits < dropBelow ? 0.0F : keptScale;
        }
    }

private:
    uint64_t seed_;
    uint32_t dropBelow_;
    float keptScale_;
};

} // namespace mps
