#include "core/evaluation/scalar_metrics.h"
#include "core/lts/links/link_baselines.h"
#include "core/lts/links/link_problem.h"
#include "core/lts/links/pair_walks.h"
#include "core/workflows/links/missing_links.h"
#include "tests/support/clubs.h"
#include "tests/support/made_up.h"
#include "tests/support/trained.h"

#include <set>

using namespace mps;

namespace {

/// One type of node, with a relation for each matrix, and their reverses.
Graph graphOf(const std::vector<std::pair<std::string, SparseMatrix>>& relations) {
    Graph graph;
    std::vector<std::string> names(relations.front().second.rows());
    std::ranges::generate(names, [node = 0]() mutable { return std::to_string(node++); });
    graph.addType({.name = "node", .letter = "N", .noun = "node", .plural = "nodes"}, names);
    for (const auto& [name, links] : relations)
        graph.addRelation(name, 0, 0, links);
    graph.addMissingReverses();
    return graph;
}

RunSettings predicting(const std::string& relation) {
    RunSettings settings = RunSettings::of(Preset::Recommended);
    settings.relation = relation;
    settings.lts.epochs = 10;
    return settings;
}

MeasuredScores testScoresOf(const RunRecord& run) {
    return run.summary.scores.value_or(RunScores()).test;
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksAreThoseOfTheDenseProduct() {
        for (uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            int width = 5 + random.below(40);
            const int sources = width;
            DenseMatrix product = DenseMatrix::Identity(width, width);
            std::vector<Hop> hops;
            for (uint64_t hop = 0; hop <= seed % 5; ++hop) {
                const int next = 5 + random.below(40);
                const SparseMatrix links = randomSparse(std::exchange(width, next), next, 0.15, random);
                product = product * DenseMatrix(links);
                hops.emplace_back(links);
            }
            std::vector<const Hop*> path;
            std::ranges::transform(hops, std::back_inserter(path), [](const Hop& hop) { return &hop; });
            std::vector<NodePair> pairs(1 + random.below(200));
            for (NodePair& pair : pairs)
                pair = {random.below(sources), random.below(width)};
            const std::vector<float> sums = sumWalks(path, pairs, {});
            for (size_t place = 0; place < pairs.size(); ++place)
                CHECK_NEAR(sums[place], product(pairs[place].source, pairs[place].target),
                           1e-4 * (1 + product.cwiseAbs().maxCoeff()));
        }
    }

    void theBaselinesCountWhatTheyAreNamedFor() {
        // A square 0-1-2-3, and 4 hanging from 3.
        const LinkGraph links(
            graphOf({{"to", matrixOfLinks(5, 5, {{0, 1, 1}, {1, 2, 1}, {2, 3, 1}, {3, 0, 1}, {3, 4, 1}})}}), 0, false);
        const std::vector<NodePair> pairs{{0, 2}, {0, 4}, {1, 4}};
        const LinkBaselines baselines(links, links.whole(), pairs);
        QCOMPARE(baselines.commonNeighbours({}), (std::vector<double>{2, 1, 0}));

        const DenseMatrix adjacency = links.whole().adjacency(links.relation());
        const Eigen::VectorXf scales = adjacency.rowwise().sum().cwiseSqrt().cwiseInverse();
        const DenseMatrix step = scales.asDiagonal() * adjacency * scales.asDiagonal();
        DenseMatrix sum = step;
        for (int hops = 2; hops <= 5; ++hops)
            sum = step + sum * step;
        for (size_t place = 0; place < pairs.size(); ++place)
            CHECK_NEAR(baselines.summedWalks({})[place], sum(pairs[place].source, pairs[place].target), 1e-5);
    }

    void theMeasuresAreThoseWorkedByHand() {
        // Of the four pairs of a link and a non-link, the link wins two and ties in one.
        QCOMPARE(rocAuc(std::vector{0.9, 0.5, 0.5, 0.7}, {true, true, false, false}), 0.625);

        // One link is first. The other has 12 of its 50 rivals above it.
        std::vector<double> scores(size_t{2} * (rivalsOfLink + 1), 0);
        scores[0] = 3;
        scores[rivalsOfLink + 1] = 1;
        std::fill_n(scores.begin() + rivalsOfLink + 2, 12, 2);
        const MeasuredScores links = measureLinks(scores);
        CHECK_NEAR(links.primary, 1 - 12.0 / 200, 1e-12);
        CHECK_NEAR(links.secondary, (1 + 1.0 / 13) / 2, 1e-12);
        QCOMPARE(links.further, (std::vector{0.5, 0.5}));

        const MeasuredScores tied = measureLinks(std::vector<double>(rivalsOfLink + 1, 0));
        QCOMPARE(tied.primary, 0.5);
        CHECK_NEAR(tied.further[1], 10.0 / 51, 1e-12);
    }

    void heldOutLinksAndTheirReversesAreInNoGraphThatTrainingReads() {
        Random random(5);
        const SparseMatrix cites = randomSparse(120, 120, 0.04, random);
        // The second relation gives the first away, but for a few links.
        SparseMatrix citedBy = SparseMatrix(cites.transpose()) + randomSparse(120, 120, 0.0005, random);
        for (const bool isDirected : {false, true}) {
            const auto links =
                std::make_shared<const LinkGraph>(graphOf({{"cites", cites}, {"cited by", citedBy}}), 0, isDirected);
            const Split split = links->split({}, 1);
            const std::vector<int> heldOut = heldOutLinks(split);
            QCOMPARE_GT(heldOut.size(), 30U);
            LinkProblem problem(links, split, 1, {});
            const auto isAbsent = [](const Graph& graph, NodePair pair) {
                return std::ranges::all_of(rowRange(0, graph.schema().relations.size()), [&](int relation) {
                    return graph.adjacency(relation).coeff(pair.source, pair.target) == 0 &&
                           graph.adjacency(relation).coeff(pair.target, pair.source) == 0;
                });
            };
            for (Examples* examples : {&problem.training(), &problem.validation()}) {
                size_t row = 0;
                for (const PairExamples::Group& group : dynamic_cast<PairExamples&>(*examples).groups) {
                    const Graph& graph = group.reader->graph();
                    QCOMPARE_GT(graph.adjacency(links->relation()).nonZeros(), 200);
                    for (const int link : heldOut)
                        QVERIFY(isAbsent(graph, links->links()[link]));
                    for (const NodePair pair : group.pairs)
                        QVERIFY(examples->targets.at(row++) == 0 || isAbsent(graph, pair));
                }
                QCOMPARE(row, examples->targets.size());
            }
        }
    }

    void randomLinksCannotBePredicted() {
        Random random(8);
        const Lab lab;
        const auto graph = std::make_shared<const Graph>(graphOf({{"to", randomSparse(800, 800, 0.01, random)}}));
        const RunRecord run = lab.train(
            std::make_shared<const Dataset>(Dataset{"random", {}, graph, {{}, std::vector<ClassSet>(800), {}}, {}}),
            predicting("to"));
        CHECK_NEAR(testScoresOf(run).primary, 0.5, 0.06);
    }

    void plantedLinksAreFoundThroughTheirPath() {
        const Lab lab;
        const RunRecord run = lab.train(Clubs{.label = Clubs::Label::None}.open(), predicting("knows"));
        QCOMPARE(run.summary.task, Task::LinkPrediction);
        // One rival in 50 or so is of the same club.
        QCOMPARE_GT(testScoresOf(run).primary, 0.98);
        QCOMPARE(run.references.size(), 2U);
        QCOMPARE(run.references.front().model, Reference::CommonNeighbours);
        QVERIFY(!QString::fromStdString(pathName(run.schema, run.candidates[run.ranking.front().candidate]))
                     .contains(u'T'));

        const MissingLinks missing(LinkModel::load(lab.workspace, 1, {}), 50, {});
        QCOMPARE(missing.links.size(), 50U);
        std::set<NodePair> seen;
        for (const MissingLink& link : missing.links) {
            QCOMPARE(link.pair.source % Clubs::clubCount, link.pair.target % Clubs::clubCount);
            QVERIFY(link.pair.source != link.pair.target && !missing.model->links().hasLink(link.pair));
            QVERIFY(seen.insert({std::min(link.pair.source, link.pair.target),
                                 std::max(link.pair.source, link.pair.target)})
                        .second);
            QVERIFY(!link.paths.empty());
        }
        QVERIFY(std::ranges::is_sorted(missing.links, std::greater<>(), &MissingLink::score));

        TrainingControl control;
        QCOMPARE(replayRun(lab.workspace, 1, control, {}, {}).ranking, run.ranking);
    }

    void linksBetweenTwoTypesAreFoundToo() {
        const Lab lab;
        const RunRecord run = lab.train(Clubs{}.open(), predicting("joins"));
        QCOMPARE_GT(testScoresOf(run).secondary, 0.95);
        for (const MetaPath& path : run.candidates)
            QCOMPARE(run.schema.types[endType(run.schema, path)].name, "club");
        CHECK_CONTAINS(errorOf([&] { lab.train(Clubs{}.open(), predicting("owns")); }), "lives in");
    }
};

MPS_TEST_MAIN(LinksTest)
#include "links_test.moc"
