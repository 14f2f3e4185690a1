
#include "core/compute/cpu_rows.h"
#include "core/lts/nn/norm_layer.h"

#include <cmath>

namespace mps::cpu {
namespace {

/// A layer and its input as plain memory.
struct NormPass {
    NormPass(const NormLayer& layer, const NormTrace& trace)
        : input(rowAccess(trace.input)), width(input.width), byRow(layer.kind == NormLayer::Kind::Layer),
          gain(layer.gain.const_data_ptr<float>()), bias(layer.bias.const_data_ptr<float>()),
          slope(*layer.slope.const_data_ptr<float>()), mean(trace.mean.data_ptr<float>()),
          inverseDeviation(trace.inverseDeviation.data_ptr<float>()), mask(rowAccess(layer.mask)) {}

    RowAccess input;
    int64_t width;
    bool byRow;
    const float* gain;
    const float* bias;
    float slope;
    float* mean;
    float* inverseDeviation;
    RowAccess mask;
};

/// Rows are asked for this far ahead, while the one in hand is worked on.
constexpr int64_t normRowsAhead = 2;

void measureRow(const NormPass& pass, int64_t row, const float* values) {
    const auto count = static_cast<float>(pass.width);
    const float mean = sumOver(pass.width, [values](int64_t i) { return values[i]; }) / count;
    const float squares =
        sumOver(pass.width, [values, mean](int64_t i) { return (values[i] - mean) * (values[i] - mean); });
    pass.mean[row] = mean;
    pass.inverseDeviation[row] = 1 / std::sqrt(squares / count + static_cast<float>(NormLayer::stabiliser));
}

/// Calls `use(i, standardised value)` for each column, in one vectorised loop.
template <typename Value, typename Use>
void forEachStandardised(const NormPass& pass, int64_t row, const Value* values, const Use& use) {
    const int64_t width = pass.width;
    const float* means = pass.mean;
    const float* scales = pass.inverseDeviation;
    if (pass.byRow) {
        const float mean = means[row];
        const float scale = scales[row];
#pragma omp simd
        for (int64_t i = 0; i < width; ++i)
            use(i, (widened(values[i]) - mean) * scale);
    } else {
#pragma omp simd
        for (int64_t i = 0; i < width; ++i)
            use(i, (widened(values[i]) - means[i]) * scales[i]);
    }
}

/// Sums and sums of squares of each column, taken about the first row so that they do not cancel.
MPS_VECTORISED void sumColumns(const RowAccess input, int64_t first, int64_t end, float* sums) {
    RowBuffers buffers(2, input.width);
    float* origin = buffers[0];
    float* values = buffers[1];
    input.load(0, origin);
    for (int64_t row = first; row < end; ++row) {
        input.prefetch(row + normRowsAhead);
        input.load(row, values);
#pragma omp simd
        for (int64_t i = 0; i < input.width; ++i) {
            const float value = values[i] - origin[i];
            sums[i] += value;
            sums[input.width + i] += value * value;
        }
    }
}

/// The mean and the variance.
std::pair<Tensor, Tensor> columnMoments(const Tensor& input) {
    const int64_t rows = input.size(0);
    const Tensor sums = at::zeros({blockCount(rows), 2, input.size(1)});
    auto* blockSums = sums.data_ptr<float>();
    const int64_t stride = sums.stride(0);
    const RowAccess access = rowAccess(input);
    forEachBlock(rows, [&](int64_t block, int64_t first, int64_t end) {
        sumColumns(access, first, end, blockSums + block * stride);
    });
    const Tensor means = sums.sum(0) / rows;
    return {means[0] + input[0], (means[1] - means[0].square()).clamp_min_(0)};
}

/// A layer's own statistics are filled in as its rows are read.
NormTrace traceOf(const NormLayer& layer, const Tensor& input) {
    if (layer.kind == NormLayer::Kind::Layer)
        return {input, at::empty({input.size(0)}), at::empty({input.size(0)})};
    const bool isFrozen = layer.kind == NormLayer::Kind::FrozenBatch;
    const auto [mean, variance] = isFrozen ? std::pair(layer.runningMean, layer.runningVariance) : columnMoments(input);
    if (!isFrozen) {
        const auto rows = static_cast<double>(input.size(0));
        layer.runningMean.lerp_(mean, NormLayer::momentum);
        layer.runningVariance.lerp_(variance * (rows / std::max(rows - 1, 1.0)), NormLayer::momentum);
    }
    return {input, mean, (variance + NormLayer::stabiliser).rsqrt_()};
}

MPS_VECTORISED void forwardRows(const NormPass pass, const RowAccess residual, const RowAccess output, int64_t first,
                                int64_t end) {
    RowBuffers buffers(1, pass.width);
    float* values = buffers[0];
    for (int64_t row = first; row < end; ++row) {
        for (const RowAccess* matrix : {&pass.input, &residual, &output})
            matrix->prefetch(row + normRowsAhead);
        pass.input.load(row, values);
        if (pass.byRow)
            measureRow(pass, row, values);
        forEachStandardised(
            pass, row, values,
            [values, gain = pass.gain, bias = pass.bias, slope = pass.slope](int64_t i, float standard) {
                const float value = standard * gain[i] + bias[i];
                values[i] = value * (value > 0 ? 1.0F : slope);
            });
        applyMask(pass.mask, row, values);
        if (residual.data)
            residual.addScaled(row, 1, values);
        output.store(row, values);
    }
}

/// Turns a row of the gradient at the standardised values into the gradient at the input.
void finishLayerRow(const NormPass& pass, int64_t row, const float* standard, float* gradient) {
    const float sum = sumOver(pass.width, [gradient](int64_t i) { return gradient[i]; });
    const float product = sumOver(pass.width, [gradient, standard](int64_t i) { return gradient[i] * standard[i]; });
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
    RowBuffers buffers(2, pass.width);
    float* standard = buffers[0];
    float* gradient = buffers[1];
    for (int64_t row = first; row < end; ++row) {
        for (const RowAccess* matrix : {&pass.input, &outputGradient, &result})
            matrix->prefetch(row + normRowsAhead);
        pass.input.typed([&](const auto* input) {
            forEachStandardised(pass, row, input + row * pass.input.stride,
                                [standard](int64_t i, float value) { standard[i] = value; });
        });
        outputGradient.load(row, gradient);
        applyMask(pass.mask, row, gradient);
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
    RowBuffers buffers(1, pass.width);
    float* gradient = buffers[0];
    for (int64_t row = first; row < end; ++row) {
        for (const RowAccess* matrix : {&pass.input, &result})
            matrix->prefetch(row + normRowsAhead);
        result.load(row, gradient);
        pass.input.typed([&](const auto* input) {
            forEachStandardised(pass, row, input + row * pass.input.stride, [&](int64_t i, float standard) {
                gradient[i] = (gradient[i] - pass.gain[i] * (means[pass.width + i] + standard * means[i])) *
                              pass.inverseDeviation[i];
            });
        });
        result.store(row, gradient);
    }
}

} // namespace

NormOutput forward(const NormLayer& layer, const Tensor& input, const Tensor& residual) {
    const int64_t rows = input.size(0);
    NormOutput result{at::empty(input.sizes(), layer.type), traceOf(layer, input)};
    const NormPass pass(layer, result.trace);
    const RowAccess added = rowAccess(residual);
    const RowAccess output = rowAccess(result.output);
    forEachBlock(rows, [&](int64_t, int64_t first, int64_t end) { forwardRows(pass, added, output, first, end); });
    return result;
}

NormGradients backward(const NormLayer& layer, const NormTrace& trace, const Tensor& gradient) {
    const int64_t rows = gradient.size(0);
    const NormPass pass(layer, trace);
    const Tensor inputGradient = at::empty(gradient.sizes(), layer.type);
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

} // namespace mps::cpu
