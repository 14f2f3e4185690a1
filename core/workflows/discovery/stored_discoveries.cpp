#include "core/workflows/discovery/stored_discoveries.h"

#include "core/store/dataset_store.h"
#include "core/workflows/workspace.h"

namespace mps {
namespace {

constexpr std::array switches{&GraphSettings::users, &GraphSettings::entities, &GraphSettings::places,
                              &GraphSettings::time};

Archive toArchive(const Discovery& discovery) {
    return resultOfDiscovery(discovery.set, discovery.space->data->settings);
}

} // namespace

Archive resultOfDiscovery(const EventSet& set, const GraphSettings& settings) {
    Archive archive = toArchive(set);
    std::vector<uint8_t> values;
    std::ranges::transform(switches, std::back_inserter(values), [&](const auto member) { return settings.*member; });
    archive.put("switches", values);
    return archive;
}

Discovery storeDiscovery(const Workspace& workspace, Discovery discovery, const Job& job) {
    discovery.summary =
        workspace.add({RecordKind::Discovery}, *discovery.space->data->dataset, toArchive(discovery), job);
    return discovery;
}

Record saveEdits(const Workspace& workspace, const Discovery& discovery) {
    return workspace.revise(discovery.summary, toArchive(discovery));
}

Discovery storedDiscovery(const Workspace& workspace, int64_t id, const Job& job,
                          const std::shared_ptr<const EventSpace>& space) {
    job.report(Text::tr("Reading the workspace"));
    const auto [record, archive, dataset] = workspace.open({RecordKind::Discovery, id}, !space);
    Discovery discovery{.summary = record, .set = eventSetFromArchive(archive)};
    GraphSettings settings;
    for (size_t place = 0; place < switches.size(); ++place)
        settings.*switches.at(place) = archive.get<uint8_t>("switches").at(place) != 0;
    Archive::require(discovery.set.eventOf.size() == (space ? space->messages() : dataset->messages).size(), "events");
    discovery.space = space ? space : EventSpace::of(dataset, settings, job);
    return discovery;
}

std::optional<Discovery> latestDiscovery(const Workspace& workspace, DataVersion data) {
    for (const Record& own : workspace.records(RecordKind::Discovery))
        if (own.data.dataset == data.dataset && own.data.rows == data.rows)
            return Discovery{own, nullptr, eventSetFromArchive(std::get<Archive>(workspace.open(own.key(), false)))};
    return std::nullopt;
}

} // namespace mps
