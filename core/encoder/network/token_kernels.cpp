#include "core/encoder/network/token_kernels.h"

#include "core/compute/simd.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mps {
namespace {

/// Attention takes this many queries side by side, so that no sum runs across a vector.
constexpr int64_t queriesAtOnce = 16;
constexpr float log2OfE = std::numbers::log2e_v<float>;

/// To six digits, in a form that vectorises.
inline float powerOfTwo(float exponent) {
    const float bounded = exponent < -100 ? -100 : exponent > 100 ? 100 : exponent;
    const float shifted = bounded + 0x1.8p23F; // The nearest integer is now in the low bits.
    const float rest = (bounded - (shifted - 0x1.8p23F)) / log2OfE;
    const float series = 1 + rest * (1 + rest * (0.5F + rest * (0.16666667F + rest * (0.04187F + rest * 0.00836F))));
    return std::bit_cast<float>(std::bit_cast<uint32_t>(series) + (std::bit_cast<uint32_t>(shifted) << 23U));
}

struct alignas(cacheLineBytes) ByQuery : std::array<float, queriesAtOnce> {};

/// sums[i] = Σ terms[step] · factors[offsets[i] + step · alongStride], for all offsets at once.
inline void weighTerms(const ByQuery* terms, int64_t steps, const float* factors, int64_t alongStride,
                       const std::array<int64_t, headWidthStep>& offsets, ByQuery* __restrict sums) {
    using Lanes = float __attribute__((vector_size(sizeof(ByQuery))));
    Lanes own[headWidthStep]{}; // NOLINT(modernize-avoid-c-arrays): std::array drops a vector type's attributes.
    for (int64_t step = 0; step < steps; ++step, factors += alongStride) {
        Lanes term;
        std::memcpy(&term, terms + step, sizeof term);
#pragma GCC unroll 8
        for (int64_t i = 0; i < headWidthStep; ++i)
            own[i] += term * factors[offsets[i]];
    }
    std::memcpy(static_cast<void*>(sums), own, sizeof own);
}

/// Leaves the powers of two, and returns the inverse of their sum.
inline ByQuery softmaxDown(std::span<ByQuery> scores) {
    ByQuery most = scores.front();
    for (const ByQuery& score : scores)
#pragma omp simd
        for (int64_t lane = 0; lane < queriesAtOnce; ++lane)
            most[lane] = score[lane] > most[lane] ? score[lane] : most[lane];
    ByQuery total{};
    for (ByQuery& score : scores)
#pragma omp simd
        for (int64_t lane = 0; lane < queriesAtOnce; ++lane)
            total[lane] += score[lane] = powerOfTwo(score[lane] - most[lane]);
    for (float& value : total)
        value = 1 / value;
    return total;
}

} // namespace

MPS_VECTORISED void addAndNormalise(float* state, const float* added, int64_t rows, const RowNorm norm) {
    const int64_t width = norm.width;
    for (int64_t row = 0; row < rows; ++row, state += width, added += width) {
#pragma omp simd
        for (int64_t i = 0; i < width; ++i)
            state[i] += added[i];
        const float mean = sumOver(width, [state](int64_t i) { return state[i]; }) / static_cast<float>(width);
        const float squares = sumOver(width, [=](int64_t i) { return (state[i] - mean) * (state[i] - mean); });
        const float scale = 1 / std::sqrt(squares / static_cast<float>(width) + norm.stabiliser);
#pragma omp simd
        for (int64_t i = 0; i < width; ++i)
            state[i] = (state[i] - mean) * scale * norm.gain[i] + norm.bias[i];
    }
}

MPS_VECTORISED void applyGelu(std::span<float> values) {
#pragma omp simd
    for (size_t i = 0; i < values.size(); ++i) { // NOLINT(modernize-loop-convert)
        const float x = values[i];
        values[i] = x / (1 + powerOfTwo(x * (-1.5957691F * log2OfE - 0.0713548F * log2OfE * x * x)));
    }
}

MPS_VECTORISED void attend(const float* projected, int64_t tokens, int64_t width, int64_t headCount, float* attended) {
    const int64_t headWidth = width / headCount;
    const int64_t stride = 3 * width;
    const float scale = log2OfE / std::sqrt(static_cast<float>(headWidth));
    std::vector<ByQuery> own(headWidth);
    std::vector<ByQuery> scores(tokens + headWidthStep);
    std::array<int64_t, headWidthStep> offsets{};
    for (int64_t first = 0; first < tokens; first += queriesAtOnce) {
        const int64_t count = std::min(queriesAtOnce, tokens - first);
        for (int64_t head = 0; head < width; head += headWidth) {
            for (int64_t query = 0; query < count; ++query)
                for (int64_t i = 0; i < headWidth; ++i)
                    own[i][query] = scale * projected[(first + query) * stride + head + i];
            for (int64_t key = 0; key < tokens; key += headWidthStep) {
                for (int64_t i = 0; i < headWidthStep; ++i)
                    offsets[i] = std::min(key + i, tokens - 1) * stride;
                weighTerms(own.data(), headWidth, projected + width + head, 1, offsets, &scores[key]);
            }
            const ByQuery share = softmaxDown(std::span(scores).first(tokens));
            for (int64_t i = 0; i < headWidth; i += headWidthStep)
                weighTerms(scores.data(), tokens, projected + 2 * width + head + i, stride, {0, 1, 2, 3, 4, 5, 6, 7},
                           &own[i]);
            for (int64_t query = 0; query < count; ++query)
                for (int64_t i = 0; i < headWidth; ++i)
                    attended[(first + query) * width + head + i] = share[query] * own[i][query];
        }
    }
}

} // namespace mps
