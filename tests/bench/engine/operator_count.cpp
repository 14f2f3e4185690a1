#include "tests/bench/engine/operator_count.h"

#include "core/lts/learner.h"
#include "core/lts/sampler.h"

#include <ATen/record_function.h>

#include <set>

namespace mps {
namespace {

constexpr int drawsCounted = 30;

int depth = 0;
OperatorCount counted;

std::unique_ptr<at::ObserverContext> enter(const at::RecordFunction& call) {
    static const std::set<std::string> idle{"aten::as_strided",       "aten::empty", "aten::narrow",   "aten::t",
                                            "aten::split_with_sizes", "aten::view",  "aten::unsqueeze"};
    if (depth++ == 0) {
        ++counted.all;
        counted.launching += idle.contains(call.name()) ? 0 : 1;
    }
    return nullptr;
}

void leave(const at::RecordFunction&, at::ObserverContext*) {
    --depth;
}

} // namespace

OperatorCount operatorsOfStep(const TrainingTask& task) {
    Learner learner(task, {});
    Random random(1);
    const std::vector equal(task.candidates.size(), 1.0);
    const auto step = [&](const std::vector<int>& paths) {
        learner.trainBatch(mixByImportance(paths, equal), std::span(task.split.train).first(task.settings.batchSize),
                           {1, task.settings.aloneShare}, random);
    };
    std::vector<std::vector<int>> draws;
    draws.reserve(drawsCounted);
    for (int draw = 0; draw < drawsCounted; ++draw)
        step(draws.emplace_back(samplePaths(Sampler::Random, equal, task.settings.sampledPaths, 0, random).paths));

    OperatorCount most;
    const at::CallbackHandle handle =
        at::addThreadLocalCallback(at::RecordFunctionCallback(enter, leave).scopes({at::RecordScope::FUNCTION}));
    for (const std::vector<int>& paths : draws) {
        counted = {};
        step(paths);
        most = {std::max(most.all, counted.all), std::max(most.launching, counted.launching)};
    }
    at::removeCallback(handle);
    return most;
}

} // namespace mps
