#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <set>

using namespace mps;

namespace {

Schema messageSchema(bool linksUsers) {
    Schema schema{
        {{"Text", "T", "message", "messages"}, {"User", "U", "user", "users"}, {"Entity", "E", "entity", "entities"}},
        {{"tu", 0, 1}, {"ut", 1, 0}, {"te", 0, 2}, {"et", 2, 0}}};
    if (linksUsers)
        schema.relations.push_back({"uu", 1, 1});
    return schema;
}

} // namespace

class MetaPathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fiveHopsGiveThePublishedCounts() {
        QCOMPARE(enumeratePaths(messageSchema(true), 5).size(), 41U);
        QCOMPARE(enumeratePaths(messageSchema(false), 5).size(), 21U);
        QCOMPARE(countPaths(messageSchema(true), 5), 41);
        QCOMPARE(enumeratePaths(messageSchema(true), 0), std::vector<MetaPath>(1));
    }

    void namesAreUniqueAndLeadBackToTheirPaths() {
        const Schema schema = randomGraph(1).schema();
        std::set<std::string> names;
        for (const MetaPath& path : enumeratePaths(schema, 4)) {
            QVERIFY(names.insert(pathName(schema, path)).second);
            QCOMPARE(pathNamed(schema, pathName(schema, path)), path);
        }
        QVERIFY(names.contains("I[cite]I[ref]IB"));
        QCOMPARE(pathNamed(schema, "ibi"), pathNamed(schema, "IBI"));
    }

    void aMistypedNameGetsTheNearestPaths() {
        CHECK_CONTAINS(errorOf([] { pathNamed(messageSchema(false), "TUE"); }), "The nearest are TU, TUT.");
        QVERIFY(!isPathName(messageSchema(false), "UT"));
        QCOMPARE(splitPathNames(" TU,P[a, b]P; TE "), (std::vector<std::string>{"TU", "P[a, b]P", "TE"}));
    }

    void sentencesSayWhatAPathReaches() {
        const Schema schema = messageSchema(true);
        const auto sentence = [&](const std::string& name) {
            return describePath(schema, pathNamed(schema, name)).sentence;
        };
        QCOMPARE(sentence("T"), "the message itself");
        QCOMPARE(sentence("TET"), "messages with the same entity");
        QCOMPARE(sentence("TUTE"), "entities of messages with the same user");
    }

    void tooManyHopsAreRefusedWithTheMostThatFit() {
        // 2¹³ paths end at each of hops 25 and 26, and the total passes 20,000 at hop 25.
        CHECK_CONTAINS(errorOf([] { enumeratePaths(messageSchema(false), 50); }), "Lower hops to 24 or fewer");
    }

    void collidingInitialsGetOtherLetters() {
        QCOMPARE(uniqueLetters({"actor", "author", "user", "作者"}), (std::vector<std::string>{"A", "T", "U", "B"}));
    }

    void aGraphSurvivesItsArchive() {
        const Graph graph = randomGraph(2);
        const Graph copy = graphFromArchive(toArchive(graph));
        QCOMPARE(copy.schema(), graph.schema());
        QVERIFY(DenseMatrix(copy.adjacency(4)) == DenseMatrix(graph.adjacency(4)));
        QVERIFY(std::get<DenseMatrix>(copy.features(0)) == std::get<DenseMatrix>(graph.features(0)));
        QVERIFY(toArchive(copy) == toArchive(graph));
    }
};

MPS_TEST_MAIN(MetaPathTest)
#include "meta_path_test.moc"
