#include "core/spectral/autoencoder.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/compute/adam.h"
#include "core/compute/dropout.h"
#include "core/compute/parameters.h"

#include <c10/core/GradMode.h>

#include <numeric>

namespace mps {
namespace {

constexpr double dropoutShare = 0.2;
constexpr double learningRate = 0.003;
constexpr size_t batchRows = 256;
/// An epoch of more rows than this sees a sample of them.
constexpr size_t rowsInEpoch = 4096;
constexpr int64_t rowsEncodedAtOnce = 65'536;

class Network {
public:
    Network(int64_t width, const AutoencoderSettings& settings, at::Device device)
        : parameters(settings.seed, device), isLinear_(settings.isLinear), random_(settings.seed),
          dropout_(dropoutShare, device) {
        const int64_t code = settings.codeWidth;
        const int64_t hidden = std::max(code, (width + 1) / 2);
        const std::array sizes{width, hidden, code, hidden, width};
        for (size_t layer = 0; layer + 1 < sizes.size(); ++layer) {
            weights_.push_back(
                parameters.linear(formatted("weight/{}", layer), sizes[layer], sizes[layer + 1]).requires_grad_());
            biases_.push_back(parameters.constant(formatted("bias/{}", layer), {sizes[layer + 1]}, 0).requires_grad_());
        }
    }

    [[nodiscard]] Tensor codes(const Tensor& rows) const { return layer(1, activated(layer(0, rows))); }

    Tensor rebuilt(const Tensor& rows) {
        const Tensor code = layer(1, thinned(activated(layer(0, rows))));
        return layer(3, thinned(activated(layer(2, activated(code)))));
    }

    Parameters parameters;

private:
    [[nodiscard]] Tensor layer(size_t number, const Tensor& values) const {
        return at::addmm(biases_[number], values, weights_[number]);
    }
    [[nodiscard]] Tensor activated(const Tensor& values) const {
        return isLinear_ ? values : at::leaky_relu(values, 0.2);
    }
    Tensor thinned(const Tensor& values) {
        return values * dropout_.mask(values.size(0), values.size(1), random_.next());
    }

    std::vector<Tensor> weights_;
    std::vector<Tensor> biases_;
    bool isLinear_;
    Random random_;
    Dropout dropout_;
};

/// Columns by blocks: 1 where the column is in the block.
Tensor membershipOf(const std::vector<int>& widths) {
    const std::vector<int64_t> counts(widths.begin(), widths.end());
    return at::eye(std::ssize(widths)).repeat_interleave(upload<int64_t>(counts, at::kCPU), 0);
}

} // namespace

DenseMatrix encode(const DenseMatrix& blocks, const std::vector<int>& widths, const AutoencoderSettings& settings,
                   const LossObserver& onEpoch, const Job& job) {
    const at::Device device(settings.device.name);
    const Tensor all =
        upload<float>({blocks.data(), static_cast<size_t>(blocks.size())}, device).view({blocks.rows(), blocks.cols()});
    const Tensor membership = membershipOf(widths).to(device);
    Network network(blocks.cols(), settings, device);
    Adam adam;
    Random random = Random::stream(settings.seed, 1);
    std::vector<int64_t> order(blocks.rows());
    std::iota(order.begin(), order.end(), 0);
    const size_t seen = std::min(order.size(), rowsInEpoch);
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        const double done = static_cast<double>(epoch) / settings.epochs;
        job.report(Text::tr("Combining the meta-graphs"), done);
        random.shuffle(order);
        Tensor squares = at::zeros({std::ssize(widths)}, all.options());
        for (const Tensor& batch : upload<int64_t>({order.data(), seen}, device).split(batchRows)) {
            const Tensor rows = all.index_select(0, batch);
            const Tensor errors = (network.rebuilt(rows) - rows).square().mm(membership);
            (settings.loss == Loss::L21 ? (errors + 1e-8).sqrt() : errors).sum(1).mean().backward();
            const c10::NoGradGuard plain;
            squares += errors.sum(0);
            NamedTensors gradients;
            for (const auto& [name, weight] : network.parameters.values)
                gradients[name] = std::exchange(weight.mutable_grad(), {});
            adam.step(network.parameters.values, gradients, learningRate * (1 - done), 0);
        }
        if (onEpoch)
            onEpoch(download<double>((squares / static_cast<double>(seen)).sqrt()));
    }
    const c10::NoGradGuard plain;
    std::vector<Tensor> codes;
    for (const Tensor& rows : all.split(rowsEncodedAtOnce))
        codes.push_back(network.codes(rows));
    return downloadMatrix(at::cat(codes));
}

} // namespace mps
