#include "core/lts/memory_estimate.h"
#include "core/workflows/startup.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

using namespace mps;

class MachineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gpusAreListedByNameAndChosenByNumber() {
        QVERIFY(gpusOfDriver("no-such-driver.so").empty());
        const std::vector<Gpu> gpus = gpusOfDriver(qgetenv("FAKE_CUDA_DRIVER"));
        QCOMPARE(gpus.size(), 2U);
        QCOMPARE(gpus[1].name, "Made-up GPU 11");

        const ComputeDevice old = chooseDevice({}, gpus);
        QCOMPARE(std::tuple(old.name, old.usesBFloat16, old.gpuBytes), std::tuple(std::string("cuda:0"), false, 8e9));
        QVERIFY(chooseDevice({.device = "cuda:1"}, gpus).usesBFloat16);
        QVERIFY(!chooseDevice({.device = "cuda:1", .precision = Precision::Float32}, gpus).usesBFloat16);
        QVERIFY(chooseDevice({.device = "cpu"}, gpus).isCpu());
        QVERIFY(chooseDevice({}, {}).isCpu());
        CHECK_CONTAINS(errorOf([&] { chooseDevice({.device = "cuda:2"}, gpus); }), "the last GPU here is cuda:1");
        CHECK_CONTAINS(errorOf([] { chooseDevice({.device = "cuda"}, {}); }), "No CUDA device");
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
