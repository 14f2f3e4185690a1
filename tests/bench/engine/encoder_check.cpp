#include "tests/bench/engine/encoder_check.h"

#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/encoder/network/transformer.h"

namespace mps {
namespace {

constexpr int vocabularySize = 5000;
constexpr int longestText = 128;

TransformerSource randomNetwork(int layers, int heads, int64_t width) {
    const auto weight = [width](const std::string& name) {
        const at::Generator generator = seededGenerator(std::hash<std::string>()(name));
        const int64_t outputs = name.find("intermediate") != std::string::npos ? 4 * width : width;
        if (name.ends_with("bias"))
            return at::randn({outputs}, generator) * 0.1;
        if (name.ends_with("LayerNorm.weight"))
            return at::rand({width}, generator) + 0.5;
        if (name.starts_with("embeddings"))
            return at::randn({longestText, width}, generator) * 0.3;
        const bool shrinks = name.ends_with("output.dense.weight") && name.find("attention") == std::string::npos;
        const int64_t inputs = shrinks ? 4 * width : width;
        return at::randn({outputs, inputs}, generator) * (1.5 / std::sqrt(inputs));
    };
    const Tensor tokens = at::randn({vocabularySize, width}, seededGenerator(1));
    return {layers, heads, 1e-12, 0, weight, [tokens](int token, std::span<float> vector) {
                std::memcpy(vector.data(), tokens.const_data_ptr<float>() + token * vector.size(), vector.size_bytes());
            }};
}

Ragged<int> randomTexts(int count, int shortest, int longest) {
    Random random(1);
    Ragged<int> texts;
    for (int text = 0; text < count; ++text) {
        for (int left = shortest + text % (longest - shortest + 1); left > 0; --left)
            texts.add(random.below(vocabularySize));
        texts.endList();
    }
    return texts;
}

} // namespace

double errorOfEncoder(const ComputeDevice& device) {
    const Ragged<int> texts = randomTexts(longestText, 1, longestText);
    double error = 0;
    // The second is too narrow for products of bytes.
    for (const TransformerSource& source : {randomNetwork(2, 4, 128), randomNetwork(2, 3, 24)}) {
        const DenseMatrix expected = batchedTransformer(source, {})->encode(texts, {});
        const DenseMatrix actual = Transformer::make(source, device)->encode(texts, {});
        error = std::max<double>(error,
                                 actual.allFinite() ? 1 - actual.cwiseProduct(expected).rowwise().sum().minCoeff() : 1);
    }
    return error;
}

double textsEncodedPerSecond(const ComputeDevice& device) {
    const Ragged<int> texts = randomTexts(device.isCpu() ? 1000 : 50'000, 16, 56);
    const std::unique_ptr<Transformer> network = Transformer::make(randomNetwork(12, 12, 384), device);
    std::ignore = network->encode(randomTexts(100, 16, 56), {});
    const Stopwatch stopwatch;
    std::ignore = network->encode(texts, {});
    return static_cast<double>(texts.size()) / stopwatch.seconds();
}

} // namespace mps
