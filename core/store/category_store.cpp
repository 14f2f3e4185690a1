#include "core/store/category_store.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/dataset_store.h"

namespace mps {

Scheme loadScheme(Database& database, int64_t dataset) {
    return schemeFromArchive(database.loadArchive(formatted("dataset/{}/scheme", dataset)));
}

void saveScheme(Database& database, int64_t dataset, const Scheme& scheme) {
    database.saveArchive(formatted("dataset/{}/scheme", findDataset(database, dataset).id), toArchive(scheme));
}

OwnLabels loadOwnLabels(Database& database, int64_t dataset) {
    return ownLabelsFromArchive(database.loadArchive(formatted("dataset/{}/own_labels", dataset)));
}

void editOwnLabels(Database& database, int64_t dataset, const LabelEdits& edits) {
    OwnLabels labels = loadOwnLabels(database, findDataset(database, dataset).id);
    applyEdits(edits, labels);
    database.saveArchive(formatted("dataset/{}/own_labels", dataset), toArchive(labels));
}

} // namespace mps
