
#include "core/lts/nn/cpu_rows.h"
#include "core/lts/nn/norm_layer.h"

#include <cmath>

namespace mps::fused {
namespace {

/// A layer and its input as plain memory.
struct NormPass {
    NormPass(const NormLayer& layer, const Tensor& inputTensor, const Moments& moments)
        : input(rowAccess(inputTensor)), width(input.width), byRow(layer.kind == NormLayer::Kind::Layer),
          gain(layer.gain.const_data_ptr<float>()), bias(layer.bias.const_data_ptr<float>()),
          slope(layer.slope.item<float>()), mean(moments.mean.data_ptr<float>()),
          inverseDeviation(moments.inverseDeviation.data_ptr<float>()), dropout(layer.dropout, layer.dropoutSeed) {}

    RowAccess input;
    int64_t width;
    bool byRow;
    const float* gain;
    const float* bias;
    float slope;
    float* mean;
    float* inverseDeviation;
    HashedDropout dropout;
};

void measureRow(const NormPass& pass, int64_t row, const float* values) {
    const auto count = static_cast<float>(pass.width);
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int64_t i = 0; i < pass.width; ++i)
        sum += values[i];
    const float mean = sum / count;
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (int64_t i = 0; i < pass.width; ++i)
        squares += (values[i] - mean) * (values[i] - mean);
    pass.mean[row] = mean;
    pass.inverseDeviation[row] = 1 / std::sqrt(squares / count + static_cast<float>(NormLayer::stabiliser));
}

void standardiseRow(const NormPass& pass, int64_t row, float* values) {
    if (pass.byRow) {
        const float mean = pass.mean[row];
        const float scale = pass.inverseDeviation[row];
#pragma omp simd
        for (int64_t i = 0; i < pass.width; ++i)
            values[i] = (values[i] - mean) * scale;
    } else {
#pragma omp simd
        for (int64_t i = 0; i < pass.width; ++i)
            values[i] = (values[i] - pass.mean[i]) * pass.inverseDeviation[i];
    }
}

/// Sums and sums of squares of each column, taken about the first row so that they do not cancel.
MPS_VECTORISED void sumColumns(const RowAccess input, int64_t first, int64_t end, float* sums) {
    std::vector<float> origin(input.width);
    std::vector<float> values(input.width);
    input.load(0, origin.data());
    for (int64_t row = first; row < end; ++row) {
        input.load(row, values.data());
#pragma omp simd
        for (int64_t i = 0; i < input.width; ++i) {
            const float value = values[i] - origin[i];
            sums[i] += value;
            sums[input.width + i] += value * value;
        }
    }
}

Moments columnMoments(const Tensor& input) {
    const int64_t rows = input.size(0);
    const Tensor sums = at::zeros({blockCount(rows), 2, input.size(1)});
    auto* blockSums = sums.data_ptr<float>();
    const int64_t stride = sums.stride(0);
    const RowAccess access = rowAccess(input);
    forEachBlock(rows, [&](int64_t block, int64_t first, int64_t end) {
        sumColumns(access, first, end, blockSums + block * stride);
    });
    const Tensor means = sums.sum(0) / rows;
    return {means[0] + input[0], ((means[1] - means[0].square()).clamp_min_(0) + NormLayer::stabiliser).rsqrt_()};
}

MPS_VECTORISED void forwardRows(const NormPass pass, const RowAccess residual, const RowAccess output, int64_t first,
                                int64_t end) {
    std::vector<float> buffer(2 * pass.width);
    float* values = buffer.data();
    float* added = values + pass.width;
    for (int64_t row = first; row < end; ++row) {
        pass.input.load(row, values);
        if (pass.byRow)
            measureRow(pass, row, values);
        standardiseRow(pass, row, values);
#pragma omp simd
        for (int64_t i = 0; i < pass.width; ++i) {
            const float value = values[i] * pass.gain[i] + pass.bias[i];
            values[i] = value * (value > 0 ? 1.0F : pass.slope);
        }
        pass.dropout.apply(row, values, pass.width);
        if (residual.data) {
            residual.load(row, added);
#pragma omp simd
            for (int64_t i = 0; i < pass.width; ++i)
                values[i] += added[i];
        }
        output.store(row, values);
    }
}

/// Turns a row of the gradient at the standardised values into the gradient at the input.
void finishLayerRow(const NormPass& pass, int64_t row, const float* standard, float* gradient) {
    float sum = 0;
    float product = 0;
#pragma omp simd reduction(+ : sum, product)
    for (int64_t i = 0; i < pass.width; ++i) {
        sum += gradient[i];
        product += gradient[i] * standard[i];
    }
    const float mean = sum / static_cast<float>(pass.width);
    const float meanProduct = product / static_cast<float>(pass.width);
    const float scale = pass.inverseDeviation[row];
#pragma omp simd
    for (int64_t i = 0; i < pass.width; ++i)
        gradient[i] = (gradient[i] - mean - standard[i] * meanProduct) * scale;
}

/// Adds to `sums` the gradients of gain, bias and slope by column. A batch layer's `result` still needs
/// finishBatchRows, which depends on those sums.
MPS_VECTORISED void backwardRows(const NormPass pass, const RowAccess outputGradient, const RowAccess result,
                                 float* sums, int64_t first, int64_t end) {
    std::vector<float> buffer(2 * pass.width);
    float* standard = buffer.data();
    float* gradient = standard + pass.width;
    for (int64_t row = first; row < end; ++row) {
        pass.input.load(row, standard);
        standardiseRow(pass, row, standard);
        outputGradient.load(row, gradient);
        pass.dropout.apply(row, gradient, pass.width);
#pragma omp simd
        for (int64_t i = 0; i < pass.width; ++i) {
            const float value = standard[i] * pass.gain[i] + pass.bias[i];
            const float affine = gradient[i] * (value > 0 ? 1.0F : pass.slope);
            sums[i] += affine * standard[i];
            sums[pass.width + i] += affine;
            sums[2 * pass.width + i] += gradient[i] * (value > 0 ? 0.0F : value);
            gradient[i] = affine * pass.gain[i];
        }
        if (pass.byRow)
            finishLayerRow(pass, row, standard, gradient);
        result.store(row, gradient);
    }
}

MPS_VECTORISED void finishBatchRows(const NormPass pass, const RowAccess result, const float* means, int64_t first,
                                    int64_t end) {
    std::vector<float> buffer(2 * pass.width);
    float* standard = buffer.data();
    float* gradient = standard + pass.width;
    for (int64_t row = first; row < end; ++row) {
        pass.input.load(row, standard);
        standardiseRow(pass, row, standard);
        result.load(row, gradient);
#pragma omp simd
        for (int64_t i = 0; i < pass.width; ++i)
            gradient[i] = (gradient[i] - pass.gain[i] * (means[pass.width + i] + standard[i] * means[i])) *
                          pass.inverseDeviation[i];
        result.store(row, gradient);
    }
}

} // namespace

NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual, const Moments* known) {
    const int64_t rows = input.size(0);
    NormOutput result{at::empty_like(input), {}};
    if (layer.kind == NormLayer::Kind::Layer)
        result.moments = {at::empty({rows}), at::empty({rows})};
    else
        result.moments = known ? *known : columnMoments(input);
    const NormPass pass(layer, input, result.moments);
    const RowAccess added = rowAccess(residual);
    const RowAccess output = rowAccess(result.output);
    forEachBlock(rows, [&](int64_t, int64_t first, int64_t end) { forwardRows(pass, added, output, first, end); });
    return result;
}

NormGradients backward(const NormLayer& layer, const Tensor& input, const Moments& moments, const Tensor& gradient) {
    const int64_t rows = input.size(0);
    const NormPass pass(layer, input, moments);
    const Tensor inputGradient = at::empty_like(input);
    const RowAccess source = rowAccess(gradient);
    const RowAccess result = rowAccess(inputGradient);
    const Tensor partial = at::zeros({blockCount(rows), 3, pass.width});
    auto* blockSums = partial.data_ptr<float>();
    forEachBlock(rows, [&](int64_t block, int64_t first, int64_t end) {
        backwardRows(pass, source, result, blockSums + block * 3 * pass.width, first, end);
    });
    const Tensor sums = partial.sum(0);
    if (!pass.byRow) {
        const Tensor means = sums / rows;
        const auto* columnMeans = means.const_data_ptr<float>();
        forEachBlock(
            rows, [&](int64_t, int64_t first, int64_t end) { finishBatchRows(pass, result, columnMeans, first, end); });
    }
    return {inputGradient, sums[0], sums[1], sums[2].sum().view({1})};
}

} // namespace mps::fused
