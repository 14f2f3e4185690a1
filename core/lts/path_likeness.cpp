#include "core/lts/path_likeness.h"

#include "core/lts/nn/path_inputs.h"

#include <ranges>

namespace mps {

DenseMatrix pathLikeness(const Graph& graph, const std::vector<MetaPath>& candidates, const std::vector<int>& nodes,
                         int count, const Job& job) {
    constexpr int pathsAtMost = 64;
    TrainingTask task{graph};
    task.settings.pathInputs = PathInputs::Standardised;
    task.settings.featureWidth = task.settings.tableWidth = 64;
    Parameters parameters(0, at::kCPU);
    Propagator propagator(graph, at::kCPU, job.stop);
    const NetworkContext context{task, Placement(task.device), parameters, propagator};
    const std::unique_ptr<InputSource> inputs = standardisedInputs(context);

    const Tensor sum = at::zeros({std::ssize(nodes), count});
    double paths = 0;
    for (const MetaPath& path : candidates | std::views::take(pathsAtMost)) {
        if (context.layout().isLearnt(path))
            continue;
        const Tensor values = inputs->fixedValues(path);
        const Tensor features = context.layout().stopsAtNeighbours(path)
                                    ? inputs->firstHop(path).rows(nodes).times(values, at::kFloat, true)
                                    : values.index_select(0, upload<int>(nodes, at::kCPU));
        sum.addmm_(features, features.narrow(0, 0, count).t());
        ++paths;
    }
    return downloadMatrix(sum / std::max(paths, 1.0));
}

} // namespace mps
