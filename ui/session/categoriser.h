#pragma once

#include "core/workflows/categories/stored_categories.h"
#include "ui/session/job_runner.h"

#include <QUndoStack>

namespace mps {

class Session;

/// The categories of the open messages, and the user's labels. Each edit is stored at once, on a worker, and can be
/// undone. The sorting follows it by a moment.
class Categoriser : public QObject {
    Q_OBJECT

public:
    explicit Categoriser(Session& session);

    // These are null until they have been asked for.
    [[nodiscard]] const IndexPointer& index() const { return index_; }
    [[nodiscard]] const SortingPointer& sorting() const { return sorting_; }

    [[nodiscard]] const Teaching& teaching() const { return teaching_; }
    /// Rows whose labels would teach most, as of the sorting.
    [[nodiscard]] const std::vector<int>& suggestions() const { return suggestions_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isBusy() const { return indexer_.isBusy() || sorter_.isBusy(); }

    /// Indexes the open messages if that has not been done. `then` is dropped where that fails or is cancelled.
    void withIndex(const std::function<void()>& then);
    /// By the stored scheme, or else by the built-in one.
    void sort();

    // These need the index, and tell the user of a fault.
    /// With their copies. A category that is new joins the scheme.
    void label(const std::vector<int>& rows, const std::string& category, bool isRandom = false);
    void edit(const std::function<void(Scheme&, LabelEdits&)>& change);

    /// Opens the messages on the Train page with these labels, and trains.
    void train(DatasetPointer (*labelled)(const Sorting&));

Q_SIGNALS:
    void teachingChanged();
    void sortingChanged();
    /// A step has ended, whether or not it came to anything.
    void paused();

private:
    class Edit;
    struct Outbox;

    void reset();
    void take(const Scheme& scheme, const LabelEdits& edits);

    Session& session_;
    IndexPointer index_;
    Teaching teaching_;
    SortingPointer sorting_;
    std::vector<int> suggestions_;
    DatasetPointer handedToTraining_;
    std::vector<std::function<void()>> afterIndexing_;
    std::shared_ptr<Outbox> outbox_;
    QUndoStack history_;
    JobRunner indexer_;
    JobRunner sorter_;
    JobRunner saver_;
};

} // namespace mps
