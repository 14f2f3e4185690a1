#include "core/settings/run_settings.h"

namespace mps {

RunSettings RunSettings::of(Preset preset) {
    RunSettings settings{.preset = preset};
    if (preset == Preset::Paper)
        return settings;
    settings.hops = automaticHops;
    settings.encoder = "auto";
    settings.guessesLabels = true;
    settings.linearModel = true;
    settings.guardsTime = true;

    GraphSettings& graph = settings.graph;
    graph.words = true;
    graph.timeBuckets = true;
    graph.places = true;
    graph.timeFeatures = false;
    graph.messagesAtMost = 150'000;

    settings.lts = LtsSettings::recommended();
    return settings;
}

} // namespace mps
