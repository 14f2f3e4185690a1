#include "core/base/memory.h"
#include "core/lts/device_check.h"
#include "core/lts/memory_estimate.h"
#include "core/workflows/startup.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

using namespace mps;

class MachineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gpusAreListedByNameAndChosenByNumber() {
        QVERIFY(askGpuDriver("no-such-driver.so").gpus.empty());
        const GpuSurvey gpus{askGpuDriver(qgetenv("FAKE_CUDA_DRIVER")), {11020, 50}};
        QCOMPARE(gpus.driver.gpus.size(), 2U);
        QCOMPARE(gpus.driver.gpus[1].name, "Made-up GPU 11");

        const ComputeDevice old = chooseDevice({}, gpus);
        QCOMPARE(std::tuple(old.name, old.usesBFloat16, old.gpuBytes), std::tuple(std::string("cuda:0"), false, 8e9));
        QVERIFY(!chooseDevice({.precision = Precision::BFloat16}, gpus).usesBFloat16);
        QVERIFY(chooseDevice({.device = "cuda:1"}, gpus).usesBFloat16);
        QVERIFY(!chooseDevice({.device = "cuda:1", .precision = Precision::Float32}, gpus).usesBFloat16);
        QVERIFY(chooseDevice({.device = "cpu"}, gpus).isCpu());
        QCOMPARE(chooseDevice({.device = "cpu"}, gpus).storesBFloat16, old.storesBFloat16);
        QVERIFY(chooseDevice({}, {}).isCpu() && !chooseDevice({}, {}).remark);
        CHECK_CONTAINS(errorOf([&] { chooseDevice({.device = "cuda:2"}, gpus); }), "the last GPU here is cuda:1");
        CHECK_CONTAINS(errorOf([] { chooseDevice({.device = "cuda"}, {}); }), "No CUDA device");
    }

    void aGpuThatCannotBeUsedGetsOneSentenceAndAutoSaysWhatItTook() {
        const GpuDriver driver = askGpuDriver(qgetenv("FAKE_CUDA_DRIVER"));
        for (const auto& [survey, cause] : std::vector<std::pair<GpuSurvey, const char*>>{
                 {{driver, {}}, "This is the build for CPUs"},
                 {{driver, {12090, 50}}, "too old: it runs CUDA 11.8, so update it to one for CUDA 12."},
                 {{driver, {11020, 100}}, "not supported: its compute capability is 9.0, and this build needs 10.0."},
                 {{{.failure = 803}, {12090}}, "does not start (CUDA error 803)"}}) {
            const ComputeDevice taken = chooseDevice({}, survey);
            QVERIFY(taken.isCpu());
            const QString remark = QString::fromStdString(taken.remark.value_or(Note()).shown());
            CHECK_CONTAINS(remark, cause);
            QVERIFY(remark.endsWith(". So the CPU was taken."));
            CHECK_CONTAINS(errorOf([&own = survey] { chooseDevice({.device = "cuda"}, own); }), cause);
        }
        QCOMPARE(chooseDevice({}, {driver, {11020, 75}}).name, "cuda:1");
    }

    void theCheckOfADeviceTellsAnotherModelFromRounding() {
        const Graph graph = trialGraph(1500);
        const auto historyWith = [&](double learningRate, const ComputeDevice& device) {
            TrainingTask task = trialTask(graph, {.sampler = Sampler::Random});
            task.settings.learningRate = learningRate;
            task.device = device;
            std::vector<EpochRecord> history;
            TrainingControl control;
            train(task, control, {[&](const EpochRecord& record) { history.push_back(record); }}, {});
            return history;
        };
        QVERIFY(Disagreement::between(historyWith(0.003, {}), historyWith(0.003, {"cpu", true, true})).isSmall(true));
        QVERIFY(!Disagreement::between(historyWith(0.003, {}), historyWith(0.002, {})).isSmall(true));
    }

    void theLimitOfAnyControlGroupAboveTheProcessCounts() {
        const Scratch first;
        first.write("proc/self/cgroup", "5:cpu,cpuacct:/\n4:memory:/slurm/job_7/step_0\n0::/\n");
        first.write("sys/fs/cgroup/memory/slurm/job_7/step_0/memory.limit_in_bytes", "9223372036854771712\n");
        first.write("sys/fs/cgroup/memory/slurm/job_7/memory.limit_in_bytes", "3000000\n");
        QCOMPARE(memoryLimitBytes(first.path("").toStdString()), 3e6);

        const Scratch second;
        second.write("proc/self/cgroup", "0::/system.slice/job:7/task_0\n");
        second.write("sys/fs/cgroup/system.slice/job:7/task_0/memory.max", "max\n");
        QCOMPARE_GT(memoryLimitBytes(second.path("").toStdString()), 1e8);
        second.write("sys/fs/cgroup/memory.max", "5000000\n");
        QCOMPARE(memoryLimitBytes(second.path("").toStdString()), 5e6);
        second.write("sys/fs/cgroup/system.slice/job:7/memory.max", "2000000\n");
        QCOMPARE(memoryLimitBytes(second.path("").toStdString()), 2e6);
    }

    void runningOutOfGpuMemoryIsSaidPlainly() {
        CHECK_CONTAINS(describeFailure(std::runtime_error("CUDA out of memory. Tried to allocate 2.00 GiB.\nframe #0")),
                       "The GPU's memory ran out. Lower the batch size");
    }

    void aRunThatCannotFitNamesWhatToLower() {
        const Schema schema = randomGraph(1).schema();
        const LtsSettings settings;
        const PathLayout layout{schema, settings, 3};
        const MemoryEstimate many = estimateMemory(layout, enumeratePaths(schema, 8), true);
        CHECK_CONTAINS(errorOf([&] { requireFits(many, 9999, 2e9); }), "lower hops");
        CHECK_CONTAINS(errorOf([&] { requireFitsGpu(many, 9999, 2e9); }), "the GPU has 2.0 GB");

        MemoryEstimate few = estimateMemory(layout, enumeratePaths(schema, 2), true);
        QCOMPARE(errorOf([&] { requireFits(few, 1, 2e9); }), "no error");
        few.linearModel = 3e9;
        CHECK_CONTAINS(errorOf([&] { requireFits(few, 1, 2e9); }), "Switch off the linear text model");
        QCOMPARE(errorOf([&] { requireFitsGpu(few, 1, 2e9); }), "no error");
    }

    void featuresAreKeptWhereTheNodesAreFewest() {
        const Schema schema = randomGraph(1).schema();
        const LtsSettings settings;
        const auto stored = [&](const char* name) {
            return PathLayout{schema, settings, 3}.storedValues({pathNamed(schema, name)});
        };
        QCOMPARE(stored("IBI"), 17 * 5);
        QCOMPARE(stored("I[cite]IB"), 40 * 300);
        QCOMPARE(stored("IT"), 0);
    }
};

MPS_TEST_MAIN(MachineTest)
#include "machine_test.moc"
