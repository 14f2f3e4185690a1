#pragma once

#include "core/settings/graph_settings.h"
#include "core/settings/lts_settings.h"
#include "core/settings/spectral_settings.h"
#include "core/settings/split_settings.h"
#include "core/settings/task.h"

namespace mps {

enum class Preset : uint8_t { Recommended, Paper };

constexpr Preset defaultPreset = Preset::Recommended;
constexpr int automaticHops = -1;
constexpr int maximumHops = 50;

/// Everything that decides a run, besides the data.
struct RunSettings {
    Preset preset = Preset::Paper;
    Task task = Task::Automatic;
    std::string relation;    ///< The one whose links are predicted.
    bool isDirected = false; ///< Whether link prediction tells a link within one type from its reverse.
    int hops = 5;
    std::string pinned; ///< Names of paths.
    std::string excluded;
    std::string encoder = "none"; ///< Or "auto", or a folder.
    int encodedMessages = 12'000; ///< Of more, the rest get distilled vectors. 0 for no limit.
    bool guessesLabels = false;
    bool linearModel = false;
    bool baselines = true;
    bool guardsTime = false;
    GraphSettings graph;
    SplitSettings split;
    LtsSettings lts;
    SpectralSettings spectral; ///< No run depends on these.

    static RunSettings of(Preset preset);
    bool operator==(const RunSettings&) const = default;
};

} // namespace mps
