#include "ui/session/job_runner.h"

#include "core/base/stopwatch.h"
#include "core/workflows/startup.h"

namespace mps {
namespace {

constexpr double secondsBetweenReports = 0.04;

} // namespace

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    connect(this, &JobRunner::posted, this, &JobRunner::deliverNext, Qt::QueuedConnection);
}

JobRunner::~JobRunner() {
    workers_.clear();
}

void JobRunner::post(std::function<void()> deliver) {
    const std::scoped_lock lock(mutex_);
    waiting_.push(std::move(deliver));
    Q_EMIT posted(QPrivateSignal());
}

void JobRunner::deliverNext() {
    std::unique_lock lock(mutex_);
    const Delivery deliver = std::move(waiting_.front());
    waiting_.pop();
    lock.unlock();
    deliver();
}

void JobRunner::requestStop() {
    if (isBusy() && workers_.at(current_).request_stop())
        Q_EMIT stopRequested();
}

void JobRunner::abandon() {
    const bool wasBusy = isBusy();
    requestStop();
    ++current_;
    if (wasBusy)
        Q_EMIT busyChanged(false);
}

void JobRunner::launch(std::function<Delivery(const Job&)> work) {
    requestStop();
    const int number = ++current_;
    const auto report = [this, number, stage = std::string(),
                         sinceLast = Stopwatch()](const Progress& progress) mutable {
        if (progress.stage == stage && sinceLast.seconds() < secondsBetweenReports)
            return;
        stage = progress.stage;
        sinceLast = {};
        post([this, number, progress] {
            if (number == current_)
                Q_EMIT progressed(QString::fromStdString(progress.stage), progress.fraction);
        });
    };
    workers_[number] = std::jthread([this, number, report, work = std::move(work)](const std::stop_token& stop) {
        Delivery deliver;
        try {
            deliver = work({report, stop});
        } catch (const Cancelled&) {
            deliver = [] {};
        } catch (const std::exception& error) {
            deliver = [this, message = describeFailure(error)] { Q_EMIT failed(message); };
        }
        post([this, number, deliver = std::move(deliver)] { conclude(number, deliver); });
    });
    Q_EMIT busyChanged(true);
}

void JobRunner::conclude(int number, const Delivery& deliver) {
    workers_.erase(number);
    if (number != current_)
        return;
    deliver();
    Q_EMIT busyChanged(isBusy());
    if (!isBusy())
        Q_EMIT ended();
}

} // namespace mps
