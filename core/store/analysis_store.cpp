#include "core/store/analysis_store.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/dataset_store.h"

namespace mps {
namespace {

const char* nameOf(AnalysisKind kind) {
    return kind == AnalysisKind::Structure ? "structure" : "discovery";
}

std::string ownerOfAnalysis(int64_t id) {
    return formatted("analysis/{}", id);
}

} // namespace

std::vector<AnalysisSummary> listAnalyses(Database& database, AnalysisKind kind) {
    std::vector<AnalysisSummary> all;
    for (auto row =
             database.query("SELECT analyses.id, dataset, label_set, name, analyses.created, revision FROM analyses "
                            "JOIN datasets ON datasets.id = dataset WHERE analyses.kind = ? ORDER BY analyses.id DESC",
                            nameOf(kind));
         row.executeStep();)
        all.push_back({row.getColumn(0).getInt64(),
                       kind,
                       {row.getColumn(1).getInt64(), row.getColumn(2).getInt64()},
                       row.getColumn(3).getString(),
                       row.getColumn(4).getString(),
                       row.getColumn(5).getInt64()});
    return all;
}

AnalysisSummary findAnalysis(Database& database, AnalysisKind kind, int64_t id) {
    for (const AnalysisSummary& analysis : listAnalyses(database, kind))
        if (analysis.id == id)
            return analysis;
    throw InputError((kind == AnalysisKind::Structure ? Text::tr("There is no spectral analysis {0} in {1}.")
                                                      : Text::tr("There is no discovery {0} in {1}."))
                         .with(id, database.path().toStdString()));
}

Archive loadAnalysis(Database& database, int64_t id) {
    return database.loadArchive(ownerOfAnalysis(id));
}

AnalysisSummary saveAnalysis(Database& database, AnalysisKind kind, const Dataset& dataset, const Archive& content,
                             const Job& job) {
    SQLite::Transaction transaction = database.beginWrite();
    const DatasetKey data = saveDataset(database, dataset, job);
    database
        .query("INSERT INTO analyses (kind, dataset, label_set) VALUES (?, ?, ?)", nameOf(kind), data.dataset,
               data.labelSet)
        .exec();
    AnalysisSummary saved = findAnalysis(database, kind, database.sql().getLastInsertRowid());
    database.saveArchive(ownerOfAnalysis(saved.id), content, job);
    transaction.commit();
    return saved;
}

AnalysisSummary reviseAnalysis(Database& database, const AnalysisSummary& known, const Archive& content) {
    SQLite::Transaction transaction = database.beginWrite();
    AnalysisSummary current = findAnalysis(database, known.kind, known.id);
    if (current.revision != known.revision)
        throw InputError(
            Text::tr("Another window has changed these events, so this edit was not saved. Open them again."));
    database.query("UPDATE analyses SET revision = ? WHERE id = ?", ++current.revision, known.id).exec();
    database.saveArchive(ownerOfAnalysis(known.id), content);
    transaction.commit();
    return current;
}

void deleteAnalysis(Database& database, AnalysisKind kind, int64_t id) {
    database.sql().exec("PRAGMA secure_delete = ON");
    SQLite::Transaction transaction = database.beginWrite();
    database.query("DELETE FROM analyses WHERE id = ?", findAnalysis(database, kind, id).id).exec();
    database.removeArchive(ownerOfAnalysis(id));
    dropUnusedData(database);
    transaction.commit();
}

} // namespace mps
