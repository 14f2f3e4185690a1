#include "core/compute/dropout.h"

#include "core/base/random.h"

namespace mps {

Tensor Dropout::mask(int64_t rows, int64_t width, uint64_t seed) {
    constexpr int64_t period = 1 << 16;
    if (share_ == 0)
        return {};
    if (const int64_t length = period + rows + width; !pattern_.defined() || pattern_.numel() < length) {
        std::vector<float> values(period, static_cast<float>(1 / (1 - share_)));
        std::fill_n(values.begin(), std::llround(share_ * period), 0.0F);
        Random(0).shuffle(values);
        pattern_ = at::cat(std::vector(length / period + 1, upload<float>(values, device_)));
    }
    return pattern_.as_strided({rows, width}, {1, 1}, Random(seed).below(period));
}

} // namespace mps
