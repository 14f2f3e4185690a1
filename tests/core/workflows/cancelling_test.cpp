#include "core/discovery/leiden.h"
#include "core/figures/documents/export_run.h"
#include "core/figures/subjects/result_figures.h"
#include "core/workflows/discovery/discovery.h"
#include "core/workflows/structure/structure_output.h"
#include "core/workflows/sweeps/sweep.h"
#include "tests/support/made_up.h"
#include "tests/support/trained.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <thread>

using namespace mps;

namespace {

using Work = std::function<void(const Job&)>;

/// Times the work, and then stops it at random moments. It must end, or throw Cancelled, and work again afterwards.
void cancelAtRandom(const Work& work, int rounds) {
    QElapsedTimer timer;
    timer.start();
    work({});
    auto microseconds = static_cast<int>(timer.nsecsElapsed() / 1000);
    Random random(rounds);
    for (int cancelled = 0, tries = 0; cancelled < rounds; ++tries) {
        QVERIFY2(tries < rounds + 40, "It does not heed a request to stop.");
        std::stop_source stop;
        const std::jthread stopper([&stop, wait = random.below(microseconds + 1)] {
            std::this_thread::sleep_for(std::chrono::microseconds(wait));
            stop.request_stop();
        });
        try {
            work({{}, stop.get_token()});
            microseconds = microseconds * 3 / 4; // The first time may have been slow.
        } catch (const Cancelled&) {
            ++cancelled;
        }
    }
    work({});
}

} // namespace

class CancellingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { lab_.train(dataset_, settings_); }

    void clusteringStopsInsideTheLibrary() {
        constexpr int nodes = 40'000;
        Random random(1);
        std::vector<Link> links;
        links.reserve(5UL * nodes);
        for (int link = 0; link < 5 * nodes; ++link)
            links.emplace_back(link / 5, (link / 5 + 1 + random.below(200)) % nodes, 1);
        std::vector<std::vector<int>> results;
        cancelAtRandom(
            [&](const Job& job) { results.push_back(leidenCommunities(links, std::vector(nodes, 1.0), 0.01, job)); },
            12);
        QVERIFY(results.front() == results.back());
    }

    void everyLongJobStopsCleanly() {
        const QString file = lab_.scratch.write("posts.csv", sampleCsv(3000));
        const PreparedPointer data = prepare(dataset_, settings_.graph, {});
        const ModelPointer model = lab_.model();
        const Structure structure = assess(data, settings_, "TUT,TET", {});
        const auto exportTo = [&](const QString& name) -> Work {
            return std::bind_front(exportRun, lab_.workspace, 1, UserNames::Replaced, lab_.scratch.path(name));
        };
        const std::vector<Work> jobs{
            [&](const Job& job) { openData({file}, {}, job); },
            [&](const Job& job) { prepare(dataset_, settings_.graph, job); },
            [&](const Job& job) { discover(dataset_, {}, defaultDetail, job); },
            [&](const Job& job) { assess(data, settings_, "TUT,TET", job); },
            [&](const Job& job) { scoreEmbedding(embed(structure, settings_, {"TUT", "TET"}, {}, job), true, job); },
            [&](const Job& job) { scoreNewMessages(model, dataset_, job); },
            [&](const Job& job) { mapOf(analyse(RunModel::load(lab_.workspace, 1, job), job), job); },
            [&](const Job& job) {
                TrainingControl control;
                // A run that is stopped keeps what it has.
                if (trainRun(lab_.workspace, *data, settings_, control, {}, job).summary.status ==
                    RecordStatus::Stopped)
                    throw Cancelled();
            },
            exportTo("run.html"),
            exportTo("run.gexf"),
            exportTo("run.mpsrun")};
        for (const Work& work : jobs)
            cancelAtRandom(work, 4);
        QVERIFY(contentOf(lab_.scratch.path("run.html")).endsWith("</html>\n"));
    }

private:
    Lab lab_;
    DatasetPointer dataset_ = sampleDataset(600);
    RunSettings settings_ = quickSettings(Preset::Recommended);
};

int main(int argc, char** argv) {
    isolateFromUser();
    const QGuiApplication application(argc, argv); // Reports need fonts.
    CancellingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "cancelling_test.moc"
