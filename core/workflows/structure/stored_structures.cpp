#include "core/workflows/structure/stored_structures.h"

#include "core/settings/setting.h"
#include "core/store/dataset_store.h"
#include "core/workflows/workspace.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace mps {
namespace {

Archive toArchive(const Structure& structure) {
    std::vector<std::string> names;
    std::vector<std::vector<int>> counts;
    std::vector<std::vector<double>> eigenvalues;
    for (const Assessment& own : structure.ranking) {
        names.push_back(own.name);
        counts.push_back({own.nodes, own.fpp, own.largest, own.hasConverged});
        eigenvalues.push_back(own.eigenvalues);
    }
    // A spectrum depends on the links alone, so the files of features are not needed again.
    RunSettings settings = structure.settings;
    settings.graph = structure.data->settings;
    settings.graph.embeddingWidth = GraphSettings().embeddingWidth;
    settings.graph.featureFiles = settings.graph.wordVectorFile = settings.graph.metaGraphs = "";

    Archive archive;
    archive.putLists(
        "settings",
        std::vector{QJsonDocument(toJson(settings, everySetting())).toJson(QJsonDocument::Compact).toStdString()});
    archive.putLists("names", names);
    archive.putLists("counts", counts);
    archive.putLists("eigenvalues", eigenvalues);
    archive.putNotes("notes", structure.notes);
    archive.putLists("combined", structure.combined);
    archive.putLists("losses", structure.losses);
    putMatrix(archive, "embedding", structure.embedding);
    return archive;
}

} // namespace

Structure storeStructure(const Workspace& workspace, Structure structure, const Job& job) {
    structure.summary = workspace.add({RecordKind::Structure}, *structure.data->dataset, toArchive(structure), job);
    return structure;
}

Structure storedStructure(const Workspace& workspace, int64_t id, const Job& job) {
    job.report(Text::tr("Reading the workspace"));
    const auto [summary, archive, dataset] = workspace.open({RecordKind::Structure, id});
    Structure structure{.summary = summary,
                        .settings = settingsFromJson(archive.lists<std::string>("settings").at(0)),
                        .notes = archive.notes("notes"),
                        .combined = archive.lists<std::string>("combined"),
                        .embedding = getDenseMatrix(archive, "embedding"),
                        .losses = archive.lists<std::vector<double>>("losses")};
    structure.data = prepare(dataset, structure.settings.graph.linksOnly(), job);
    const auto counts = archive.lists<std::vector<int>>("counts");
    const auto eigenvalues = archive.lists<std::vector<double>>("eigenvalues");
    for (const std::string& name : archive.lists<std::string>("names")) {
        const std::vector<int>& own = counts.at(structure.ranking.size());
        structure.ranking.push_back(
            {name, own.at(0), own.at(1), own.at(2), eigenvalues.at(structure.ranking.size()), own.at(3) != 0});
    }
    const Schema& schema = structure.data->schema;
    Archive::require(structure.combined.empty() || structure.embedding.rows() == schema.types[schema.target].count,
                     "embedding");
    return structure;
}

} // namespace mps
