#pragma once

#include "core/evaluation/split.h"
#include "core/lts/settings.h"
#include "core/messages/graph_settings.h"

namespace mps {

enum class Preset : uint8_t { Paper };

constexpr Preset defaultPreset = Preset::Paper;

/// Everything that decides a run, besides the data.
struct RunSettings {
    Preset preset = Preset::Paper;
    int hops = 5;
    GraphSettings graph;
    SplitSettings split;
    LtsSettings lts;

    static RunSettings of(Preset preset);
    bool operator==(const RunSettings&) const = default;
};

} // namespace mps
