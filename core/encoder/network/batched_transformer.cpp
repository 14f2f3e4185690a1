#include "core/encoder/network/transformer.h"

namespace mps {
namespace {

constexpr size_t tokensInBatch = 32'768;

class BatchedTransformer : public Transformer {
public:
    BatchedTransformer(TransformerSource source, const ComputeDevice& device)
        : Transformer(source), placement_(device) {
        source.weight = [this](const std::string& name) { return sent(source_.weight(name)); };
        for (int layer = 0; layer < source.layerCount; ++layer)
            layers_.emplace_back(source, layer);
        for (Tensor* values : {&positions_, &inputNorm_.weight, &inputNorm_.bias})
            *values = sent(*values);
    }

private:
    [[nodiscard]] Tensor sent(const Tensor& values) const {
        return sendTo(placement_.device, values).to(placement_.activationType);
    }

    void sumTokens(const Ragged<int>& texts, const std::vector<int>& order, DenseMatrix& sums,
                   const Job& job) const override {
        for (size_t first = 0; first < order.size();) {
            job.report(stage(), static_cast<double>(first) / static_cast<double>(order.size()));
            const size_t count = std::min(tokensInBatch / texts[order[first]].size(), order.size() - first);
            const std::span batch = std::span(order).subspan(first, count);
            const DenseMatrix own = downloadMatrix(sumsOf(texts, batch));
            for (int place = 0; place < std::ssize(batch); ++place)
                sums.row(batch[place]) = own.row(place);
            first += count;
        }
    }

    /// The tokens' vectors, texts by tokens by width, and which of those places are no padding.
    [[nodiscard]] std::pair<Tensor, Tensor> padded(const Ragged<int>& texts, std::span<const int> batch) const {
        const int64_t length = std::ssize(texts[batch.front()]);
        std::unordered_map<int, int> rowOfToken;
        std::vector<int> rows(batch.size() * length, -1);
        for (size_t text = 0; text < batch.size(); ++text)
            for (size_t place = text * length; const int token : texts[batch[text]])
                rows[place++] = rowOfToken.try_emplace(token, rowOfToken.size()).first->second;
        DenseMatrix table(std::ssize(rowOfToken), width());
        for (const auto& [token, row] : rowOfToken)
            source_.readToken(token, {table.row(row).data(), static_cast<size_t>(width())});
        const Tensor numbers = upload<int>(rows, {std::ssize(batch), length}, placement_.device);
        return {at::embedding(sent(viewOf(table)), numbers.clamp_min(0)) + positions_.narrow(0, 0, length),
                numbers >= 0};
    }

    [[nodiscard]] Tensor sumsOf(const Ragged<int>& texts, std::span<const int> batch) const {
        const auto mapped = [](const Affine& map, const Tensor& x) { return at::linear(x, map.weight, map.bias); };
        const auto normalised = [&](const Affine& norm, const Tensor& x) {
            return at::layer_norm(x, {width()}, norm.weight, norm.bias, source_.stabiliser);
        };
        auto [x, isToken] = padded(texts, batch);
        x = normalised(inputNorm_, x);
        const Tensor mask = isToken.to(x.scalar_type()).log().view({x.size(0), 1, 1, -1});
        for (const TransformerLayer& layer : layers_) {
            const Tensor heads = mapped(layer.project, x)
                                     .view({x.size(0), x.size(1), 3, source_.headCount, -1})
                                     .permute({2, 0, 3, 1, 4});
            // Torch's fused attention plans anew for each shape, which takes longer than short texts do.
            const Tensor scores = at::add(mask, heads[0].matmul(heads[1].mT()), 1 / std::sqrt(heads.size(-1)));
            const Tensor attended = scores.softmax(-1).matmul(heads[2]).transpose(1, 2).reshape_as(x);
            x = normalised(layer.attentionNorm, x + mapped(layer.merge, attended));
            x = normalised(layer.outputNorm, x + mapped(layer.shrink, at::gelu(mapped(layer.expand, x))));
        }
        return (x * isToken.unsqueeze(2)).sum(1, false, at::kFloat);
    }

    Placement placement_;
    std::vector<TransformerLayer> layers_;
};

} // namespace

std::unique_ptr<Transformer> batchedTransformer(const TransformerSource& source, const ComputeDevice& device) {
    return std::make_unique<BatchedTransformer>(source, device);
}

} // namespace mps
