#include "core/store/reusable_store.h"

#include "core/store/database.h"

namespace mps {
namespace {

constexpr int valuesAtMost = 6;
constexpr int64_t bytesAtMost = 2'000'000'000;

std::string ownerOfReusable(const std::string& key) {
    return "reusable/" + key;
}

bool markAsUsed(Database& database, const std::string& key) {
    return database.query("REPLACE INTO reusable (key, bytes) SELECT key, bytes FROM reusable WHERE key = ?", key)
               .exec() > 0;
}

void dropOldest(Database& database) {
    std::vector<std::string> dropped;
    for (auto rows = database.query(R"(
            SELECT key FROM (SELECT key, count(*) OVER newer AS place, sum(bytes) OVER newer AS total
                             FROM reusable WINDOW newer AS (ORDER BY id DESC))
            WHERE place > ? OR total > ?)",
                                    valuesAtMost, bytesAtMost);
         rows.executeStep();)
        dropped.push_back(rows.getColumn(0).getString());
    for (const std::string& key : dropped) {
        database.query("DELETE FROM reusable WHERE key = ?", key).exec();
        database.removeOwner(ownerOfReusable(key));
    }
}

} // namespace

Archive loadReusable(Database& database, const std::string& key) {
    const SQLite::Transaction snapshot(database.sql());
    return database.loadArchive(ownerOfReusable(key));
}

void keepReusable(Database& database, const std::string& key, const std::function<Archive()>& make, const Job& job) {
    if (markAsUsed(database, key))
        return;
    const Archive value = make();
    int64_t bytes = 0;
    for (const auto& entry : value.arrays)
        bytes += std::ssize(entry.second.bytes);
    if (bytes > bytesAtMost)
        return;
    SQLite::Transaction transaction = database.beginWrite();
    database.query("REPLACE INTO reusable (key, bytes) VALUES (?, ?)", key, bytes).exec();
    dropOldest(database);
    database.saveArchive(ownerOfReusable(key), value, job);
    transaction.commit();
}

} // namespace mps
