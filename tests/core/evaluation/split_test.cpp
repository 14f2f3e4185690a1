#include "core/evaluation/simple_baselines.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <set>

using namespace mps;

namespace {

constexpr int nodeCount = 2000;

SplitHints randomHints(uint64_t seed) {
    Random random(seed + 100);
    SplitHints hints;
    for (int node = 0; node < nodeCount; ++node) {
        hints.copyGroups.push_back(random.below(1200));
        hints.authors.push_back(random.below(400));
        hints.times.emplace_back(3e6 * random.uniform());
    }
    return hints;
}

bool keepsTogether(const Split& split, const std::vector<int>& keys) {
    std::map<int, std::set<const void*>> sides;
    for (const std::vector<int>* part : {&split.train, &split.validation, &split.test})
        for (const int node : *part)
            sides[keys[node]].insert(part);
    return std::ranges::all_of(sides, [](const auto& entry) { return entry.second.size() == 1; });
}

} // namespace

class SplitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMethodDealsEachLabelledRowOnceInTheRightShares() {
        for (uint64_t seed = 0; seed < 20; ++seed) {
            Labels labels = randomLabels(nodeCount, 7, seed);
            std::fill_n(labels.ofNode.begin(), 100, ClassSet());
            const auto method = static_cast<SplitMethod>(seed % 5);
            const SplitHints hints = randomHints(seed);
            const Split split = makeSplit(labels, hints, {method}, seed);
            std::set<int> all(split.train.begin(), split.train.end());
            all.insert(split.validation.begin(), split.validation.end());
            all.insert(split.test.begin(), split.test.end());
            std::map<int, int> copies;
            for (const int node : all)
                ++copies[hints.copyGroups[node]];
            for (int node = 100; node < nodeCount; ++node)
                QVERIFY(all.contains(node) || copies[hints.copyGroups[node]] >= 5);
            QCOMPARE(all.size(), split.train.size() + split.validation.size() + split.test.size());
            QCOMPARE(*all.begin(), 100);
            CHECK_NEAR(split.train.size(), 1330, 25);
            CHECK_NEAR(split.validation.size(), 190, 25);
            CHECK_NEAR(split.test.size(), 380, 25);
            QCOMPARE(split, makeSplit(labels, hints, {method}, seed));
            QCOMPARE(keepsTogether(split, hints.copyGroups),
                     method == SplitMethod::Automatic || method == SplitMethod::Stratified);
            QCOMPARE(keepsTogether(split, hints.authors), method == SplitMethod::Author);
            QCOMPARE(heldOutRowsAreFromAnotherTime(withoutTestLabels(labels, split), hints.times, split),
                     method == SplitMethod::Time);
        }
    }

    void stratifyingKeepsEachClassInProportion() {
        Labels labels = randomLabels(nodeCount, 40, 1);
        labels.classes.emplace_back("single");
        labels.ofNode[5] = {40};
        const Split split = makeSplit(labels, {}, {}, 1);
        const std::vector<int> sizes = labels.classSizes();
        for (int label = 0; label < 40; ++label)
            CHECK_NEAR(
                std::ranges::count_if(split.test, [&](int node) { return labels.ofNode[node].front() == label; }),
                0.2 * sizes[label], 1);
        QVERIFY(std::ranges::binary_search(split.train, 5));
    }

    void aSplitByTimeTestsOnEachClassesLatestRows() {
        const Labels labels = randomLabels(nodeCount, 3, 1);
        const SplitHints hints = randomHints(1);
        const Split split = makeSplit(labels, hints, {SplitMethod::Time}, 1);
        for (const int early : split.train)
            for (const int late : split.test)
                QVERIFY(labels.ofNode[early] != labels.ofNode[late] || hints.times[early] < hints.times[late]);
    }

    void theFilesOwnTestRowsAreKeptAndValidationIsDrawnFromTheRest() {
        Labels labels = randomLabels(100, 2, 1);
        labels.givenParts.assign(80, Part::Train);
        labels.givenParts.resize(100, Part::Test);
        const Split split = makeSplit(labels, {}, {}, 1);
        QCOMPARE(split.test.size(), 20U);
        QCOMPARE(split.test.front(), 80);
        CHECK_NEAR(split.validation.size(), 10, 2);
        QCOMPARE(withoutTestLabels(labels, split).labelledCount(), 80);
    }

    void laterTestRowsAreNoticedEvenWithARandomValidationPart() {
        Labels labels = randomLabels(nodeCount, 3, 1);
        const SplitHints hints = randomHints(1);
        for (const std::optional<double>& time : hints.times)
            labels.givenParts.push_back(time > 2.4e6 ? Part::Test : Part::Train);
        const Split split = makeSplit(labels, hints, {}, 1);
        QVERIFY(heldOutRowsAreFromAnotherTime(withoutTestLabels(labels, split), hints.times, split));
    }

    void aViralTextTrainsAndNoTextIsScoredMoreThanFiveTimes() {
        for (uint64_t seed = 0; seed < 10; ++seed) {
            const Labels labels = randomLabels(3000, 3, seed);
            SplitHints hints;
            for (int node = 0; node < 3000; ++node) {
                hints.copyGroups.push_back(node % 10 == 0 ? node + 1 : 0);
                hints.authors.push_back(node);
                hints.times.emplace_back(node);
            }
            const Split split = makeSplit(labels, hints, {}, seed);
            CHECK_NEAR(split.test.size(), 60, 3);
            CHECK_NEAR(split.validation.size(), 30, 3);
            QCOMPARE(split.train.size() + split.validation.size() + split.test.size(), 3000U);
            for (const SplitMethod method : {SplitMethod::Time, SplitMethod::Author, SplitMethod::Random})
                QCOMPARE(std::ranges::count_if(makeSplit(labels, hints, {method}, seed).test,
                                               [](int node) { return node % 10 != 0; }),
                         5);

            for (int node = 0; node < 3000; ++node)
                hints.copyGroups[node] = node / 30;
            CHECK_NEAR(makeSplit(labels, hints, {}, seed).test.size(), 20 * 5, 15);
        }
    }

    void impossibleSplitsNameTheCause() {
        const Labels labels = randomLabels(50, 2, 1);
        CHECK_CONTAINS(errorOf([&] { makeSplit(labels, {}, {SplitMethod::Time}, 1); }), "needs times");
        CHECK_CONTAINS(errorOf([&] { makeSplit(labels, {}, {SplitMethod::Author}, 1); }), "needs authors");
        CHECK_CONTAINS(errorOf([] { makeSplit({{"a", "b"}, {{0}, {1}}, {}}, {}, {}, 1); }), "Too few");
    }
};

MPS_TEST_MAIN(SplitTest)
#include "split_test.moc"
