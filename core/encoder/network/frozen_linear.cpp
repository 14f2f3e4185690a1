#include "core/encoder/network/frozen_linear.h"

#include "core/compute/cpu_rows.h"
#include "core/compute/product.h"

#include <ATen/native/CPUBlas.h>

namespace mps {
namespace {

constexpr int64_t panelOutputs = 64;
constexpr int64_t tileRows = 48;
/// oneDNN compiles a kernel for each number of rows, and takes this many in one go.
constexpr int64_t rowStep = 6;

/// A row's values are least + step · byte.
struct RowScale {
    float least = 0;
    float step = 0;
};

MPS_VECTORISED RowScale roundToBytes(const float* values, int64_t count, uint8_t* __restrict bytes) {
    float least = 0;
    float most = 1e-20F;
#pragma omp simd reduction(min : least) reduction(max : most)
    for (int64_t i = 0; i < count; ++i) {
        least = values[i] < least ? values[i] : least;
        most = values[i] > most ? values[i] : most;
    }
    const float stepsPerUnit = UINT8_MAX / (most - least);
#pragma omp simd
    for (int64_t i = 0; i < count; ++i) // Adding 2²³ leaves the nearest integer in the low bits.
        bytes[i] = static_cast<uint8_t>(std::bit_cast<uint32_t>((values[i] - least) * stepsPerUnit + 0x1p23F));
    return {least, 1 / stepsPerUnit};
}

struct Panel {
    const float* steps;
    const float* sums;
    const float* bias;
};

MPS_VECTORISED void storePanel(const int32_t* products, std::span<const RowScale> rows, const Panel panel,
                               float* __restrict output, int64_t stride) {
    for (const RowScale row : rows) {
#pragma omp simd
        for (int64_t i = 0; i < panelOutputs; ++i)
            output[i] =
                static_cast<float>(products[i]) * row.step * panel.steps[i] + row.least * panel.sums[i] + panel.bias[i];
        products += panelOutputs;
        output += stride;
    }
}

} // namespace

FrozenLinear::FrozenLinear(const Affine& map, bool mayRound) : inputs_(map.weight.size(1)), bias_(map.bias) {
    if (!mayRound || !cpuMultipliesBytes() || inputs_ % panelOutputs != 0 || outputs() % panelOutputs != 0) {
        const bool isNarrow = mayRound && cpuProducts() != CpuProducts::Float32;
        weights_ = map.weight.t().to(isNarrow ? at::kBFloat16 : at::kFloat).contiguous();
        return;
    }
    steps_ = map.weight.abs().amax(1).clamp_min(1e-20) / INT8_MAX;
    const Tensor bytes = (map.weight / steps_.unsqueeze(1)).round();
    sums_ = bytes.sum(1) * steps_;
    weights_ = bytes.to(at::kChar).view({-1, panelOutputs, inputs_ / 4, 4}).transpose(1, 2).contiguous();
}

int64_t FrozenLinear::rowsAtOnce() const {
    return steps_.defined() ? tileRows : INT32_MAX;
}

void FrozenLinear::apply(const float* input, int64_t rows, float* output) const {
    if (!steps_.defined()) {
        const Tensor left = at::from_blob(const_cast<float*>(input), {rows, inputs_});
        Tensor result = at::from_blob(output, {rows, outputs()});
        at::add_out(result, product(converted(left, weights_.scalar_type()), weights_, at::kFloat), bias_);
        return;
    }
    for (int64_t first = 0; first < rows; first += tileRows)
        applyInBytes(input + first * inputs_, std::min(tileRows, rows - first), output + first * outputs());
    at::native::cpublas::brgemm_release();
}

void FrozenLinear::applyInBytes(const float* input, int64_t rows, float* output) const {
    thread_local std::vector<uint8_t> bytes;
    bytes.resize(std::max<size_t>(bytes.size(), tileRows * inputs_));
    std::array<RowScale, tileRows> scales;
    for (int64_t row = 0; row < rows; ++row)
        scales[row] = roundToBytes(input + row * inputs_, inputs_, &bytes[row * inputs_]);
    alignas(cacheLineBytes) std::array<int32_t, tileRows * panelOutputs> products;
    for (int64_t first = 0; first < outputs(); first += panelOutputs) {
        at::native::cpublas::brgemm(
            roundedUp(rows, rowStep), panelOutputs, inputs_, inputs_, panelOutputs, panelOutputs,
            /*add_C=*/false, bytes.data(), weights_.const_data_ptr<int8_t>() + first * inputs_, products.data());
        const auto own = [first](const Tensor& values) { return values.const_data_ptr<float>() + first; };
        storePanel(products.data(), std::span(scales).first(rows), {own(steps_), own(sums_), own(bias_)},
                   output + first, outputs());
    }
}

} // namespace mps
