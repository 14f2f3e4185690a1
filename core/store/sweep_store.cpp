#include "core/store/sweep_store.h"

#include "core/store/database.h"
#include "core/store/dataset_store.h"

namespace mps {

std::vector<StoredSweep> listSweeps(Database& database) {
    std::vector<StoredSweep> sweeps;
    for (auto row = database.query("SELECT sweeps.id, dataset, label_set, name, plan FROM sweeps JOIN datasets ON "
                                   "datasets.id = dataset ORDER BY sweeps.id DESC");
         row.executeStep();)
        sweeps.push_back({row.getColumn(0).getInt64(),
                          {row.getColumn(1).getInt64(), row.getColumn(2).getInt64()},
                          row.getColumn(3).getString(),
                          row.getColumn(4).getString()});
    return sweeps;
}

int64_t saveSweep(Database& database, const Dataset& dataset, const std::string& plan, const Job& job) {
    SQLite::Transaction transaction = database.beginWrite();
    const DatasetKey data = saveDataset(database, dataset, job);
    for (const StoredSweep& sweep : listSweeps(database))
        if (sweep.data == data && sweep.plan == plan)
            return sweep.id;
    database.query("INSERT INTO sweeps (dataset, label_set, plan) VALUES (?, ?, ?)", data.dataset, data.labelSet, plan)
        .exec();
    const int64_t id = database.sql().getLastInsertRowid();
    transaction.commit();
    return id;
}

} // namespace mps
