#include "core/lts/sampler.h"
#include "tests/support/checks.h"

#include <map>

using namespace mps;

namespace {

using Values = std::vector<double>;

const Values importance{0.1, 0.5, 0.15, 0.25};
const Values uniform{1, 1, 1, 1};
const Values encouraged{0.9, 0.5, 0.85, 0.75};
const Values best{1e-20, 1, 1e-20, 1e-10};

/// Of drawing `first` and then `second` without replacement.
double chanceOf(const Values& weights, int first, int second) {
    double all = 0;
    double rest = 0;
    for (int path = 0; path < 4; ++path) {
        all += weights[path];
        rest += path == first ? 0 : weights[path];
    }
    return first == second ? 0 : weights[first] / all * weights[second] / rest;
}

} // namespace

class SamplerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void orderedPairsFollowTheDistribution_data() {
        QTest::addColumn<int>("sampler");
        QTest::addColumn<Values>("explore");
        QTest::addColumn<Values>("exploit");
        QTest::newRow("random") << int(Sampler::Random) << uniform << uniform;
        QTest::newRow("multinomial") << int(Sampler::Multinomial) << importance << importance;
        QTest::newRow("greedy") << int(Sampler::Greedy) << uniform << best;
        QTest::newRow("decayed greedy") << int(Sampler::DecayedGreedy) << uniform << best;
        QTest::newRow("multinomial greedy") << int(Sampler::MultinomialGreedy) << uniform << importance;
        QTest::newRow("encouraged greedy") << int(Sampler::EncouragedGreedy) << encouraged << importance;
    }

    void orderedPairsFollowTheDistribution() {
        QFETCH(const int, sampler);
        QFETCH(const Values, explore);
        QFETCH(const Values, exploit);
        constexpr int draws = 100'000;
        constexpr double epsilon = 0.4;
        Random random(1);
        std::map<std::vector<int>, double> counts;
        for (int draw = 0; draw < draws; ++draw)
            ++counts[samplePaths(static_cast<Sampler>(sampler), importance, 2, epsilon, random).paths];
        for (int first = 0; first < 4; ++first) {
            for (int second = 0; second < 4; ++second) {
                const double expected = draws * (epsilon * chanceOf(explore, first, second) +
                                                 (1 - epsilon) * chanceOf(exploit, first, second));
                const std::vector pair{first, second};
                CHECK_NEAR(counts[pair], expected, 4 * std::sqrt(expected));
            }
        }
    }

    void kIsAtMostTheNumberOfPathsEvenWhereSomeHaveNoWeight() {
        Random random(1);
        for (int sampler = 0; sampler < 6; ++sampler) {
            std::vector<int> paths = samplePaths(static_cast<Sampler>(sampler), {0, 1, 0}, 10, 0.5, random).paths;
            std::ranges::sort(paths);
            QCOMPARE(paths, (std::vector{0, 1, 2}));
        }
    }
};

MPS_TEST_MAIN(SamplerTest)
#include "sampler_test.moc"
