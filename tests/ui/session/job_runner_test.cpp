#include "core/lts/control.h"
#include "tests/support/checks.h"
#include "ui/session/job_runner.h"

#include <QSignalSpy>
#include <QThread>

using namespace mps;

class JobRunnerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSupersededJobIsStoppedAndItsResultDropped() {
        JobRunner runner;
        QStringList results;
        const auto keep = [&](const QString& result) { results << result; };
        std::atomic<bool> sawStop = false;
        runner.start(
            [&](const Job& job) {
                while (!job.stop.stop_requested())
                    QThread::msleep(1);
                sawStop = true;
                return QString("stale");
            },
            keep);
        runner.start([](const Job&) { return QString(QThread::isMainThread() ? "on the GUI thread" : "fresh"); }, keep);
        QTRY_VERIFY(sawStop && !runner.isBusy());
        QTest::qWait(50);
        QCOMPARE(results, QStringList{"fresh"});
    }

    void aFailureComesBackAsAMessage() {
        JobRunner runner;
        const QSignalSpy failures(&runner, &JobRunner::failed);
        runner.start([](const Job&) -> int { throw std::bad_alloc(); },
                     [](int) { QFAIL("a failed job has no result"); });
        QTRY_COMPARE(failures.size(), 1);
        CHECK_CONTAINS(failures[0][0].toString(), "Memory ran out");
    }

    void jobsAreSteeredPausedSupersededAndAbandoned() {
        for (int round = 0; round < 50; ++round) {
            const auto control = std::make_shared<TrainingControl>();
            std::vector<double> heard;
            JobRunner runner;
            for (int superseded = 0; superseded < 3; ++superseded)
                runner.start(
                    [](const Job& job) {
                        while (true)
                            job.report("spinning");
                        return 0;
                    },
                    [](int) { QFAIL("a superseded job has no result"); });
            runner.start(
                [&, control](const Job& job) {
                    for (int epoch = 1;; ++epoch) {
                        control->waitWhilePaused(job.stop);
                        job.report("training");
                        if (const std::optional<double> gamma = control->beginEpoch(epoch, true, job.stop).gamma)
                            runner.post([&heard, gamma] { heard.push_back(*gamma); });
                    }
                    return 0;
                },
                [](int) {});
            control->setPaused(true);
            control->steer({.gamma = round});
            control->setPaused(false);
            QTRY_COMPARE(heard, std::vector<double>{1.0 * round});
            control->setPaused(round % 2 == 0);
        }
    }
};

QTEST_GUILESS_MAIN(JobRunnerTest)
#include "job_runner_test.moc"
