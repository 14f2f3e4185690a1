#include "core/workflows/discovery/stored_discoveries.h"

#include "core/store/dataset_store.h"
#include "core/workflows/workspace_access.h"

namespace mps {
namespace {

constexpr std::array switches{&GraphSettings::users, &GraphSettings::entities, &GraphSettings::places,
                              &GraphSettings::time};

Archive toArchive(const Discovery& discovery) {
    Archive archive = toArchive(discovery.set);
    std::vector<uint8_t> values;
    std::ranges::transform(switches, std::back_inserter(values),
                           [&](const auto member) { return discovery.space->data->settings.*member; });
    archive.put("switches", values);
    return archive;
}

} // namespace

Discovery storeDiscovery(const QString& workspace, Discovery discovery, const Job& job) {
    job.report(Text::tr("Storing the data set"));
    discovery.summary = withWorkspace(workspace, [&](Database& database) {
        return saveAnalysis(database, AnalysisKind::Discovery, *discovery.space->data->dataset, toArchive(discovery),
                            job);
    });
    return discovery;
}

AnalysisSummary saveEdits(const QString& workspace, const Discovery& discovery) {
    return withExistingWorkspace(workspace, [&](Database& database) {
        return reviseAnalysis(database, discovery.summary, toArchive(discovery));
    });
}

Discovery storedDiscovery(const QString& workspace, int64_t id, const Job& job) {
    job.report(Text::tr("Reading the workspace"));
    Discovery discovery;
    GraphSettings settings;
    const DatasetPointer dataset = withExistingWorkspace(workspace, [&](Database& database) {
        const SQLite::Transaction snapshot(database.sql());
        discovery.summary = findAnalysis(database, AnalysisKind::Discovery, id);
        const Archive archive = loadAnalysis(database, id);
        discovery.set = eventSetFromArchive(archive);
        for (size_t place = 0; place < switches.size(); ++place)
            settings.*switches.at(place) = archive.get<uint8_t>("switches").at(place) != 0;
        return std::make_shared<const Dataset>(loadDataset(database, discovery.summary.data));
    });
    Archive::require(discovery.set.eventOf.size() == dataset->messages.size(), "events");
    discovery.space = EventSpace::of(dataset, settings, job);
    return discovery;
}

std::optional<EventSet> latestEvents(const QString& workspace, int64_t dataset) {
    return withExistingWorkspace(workspace, [&](Database& database) -> std::optional<EventSet> {
        for (const AnalysisSummary& own : listAnalyses(database, AnalysisKind::Discovery))
            if (own.data.dataset == dataset)
                return eventSetFromArchive(loadAnalysis(database, own.id));
        return std::nullopt;
    });
}

} // namespace mps
