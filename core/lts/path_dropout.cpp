#include "core/lts/path_dropout.h"

#include "core/lts/path_selection.h"

#include <algorithm>

namespace mps {

std::vector<float> drawPathScales(const TrainingTask& task, const std::vector<int>& paths, size_t rows,
                                  double aloneShare, Random& random) {
    const LtsSettings& settings = task.settings;
    const double seenShare = settings.seenPaths > 0 ? settings.seenPaths / static_cast<double>(paths.size()) : 1;
    const double dropout = std::max(settings.pathDropout, 1 - seenShare);
    if (aloneShare == 0 && dropout == 0 && settings.timeDropout == 0)
        return {};
    std::vector<bool> isTime(paths.size());
    for (size_t i = 0; i < paths.size(); ++i)
        isTime[i] = takesTime(task, paths[i]);

    std::vector<float> scales(paths.size() * rows);
    std::vector<size_t> kept;
    for (size_t row = 0; row < rows; ++row) {
        kept.clear();
        if (!random.chance(aloneShare)) {
            const bool hidesTime = random.chance(settings.timeDropout);
            for (size_t i = 0; i < paths.size(); ++i)
                if (!random.chance(dropout) && !(hidesTime && isTime[i]))
                    kept.push_back(i);
        }
        if (kept.empty())
            kept.push_back(random.below(paths.size()));
        for (const size_t i : kept)
            scales[i * rows + row] = static_cast<float>(paths.size()) / static_cast<float>(kept.size());
    }
    return scales;
}

} // namespace mps
