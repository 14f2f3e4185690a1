#pragma once

#include "core/data/dataset.h"

namespace mps {

class Database;

/// What a record was made from: a data set as it was when it had so many rows, and one of its label columns.
struct DataVersion {
    int64_t dataset = 0;
    int64_t rows = 0;
    int64_t labels = 0;
    bool operator==(const DataVersion&) const = default;
};

struct DatasetSummary {
    struct LabelColumn {
        int64_t id = 0;
        std::string name;
        bool isDiscovered = false;
        int classCount = 0;
    };

    int64_t id = 0;
    std::string name;
    std::string created;
    int64_t rows = 0;
    bool isGraph = false;
    std::vector<std::string> columns;
    std::vector<LabelColumn> labels; ///< The one that is used unless another is chosen comes first.

    [[nodiscard]] DataVersion latest() const { return {id, rows, labels.at(0).id}; }
};

// Call these inside a transaction.

/// Newest first.
std::vector<DatasetSummary> listDatasets(Database& database);
/// Throws InputError where there is none.
DatasetSummary findDataset(Database& database, int64_t id);
/// With `rowsAtLeast`, only the first batches of messages are read.
Dataset loadDataset(Database& database, DataVersion version, int64_t rowsAtLeast = INT64_MAX);

/// Stores only what is new: nothing where a data set of this name starts with these rows, and the later rows where one
/// holds the earlier.
DataVersion saveDataset(Database& database, const Dataset& dataset, const Job& job);
/// Makes these the data set's one column of predicted categories, and returns its name. An earlier one stays, under
/// another name, for as long as a record uses it.
std::string savePredictedLabels(Database& database, int64_t id, const Labels& labels);

/// Adds those of the messages that are no repeats, without reading the others, and returns the rows that are.
std::vector<int> appendToDataset(Database& database, int64_t id, const Dataset& more, const Job& job);
/// From now on it stays when no record uses it.
void keepDataset(Database& database, int64_t id, bool isKept = true);
/// Drops the data that is neither kept nor used, and with it the cached graphs, which hold its words.
void dropUnusedData(Database& database);

} // namespace mps
