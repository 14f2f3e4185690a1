#include "app/cli/discovery_output.h"
#include "app/cli/input.h"
#include "core/workflows/discovery/stored_discoveries.h"
#include "core/workflows/structure/stored_structures.h"

namespace mps {
namespace {

void discoverEvents(const Arguments& arguments, Console& console) {
    const std::optional<double> detail = detailOf(arguments);
    const GraphSettings settings = arguments.settings().graph;
    const DatasetPointer dataset = openInput(arguments, console);
    const Workspace workspace = arguments.workspace();
    workspace.requireUsable();
    if (!arguments.has("append-to")) {
        printDiscovery(storeDiscovery(workspace,
                                      discover(dataset, settings, detail.value_or(defaultDetail), console.job()),
                                      console.job()),
                       arguments, console);
        return;
    }
    Discovery earlier = storedDiscovery(workspace, arguments.number("append-to"), console.job());
    earlier.set.detail = detail.value_or(earlier.set.detail);
    const Appended more = append(earlier, *dataset, console.job());
    console.remark(more.describe());
    printDiscovery(storeDiscovery(workspace, more.discovery, console.job()), arguments, console,
                   {{"appended", QJsonObject{{"repeated", more.repeated},
                                             {"joined", more.joined},
                                             {"in_new_events", more.inNewEvents},
                                             {"noise", more.unplaced}}}});
}

} // namespace

Command discoverCommand() {
    std::vector<Option> options = importOptions();
    std::ranges::move(
        settingOptions({settingNamed("users"), settingNamed("entities"), settingNamed("places"), settingNamed("time")}),
        std::back_inserter(options));
    std::ranges::move(discoveryOutputOptions(), std::back_inserter(options));
    options.push_back({"--append-to", Text::tr("Add the messages to those of this discovery, as a new one.")});
    return {"discover", Text::tr("Find events in messages, without labels."), options, discoverEvents};
}

} // namespace mps
