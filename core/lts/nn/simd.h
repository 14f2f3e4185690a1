#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

/// Compiles a function once per generation of x86 vector instructions; the loader picks the best for this CPU.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define MPS_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define MPS_VECTORISED
#endif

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

} // namespace mps
