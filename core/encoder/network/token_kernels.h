#pragma once

#include <cstdint>
#include <span>

namespace mps {

// The parts of a transformer between its products, on one thread of the CPU. Rows are tokens.

struct RowNorm {
    const float* gain;
    const float* bias;
    int64_t width;
    float stabiliser;
};

/// state ← LayerNorm(state + added).
void addAndNormalise(float* state, const float* added, int64_t rows, RowNorm norm);

/// To within 0.0005.
void applyGelu(std::span<float> values);

/// The width of a head must be a multiple of this.
constexpr int64_t headWidthStep = 8;

/// Self-attention within one text. A row of `projected` has the queries, the keys and the values of all heads.
void attend(const float* projected, int64_t tokens, int64_t width, int64_t headCount, float* attended);

} // namespace mps
