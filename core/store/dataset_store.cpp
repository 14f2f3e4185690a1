#include "core/store/dataset_store.h"

#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/store/database.h"
#include "core/store/fingerprint.h"

namespace mps {
namespace {

Archive toArchive(const ImportReport& report) {
    std::vector<int64_t> lines;
    std::vector<std::string> texts;
    for (const SkippedRow& row : report.skipped) {
        lines.push_back(row.line);
        texts.insert(texts.end(), {row.reason.stored, row.content, row.file});
    }
    Archive archive;
    archive.putValue("imported", report.imported);
    archive.put("skipped_lines", lines);
    archive.putLists("skipped_texts", texts);
    archive.putNotes("notes", report.notes);
    return archive;
}

ImportReport reportFromArchive(const Archive& archive) {
    ImportReport report{archive.value<int64_t>("imported"), {}, archive.notes("notes")};
    const auto texts = archive.lists<std::string>("skipped_texts");
    for (const int64_t line : archive.get<int64_t>("skipped_lines")) {
        const size_t first = 3 * report.skipped.size();
        report.skipped.push_back({line, {texts.at(first)}, texts.at(first + 1), texts.at(first + 2)});
    }
    return report;
}

int64_t firstId(SQLite::Statement statement) {
    return statement.executeStep() ? statement.getColumn(0).getInt64() : 0;
}

} // namespace

DatasetKey saveDataset(Database& database, const Dataset& dataset, const Job& job) {
    DatasetKey key;
    Archive content = dataset.graph ? toArchive(*dataset.graph) : toArchive(dataset.messages);
    if (!dataset.idsInFile.empty())
        content.putLists("ids_in_file", dataset.idsInFile);
    const std::string contentPrint = fingerprint(content);
    key.dataset = firstId(
        database.query("SELECT id FROM datasets WHERE name = ? AND fingerprint = ?", dataset.name, contentPrint));
    if (key.dataset == 0) {
        key.dataset =
            firstId(database.query("INSERT INTO datasets (name, kind, fingerprint) VALUES (?, ?, ?) RETURNING id",
                                   dataset.name, dataset.graph ? "graph" : "messages", contentPrint));
        database.saveArchive(formatted("dataset/{}/content", key.dataset), content, job);
        database.saveArchive(formatted("dataset/{}/report", key.dataset), toArchive(dataset.report));
    }

    const Archive labels = toArchive(dataset.labels);
    const std::string labelPrint = fingerprint(labels);
    key.labelSet = firstId(
        database.query("SELECT id FROM label_sets WHERE dataset = ? AND fingerprint = ?", key.dataset, labelPrint));
    if (key.labelSet == 0) {
        key.labelSet = firstId(
            database.query("INSERT INTO label_sets (dataset, fingerprint, discovered) VALUES (?, ?, ?) RETURNING id",
                           key.dataset, labelPrint, static_cast<int>(dataset.labels.areDiscovered)));
        database.saveArchive(formatted("labels/{}", key.labelSet), labels);
    }
    return key;
}

void dropUnusedData(Database& database) {
    const auto drop = [&](const std::string& table, const std::string& owners, const std::string& used) {
        database.sql().exec(formatted("DELETE FROM arrays WHERE EXISTS (SELECT * FROM {0} WHERE {0}.id NOT IN ({2}) "
                                      "AND owner GLOB printf('{1}', {0}.id))",
                                      table, owners, used));
        return database.sql().exec(formatted("DELETE FROM {} WHERE id NOT IN ({})", table, used));
    };
    drop("label_sets", "labels/%d",
         "SELECT label_set FROM runs UNION SELECT label_set FROM sweeps UNION SELECT label_set FROM analyses");
    if (drop("datasets", "dataset/%d/*", "SELECT dataset FROM label_sets") > 0)
        database.sql().exec("DELETE FROM reusable; DELETE FROM arrays WHERE owner GLOB 'reusable/*'");
}

Dataset loadDataset(Database& database, DatasetKey key) {
    SQLite::Statement row = database.query("SELECT name, kind FROM datasets WHERE id = ?", key.dataset);
    Archive::require(row.executeStep(), "dataset");
    Dataset dataset{.name = row.getColumn("name").getString(),
                    .labels = labelsFromArchive(database.loadArchive(formatted("labels/{}", key.labelSet))),
                    .report = reportFromArchive(database.loadArchive(formatted("dataset/{}/report", key.dataset)))};
    const Archive content = database.loadArchive(formatted("dataset/{}/content", key.dataset));
    if (row.getColumn("kind").getString() == "graph")
        dataset.graph = std::make_shared<const Graph>(graphFromArchive(content));
    else
        dataset.messages = messagesFromArchive(content);
    if (content.contains("ids_in_file/items"))
        dataset.idsInFile = content.lists<std::string>("ids_in_file");
    return dataset;
}

} // namespace mps
