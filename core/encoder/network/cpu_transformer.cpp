#include "core/base/parallel.h"
#include "core/encoder/network/frozen_linear.h"
#include "core/encoder/network/token_kernels.h"

namespace mps {
namespace {

/// A thread takes about this many tokens through all layers, so that they stay in its cache.
constexpr size_t tokensInPack = 384;

class CpuTransformer : public Transformer {
public:
    CpuTransformer(const TransformerSource& source, bool mayRound) : Transformer(source) {
        for (int number = 0; number < source.layerCount; ++number) {
            const TransformerLayer layer(source, number);
            layers_.push_back({{layer.project, mayRound},
                               {layer.merge, mayRound},
                               {layer.expand, mayRound},
                               {layer.shrink, mayRound},
                               layer.attentionNorm,
                               layer.outputNorm});
        }
    }

private:
    struct Layer {
        FrozenLinear project, merge, expand, shrink;
        Affine attentionNorm, outputNorm;
    };

    void sumTokens(const Ragged<int>& texts, const std::vector<int>& order, DenseMatrix& sums,
                   const Job& job) const override {
        Ragged<int> packs;
        size_t tokens = 0;
        for (const int text : order) {
            if (tokens > 0 && tokens + texts[text].size() > tokensInPack) {
                packs.endList();
                tokens = 0;
            }
            packs.add(text);
            tokens += texts[text].size();
        }
        if (tokens > 0)
            packs.endList();
        forEachInParallel(std::ssize(packs), job, stage(), [&](int64_t pack) {
            const DenseMatrix last = lastLayerOf(texts, packs[pack]);
            for (int64_t row = 0; const int text : packs[pack])
                for (size_t token = 0; token < texts[text].size(); ++token)
                    sums.row(text) += last.row(row++);
        });
    }

    [[nodiscard]] RowNorm normOf(const Affine& norm) const {
        return {norm.weight.const_data_ptr<float>(), norm.bias.const_data_ptr<float>(), width(),
                static_cast<float>(source_.stabiliser)};
    }

    [[nodiscard]] DenseMatrix lastLayerOf(const Ragged<int>& texts, std::span<const int> pack) const {
        const int64_t own = width();
        int64_t rows = 0;
        for (const int text : pack)
            rows += std::ssize(texts[text]);
        DenseMatrix state(rows, own);
        for (int64_t row = 0; const int text : pack) {
            float* first = state.row(row).data();
            for (const int token : texts[text])
                source_.readToken(token, {state.row(row++).data(), static_cast<size_t>(own)});
            addAndNormalise(first, positions_.const_data_ptr<float>(), std::ssize(texts[text]), normOf(inputNorm_));
        }

        const int64_t atOnce = std::min(rows, layers_.front().expand.rowsAtOnce());
        DenseMatrix projected(rows, 3 * own);
        DenseMatrix attended(rows, own);
        DenseMatrix added(atOnce, own);
        DenseMatrix inner(atOnce, layers_.front().expand.outputs());
        for (const Layer& layer : layers_) {
            layer.project.apply(state.data(), rows, projected.data());
            for (int64_t row = 0; const int text : pack) {
                attend(projected.row(row).data(), std::ssize(texts[text]), own, source_.headCount,
                       attended.row(row).data());
                row += std::ssize(texts[text]);
            }
            for (int64_t first = 0; first < rows; first += atOnce) {
                const int64_t count = std::min(atOnce, rows - first);
                float* x = state.row(first).data();
                layer.merge.apply(attended.row(first).data(), count, added.data());
                addAndNormalise(x, added.data(), count, normOf(layer.attentionNorm));
                layer.expand.apply(x, count, inner.data());
                applyGelu({inner.data(), static_cast<size_t>(count * inner.cols())});
                layer.shrink.apply(inner.data(), count, added.data());
                addAndNormalise(x, added.data(), count, normOf(layer.outputNorm));
            }
        }
        return state;
    }

    std::vector<Layer> layers_;
};

} // namespace

std::unique_ptr<Transformer> cpuTransformer(const TransformerSource& source, bool mayRound) {
    return std::make_unique<CpuTransformer>(source, mayRound);
}

} // namespace mps
