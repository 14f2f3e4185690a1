#include "core/workflows/runs/reuse.h"

#include "core/base/text.h"
#include "core/data/keyed_rows.h"
#include "core/features/meanings.h"
#include "core/features/pipeline.h"
#include "core/features/places/gazetteer.h"
#include "core/settings/setting.h"
#include "core/store/reusable_store.h"
#include "core/workflows/workspace.h"

#include <QDateTime>
#include <QFileInfo>

#include <cmath>

namespace mps {
namespace {

std::string graphKey(const Dataset& dataset, const GraphSettings& settings) {
    // Other code would build another graph.
    std::vector<std::string> facts{METAPATH_RECIPE, Gazetteer::folder().toStdString()};
    for (const Setting& setting : allSettings())
        if (setting.group == Setting::Group::Graph)
            facts.push_back(setting.get({.graph = settings}).toString().toStdString());
    if (const QFileInfo file(QString::fromStdString(settings.wordVectorFile)); !settings.wordVectorFile.empty())
        facts.push_back(formatted("{} {} {}", file.canonicalFilePath().toStdString(), file.size(),
                                  file.lastModified().toMSecsSinceEpoch()));
    facts.push_back(dataset.messages.digest());
    Archive inputs;
    inputs.putLists("facts", facts);
    return digestOf(inputs);
}

Archive toArchive(const PreparedData& data) {
    std::vector<double> times;
    times.reserve(data.splitHints.times.size());
    for (const std::optional<double>& time : data.splitHints.times)
        times.push_back(time.value_or(NAN));
    Archive archive = toArchive(*data.graph);
    archive.putSection("pipeline", toArchive(*data.pipeline));
    archive.put("copy_groups", data.splitHints.copyGroups);
    archive.put("authors", data.splitHints.authors);
    archive.put("times", times);
    return archive;
}

void restore(PreparedData& data, const Archive& archive) {
    data.graph = std::make_shared<const Graph>(graphFromArchive(archive));
    data.pipeline = std::make_shared<const Pipeline>(pipelineFromArchive(archive.section("pipeline")));
    data.splitHints.copyGroups = archive.get<int>("copy_groups");
    data.splitHints.authors = archive.get<int>("authors");
    for (const double time : archive.get<double>("times"))
        data.splitHints.times.push_back(std::isnan(time) ? std::nullopt : std::optional(time));
    data.measure();
}

/// Empty where the workspace has none, or cannot be read: a run says why, and looking at data needs no workspace.
Archive storedGraph(const Workspace& workspace, const std::string& key) {
    try {
        if (QFileInfo(workspace.path()).size() > 0)
            return workspace.use([&](Database& database) { return loadReusable(database, key); });
        return {};
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

PreparedPointer prepareOrReuse(const Workspace& workspace, const DatasetPointer& dataset, const GraphSettings& settings,
                               const Job& job) {
    // A ready graph has nothing to build, feature files may change under the same name, and a large graph is built
    // about as quickly as it is stored.
    constexpr int reusedMessagesAtMost = 100'000;
    const int limit =
        settings.messagesAtMost > 0 ? std::min(settings.messagesAtMost, reusedMessagesAtMost) : reusedMessagesAtMost;
    if (dataset->graph || !settings.featureFiles.empty() || std::cmp_greater(dataset->size(), limit))
        return prepare(dataset, settings, job);
    job.report(Text::tr("Looking for the graph in the workspace"));
    const std::string key = graphKey(*dataset, settings);
    PreparedData data{.source = dataset, .dataset = dataset, .settings = settings};
    if (const Archive stored = storedGraph(workspace, key); !stored.arrays.empty())
        restore(data, stored);
    else
        data = *prepare(dataset, settings, job);
    data.reuseKey = key;
    return std::make_shared<const PreparedData>(std::move(data));
}

void keepGraph(Database& database, const PreparedData& data, const Job& job) {
    if (!data.reuseKey.empty() && !data.meanings)
        keepReusable(database, data.reuseKey, [&] { return toArchive(data); }, job);
}

Baselines fitOrReuseBaselines(Database& database, BaselineData& data, const RunSettings& settings, bool excludesTime,
                              const Job& job) {
    const auto fit = [&] { return fitBaselines(data, settings, excludesTime, job); };
    if (data.prepared.reuseKey.empty())
        return fit();
    Archive inputs = toArchive(data.labels);
    inputs.putLists("split", std::vector{data.split.train, data.split.validation, data.split.test});
    inputs.putLists("facts", std::vector{formatted("{} {} {} {}", data.prepared.reuseKey, settings.linearModel,
                                                   settings.baselines, excludesTime)});
    if (data.prepared.meanings)
        inputs.putSection("meanings", data.prepared.meanings->toArchive());
    const std::string key = digestOf(inputs);
    const Archive stored = loadReusable(database, key);
    Baselines baselines = stored.arrays.empty() ? fit() : baselinesFromArchive(stored);
    keepReusable(database, key, [&] { return toArchive(baselines); }, job);
    return baselines;
}

} // namespace mps
