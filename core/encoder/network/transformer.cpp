#include "core/encoder/network/transformer.h"

#include "core/base/text.h"

namespace mps {

TransformerLayer::TransformerLayer(const TransformerSource& source, int number) {
    const auto read = [&](const char* name) { return Affine(source, formatted("encoder.layer.{}.{}", number, name)); };
    const std::array parts{read("attention.self.query"), read("attention.self.key"), read("attention.self.value")};
    project.weight = at::cat({parts[0].weight, parts[1].weight, parts[2].weight});
    project.bias = at::cat({parts[0].bias, parts[1].bias, parts[2].bias});
    merge = read("attention.output.dense");
    attentionNorm = read("attention.output.LayerNorm");
    expand = read("intermediate.dense");
    shrink = read("output.dense");
    outputNorm = read("output.LayerNorm");
}

std::unique_ptr<Transformer> Transformer::make(const TransformerSource& source, const ComputeDevice& device) {
    return device.isCpu() ? cpuTransformer(source, device.storesBFloat16) : batchedTransformer(source, device);
}

Transformer::Transformer(const TransformerSource& source)
    : source_(source),
      positions_(source.weight("embeddings.position_embeddings.weight").slice(0, source.firstPosition) +
                 source.weight("embeddings.token_type_embeddings.weight")[0]),
      inputNorm_(source, "embeddings.LayerNorm") {}

std::string Transformer::stage() {
    return Text::tr("Encoding messages");
}

DenseMatrix Transformer::encode(const Ragged<int>& texts, const Job& job) const {
    std::vector<int> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](int text) { return texts[text].size(); });
    DenseMatrix vectors = DenseMatrix::Zero(std::ssize(order), width());
    sumTokens(texts, order, vectors, job);
    makeRowsUnitLength(vectors);
    return vectors;
}

} // namespace mps
