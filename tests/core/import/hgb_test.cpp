#include "core/io/formats/hgb_package.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <QProcess>

using namespace mps;

namespace {

using Files = std::map<QString, QByteArray>;

const Files smallGraph{
    {"node.dat", "0\t\"Odd\" title\t0\t1,0\n1\t\t0\t0,2.5\n2\tthird\t0\t1,1\n3\tv\t1\n"},
    {"link.dat", "0\t1\t0\t1\r\n1\t0\t1\t1\r\n0\t3\t2\t2.0\r\n"},
    {"label.dat", "0\t\t0\t0,1\n1\t\t0\t1\n"},
    {"label.dat.test", "2\t\t0\t0\n"},
    {"info.dat",
     R"({"node.dat": {"node type": {"0": "paper", "1": "publisher"}, "dimension": NaN}, "link.dat": {"link type": {)"
     R"("0": {"meaning": "paper-cite-paper"}, "1": {"meaning": "paper-ref-paper"}}}, "label.dat": {"node type": {"0": {"0": "a", "1": "b"}}}})"}};

QString folderOf(const Scratch& scratch, Files changes = {}) {
    changes.insert(smallGraph.begin(), smallGraph.end());
    for (const auto& [name, content] : changes)
        scratch.write("graph/" + name, content);
    return scratch.path("graph");
}

LabelledGraph read(const QString& path) {
    return readHgb(readInput({path}, {}), {});
}

} // namespace

class HgbTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderIsReadExactly() {
        const Scratch scratch;
        const auto [graph, labels, ids] = read(folderOf(scratch));
        std::vector<std::string> names;
        for (const PathDescription& path : describePaths(graph.schema(), enumeratePaths(graph.schema(), 1)))
            names.push_back(path.name);
        QCOMPARE(names, (std::vector<std::string>{"P", "P[cite]P", "P[ref]P", "PU"}));
        QCOMPARE(graph.nodeNames(0), (std::vector<std::string>{"\"Odd\" title", "", "third"}));
        QVERIFY(std::get<DenseMatrix>(graph.features(0)) == (DenseMatrix{{1, 0}, {0, 2.5}, {1, 1}}));
        QCOMPARE(graph.adjacency(3).coeff(0, 0), 2); // The reverse that the file lacks.
        QCOMPARE(labels, (Labels{{"a", "b"}, {{0, 1}, {1}, {0}}, {Part::Train, Part::Train, Part::Test}}));
    }

    void aZipGivesTheSameAsItsFolder() {
        const Scratch scratch;
        const QString folder = folderOf(scratch);
        QProcess zip;
        zip.setWorkingDirectory(scratch.path("."));
        zip.start(qEnvironmentVariable("CMAKE_COMMAND"), {"-E", "tar", "cf", "graph.zip", "--format=zip", "graph"});
        QVERIFY(zip.waitForFinished());
        QVERIFY(toArchive(read(scratch.path("graph.zip")).graph) == toArchive(read(folder).graph));
        CHECK_CONTAINS(errorOf([&] { read(scratch.write("bad.zip", "no zip")); }), "not a readable archive");
    }

    void aWrittenGraphReadsBackTheSame() {
        const Scratch scratch;
        const Graph graph = randomGraph(1);
        const Labels labels = randomLabels(40, 3, 1);
        const Split split = makeSplit(labels, {}, {}, 1);
        writeHgb(scratch.path("out"), graph, labels, split, {});
        const LabelledGraph copy = read(scratch.path("out"));
        QCOMPARE(copy.graph.schema().relations, graph.schema().relations);
        for (int relation = 0; relation < 6; ++relation)
            QVERIFY(DenseMatrix(copy.graph.adjacency(relation)) == DenseMatrix(graph.adjacency(relation)));
        QVERIFY(std::get<DenseMatrix>(copy.graph.features(0)) == std::get<DenseMatrix>(graph.features(0)));
        QCOMPARE(copy.labels.ofNode, labels.ofNode);
        QCOMPARE(makeSplit(copy.labels, {}, {}, 2).test, split.test);
        CHECK_CONTAINS(errorOf([&] { writeHgb(scratch.path("out"), graph, labels, split, {}); }), "already exists");
    }

    void faultsNameTheFileAndTheLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown node") << "link.dat" << "0\t1\t0\t1\n\n0\t9\t0\t1\n"
                                      << "link.dat, line 3: node 9 is unknown";
        QTest::newRow("mixed relation") << "link.dat" << "0\t1\t0\n0\t3\t0\n" << "link.dat, line 2: relation 0 leads";
        QTest::newRow("repeated node") << "node.dat" << "0\ta\t0\n0\tb\t0\n"
                                       << "node.dat, line 2: node 0 is listed twice";
        QTest::newRow("ragged features") << "node.dat" << "0\ta\t0\t1,2\n1\tb\t0\t1\n"
                                         << "line 2: this node has 1 features";
        QTest::newRow("NaN") << "node.dat" << "0\ta\t0\tnan\n" << "line 1: “nan” is not a finite number";
        QTest::newRow("leak") << "label.dat.test" << "1\t\t0\t0\n" << "cannot both train and test";
        QTest::newRow("empty") << "node.dat" << "" << "node.dat is empty";
    }

    void faultsNameTheFileAndTheLine() {
        QFETCH(const QString, file);
        QFETCH(const QString, content);
        QFETCH(const QString, message);
        const Scratch scratch;
        CHECK_CONTAINS(errorOf([&] { read(folderOf(scratch, {{file, content.toUtf8()}})); }), message);
    }
};

MPS_TEST_MAIN(HgbTest)
#include "hgb_test.moc"
