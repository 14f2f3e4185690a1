#include "core/store/vector_store.h"

#include "core/base/text.h"
#include "core/store/database.h"

namespace mps {
namespace {

std::string ownerOfVectors(int64_t dataset, const std::string& encoder) {
    return formatted("dataset/{}/vectors/{}", dataset, encoder);
}

} // namespace

KeyedRows loadVectors(Database& database, const std::string& encoder, const std::vector<Key>& keys) {
    KeyedRows all;
    for (auto datasets = database.query("SELECT id FROM datasets"); datasets.executeStep();) {
        const std::string owner = ownerOfVectors(datasets.getColumn(0).getInt64(), encoder);
        for (const std::string& table : database.tablesOf(owner)) {
            const KeyedRows own = database.loadRows(owner, table, keys);
            for (size_t place = 0; place < own.size(); ++place)
                all.add(own[place].first, own[place].second);
        }
    }
    all.sort();
    return all;
}

void addVectors(Database& database, int64_t dataset, const std::string& encoder, const KeyedRows& vectors) {
    const std::string owner = ownerOfVectors(dataset, encoder);
    database.saveRows(owner, std::to_string(database.tablesOf(owner).size()), vectors);
}

} // namespace mps
