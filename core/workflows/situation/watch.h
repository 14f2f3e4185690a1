#pragma once

#include "core/data/scheme.h"
#include "core/settings/run_settings.h"
#include "core/workflows/situation/changes.h"
#include "core/workflows/workspace.h"

#include <QLockFile>

namespace mps {

/// The discovery that a watch keeps for this data set, if there is one.
std::optional<Record> watchedRecord(const Workspace& workspace, int64_t dataset);

/// Keeps a stored data set, its events and its categories up to date. Rows are stored first and placed afterwards, each
/// as one change to the workspace, so whenever the program dies, the next watch goes on from there.
///
/// The events are one discovery, which grows. Edits that the user makes to it meanwhile are kept.
class Watch {
public:
    /// Goes on with the data set of this name, or makes it with the first messages.
    Watch(Workspace workspace, std::string name, RunSettings settings, std::optional<Scheme> scheme);

    /// Stores those that are new, and returns their number.
    size_t add(const Dataset& more, const Job& job);
    /// Gives every stored row its event and its category. Absent where all had them.
    std::optional<std::vector<EventChange>> placeNewRows(const Job& job);
    /// id, event and category, for every row that has been placed.
    void save(const QString& path, const Job& job) const;

    [[nodiscard]] int64_t dataset() const { return datasetId_; }
    [[nodiscard]] int64_t discovery() const { return record_.id; }
    [[nodiscard]] size_t rows() const { return set_.eventOf.size(); }

private:
    void readRecord();
    std::vector<EventChange> placeInEvents(size_t end, const Job& job);
    void categorise(size_t end, const Job& job);
    /// False where the user has edited the events since they were read.
    bool writeRecord(DataVersion version);

    std::unique_ptr<QLockFile> lock_;
    Workspace workspace_;
    std::string name_;
    RunSettings settings_;
    std::optional<Scheme> scheme_;
    int64_t datasetId_ = 0;
    DatasetPointer data_;
    Record record_;
    EventSet set_;
    std::vector<std::string> categoryNames_;
    std::vector<int> categoryOfRow_; ///< Negative without an encoder.
};

} // namespace mps
