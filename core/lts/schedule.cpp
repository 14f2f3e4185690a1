#include "core/lts/schedule.h"

#include <algorithm>
#include <cmath>

namespace mps {

int finalEpochs(const LtsSettings& settings) {
    return std::min(static_cast<int>(std::ceil(settings.finalShare * settings.epochs - 1e-9)), settings.epochs - 1);
}

LtsSettings sizedFor(LtsSettings settings, size_t trainingRows, size_t classCount) {
    const auto fill = [](int& size, size_t automatic) { size = size > 0 ? size : static_cast<int>(automatic); };
    const bool hasManyClasses = classCount > 32;
    fill(settings.sampledPaths, trainingRows < 2048 ? 20 : 10);
    fill(settings.batchSize, std::clamp<size_t>(trainingRows / 16 + 1, 16, 1024));
    fill(settings.featureWidth, std::clamp<size_t>(trainingRows / 1024 * 64, 64, 256));
    fill(settings.hiddenWidth, hasManyClasses ? 256 : 128);
    fill(settings.tableWidth, hasManyClasses ? 128 : 64);
    return settings;
}

void passOverRows(std::vector<int> rows, size_t batchSizeAtMost, Random& random, const BatchUse& use) {
    random.shuffle(rows);
    const size_t batches = std::min((rows.size() + batchSizeAtMost - 1) / batchSizeAtMost, rows.size() / 2);
    for (size_t batch = 0; batch < batches; ++batch) {
        const size_t first = rows.size() * batch / batches;
        const size_t end = rows.size() * (batch + 1) / batches;
        use(std::span(rows).subspan(first, end - first), static_cast<double>(batch) / static_cast<double>(batches));
    }
}

} // namespace mps
