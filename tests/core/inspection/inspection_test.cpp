#include "core/inspection/graph_inspection.h"
#include "core/inspection/health.h"
#include "core/inspection/row_search.h"
#include "tests/support/files.h"
#include "tests/support/made_up.h"

using namespace mps;

namespace {

/// Items 0 and 1 share tag 0, item 1 also has tag 1, item 2 has tag 2 to itself, and item 3 has none.
Graph smallGraph() {
    Graph graph;
    graph.addType({"item", "I"}, Cells(4));
    graph.addType({"tag", "T"}, Cells(4));
    graph.addBothDirections(0, 1, matrixOfLinks(4, 4, {{0, 0, 1}, {1, 0, 1}, {1, 1, 1}, {2, 2, 1}}));
    return graph;
}

DatasetPointer messages() {
    return std::make_shared<const Dataset>(imported({{"a.csv", "date,user,text,event\n"
                                                               "2030-03-01 00:10,u1,Water at the DAM,flood\n"
                                                               "2030-03-01 02:20,,RT @u1: water at the dam,fire\n"
                                                               ",u2,the water is dammed,\n"
                                                               "2030-03-01 02:50,u3,إعصار,flood\n"}}));
}

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typesAndRelationsMatchAHandWorkedGraph() {
        const TypeProfile profile = profileType(smallGraph(), 0, 2);
        QCOMPARE(profile.nodesOfDegree, (std::vector{1, 2, 1}));
        QCOMPARE(profile.hubs, (std::vector<std::pair<int, int>>{{1, 2}, {0, 1}}));
        const RelationCoverage coverage = coverageOf(smallGraph(), 0);
        QCOMPARE(coverage.ofSources, 0.75);
        QCOMPARE(coverage.ofTargets, 0.75);
        QCOMPARE(coverage.linksPerSource, 4.0 / 3);
        QCOMPARE(profilePath(smallGraph(), {0, 1}, 5, {}).reach, 0.5);
    }

    void reachMatchesADenseProductAndExamplesAreWalks() {
        const Graph graph = randomGraph(3);
        for (const MetaPath& path : enumeratePaths(graph.schema(), 3)) {
            DenseMatrix walks = DenseMatrix::Identity(40, 40);
            for (const int relation : path)
                walks = (walks * graph.adjacency(relation)).eval();
            if (!path.empty() && endType(graph.schema(), path) == 0)
                walks.diagonal().setZero();
            const PathProfile profile = profilePath(graph, path, 3, {});
            CHECK_NEAR(profile.reach, static_cast<double>((walks.rowwise().sum().array() > 0).count()) / 40, 1e-9);
            for (const std::vector<Node>& walk : profile.examples)
                for (size_t hop = 0; hop < path.size(); ++hop)
                    QCOMPARE_GT(graph.adjacency(path[hop]).coeff(walk[hop].number, walk[hop + 1].number), 0);
        }
    }

    void aNeighbourhoodHasTwoRings() {
        const Neighbourhood around = neighbourhoodOf(smallGraph(), {0, 1}, 10, 3);
        QCOMPARE(around.members.size(), 4U);
        QVERIFY(around.members.back().node == (Node{0, 0}));
        QCOMPARE(around.links, (std::vector<std::pair<int, int>>{{0, 1}, {0, 2}, {1, 3}}));
        QCOMPARE(neighbourhoodOf(smallGraph(), {0, 1}, 1, 0).neighboursLeftOut, 1);
        QCOMPARE(neighbourhoodOf(smallGraph(), {0, 3}, 10, 3).members.size(), 1U);
    }

    void searchFindsWordsAndPhrases() {
        RowSearch search(messages());
        QCOMPARE(search.find({"dam WATER"}, {}), (std::vector{0, 1, 2}));
        QCOMPARE(search.find({"\"the dam\""}, {}), (std::vector{0, 1}));
        QCOMPARE(search.find({"@u1", std::make_shared<const std::vector<int>>(std::vector{0, 2})}, {}), std::vector{0});
        QCOMPARE(search.find({"اعصار"}, {}), std::vector{3});
        const Timeline timeline = timelineOf(messages()->messages, {0, 1, 2, 3}, 5);
        QCOMPARE(timeline.counts, (std::vector{1, 0, 2}));
    }

    void healthNamesTheRowsOfEachFinding() {
        std::vector<std::vector<int>> rows;
        for (const Finding& finding : checkHealth(*messages(), prepare(messages(), {}, {})->splitHints.copyGroups))
            rows.push_back(finding.rows);
        QCOMPARE(rows, (std::vector<std::vector<int>>{{0, 1}, {0, 1}, {0, 1, 3}, {2}, {2}, {1}}));
    }
};

MPS_TEST_MAIN(InspectionTest)
#include "core/io/table.h"
#include "inspection_test.moc"
