#pragma once

#include "core/base/job.h"

#include <QObject>

#include <map>
#include <mutex>
#include <queue>
#include <thread>

namespace mps {

/// Runs one job at a time on a worker thread, and brings back its progress and its result or error. A new job
/// supersedes the one before, which is asked to stop and whose result is dropped.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    /// Stops the jobs and waits for them.
    ~JobRunner() override;

    /// `work(job)` runs on the worker, and then `done(result)` on this object's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Job& job) -> Delivery {
            return [done, result = work(job)] { done(result); };
        });
    }

    /// From a worker: calls `deliver` on this object's thread, in order, and before the job's result.
    void post(std::function<void()> deliver);
    void requestStop();
    /// Also drops a result that is on its way.
    void abandon();
    [[nodiscard]] bool isBusy() const { return workers_.contains(current_); }

Q_SIGNALS:
    void busyChanged(bool isBusy);
    /// After the result, the error or the stop of a job that no other has followed.
    void ended();
    void stopRequested();
    void progressed(const QString& stage, double fraction);
    /// Not for a job that was stopped.
    void failed(const QString& message);
    void posted(QPrivateSignal);

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const Job&)> work);
    void conclude(int number, const Delivery& deliver);
    void deliverNext();

    /// Deliveries cross threads here and not in Qt's own queue, whose locks ThreadSanitizer cannot see.
    std::mutex mutex_;
    std::queue<Delivery> waiting_;
    std::map<int, std::jthread> workers_;
    int current_ = 0;
};

} // namespace mps
