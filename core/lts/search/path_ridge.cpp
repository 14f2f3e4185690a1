#include "core/lts/search/path_ridge.h"

namespace mps {

// With leverages h, the fit without row i predicts (ŷᵢ − hᵢyᵢ) / (1 − hᵢ) for it.
Tensor leaveOneOut(const Tensor& features, const Tensor& targets, double penalty) {
    const Tensor centred = features - features.mean(0);
    const Tensor gram = centred.t().mm(centred).to(at::kDouble);
    gram.diagonal().add_(penalty);
    const Tensor root = at::linalg_solve_triangular(at::linalg_cholesky(gram), at::eye(gram.size(0), gram.options()),
                                                    /*upper=*/false);
    const Tensor whitened = centred.mm(root.t().to(at::kFloat));
    const Tensor leverages = at::linalg_vector_norm(whitened, 2, {1}, true).square_();
    return whitened.mm(whitened.t().mm(targets)).addcmul_(leverages, targets, -1).div_(1 - leverages);
}

Tensor tracer(int64_t nodes) {
    return at::randn({nodes, 1}, seededGenerator(2)) + 1;
}

std::array<float, 8> signatureOf(const Tensor& traced) {
    std::array<float, 8> signature{};
    const Tensor noise = traced - traced.mean();
    if (noise.abs().max().item<float>() > 1e-4) {
        const Tensor projections = at::randn({std::ssize(signature), noise.size(0)}, seededGenerator(1));
        std::ranges::copy(download<float>(projections.mv(noise / noise.norm())), signature.begin());
    }
    return signature;
}

} // namespace mps
