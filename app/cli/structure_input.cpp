#include "app/cli/structure_input.h"

#include "app/cli/input.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/structure/stored_structures.h"

namespace mps {

std::vector<Option> structureOptions() {
    std::vector<Setting> settings = everySetting();
    std::erase_if(settings, [](const Setting& setting) {
        const QStringList others{"preset",   "seed",  "device",       "threads", "users",
                                 "entities", "words", "time-buckets", "places",  "time"};
        return setting.group != Setting::Group::Spectral && !others.contains(setting.name);
    });
    std::vector<Option> options = importOptions();
    std::ranges::move(settingOptions(settings), std::back_inserter(options));
    options.push_back(
        {"--metagraphs", Text::tr("Such as APA,M(AD)M. By default, those of up to five nodes are enumerated.")});
    options.push_back({"--analysis", Text::tr("Take the stored analysis of this number instead of INPUT.")});
    return options;
}

Structure openStructure(const Arguments& arguments, Console& console, AssessFor purpose) {
    if (arguments.has("analysis") && namesInput(arguments))
        throw InputError(Text::tr("Name either the input or a stored analysis."));
    if (arguments.has("analysis")) {
        for (const char* name :
             {"preset", "users", "entities", "words", "time-buckets", "places", "time", "eigenvalues"})
            if (arguments.has(name))
                throw InputError(
                    Text::tr("A stored analysis has its own --{0}. Name the input to change it.").with(name));
        const Structure stored = storedStructure(arguments.workspace(), arguments.number("analysis"), console.job());
        return arguments.has("metagraphs")
                   ? assess(stored.data, stored.settings, arguments.values.at("metagraphs"), console.job())
                   : stored;
    }
    RunSettings settings = arguments.settings();
    const std::string list = std::exchange(settings.graph.metaGraphs, {});
    const DatasetPointer dataset = openInput(arguments, console);
    arguments.workspace().requireUsable();
    return assess(prepare(dataset, settings.graph.linksOnly(), console.job()), settings, list, console.job(), purpose);
}

} // namespace mps
