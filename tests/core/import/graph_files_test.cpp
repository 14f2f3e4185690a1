// Files of graphs as libraries and data sets have them. All are made up.
#include "core/workflows/open_data.h"
#include "core/workflows/runs/candidates.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

using namespace mps;

namespace {

/// Each type with its count, and then each relation that the files have with its ends and its links.
QString outline(const Dataset& dataset) {
    const Schema& schema = dataset.graph->schema();
    QStringList types;
    QStringList relations;
    for (const NodeType& type : schema.types)
        types << QString::fromStdString(formatted("{} {}", type.name, type.count));
    for (const Relation& own : schema.relations)
        if (!own.name.starts_with("reverse"))
            relations << QString::fromStdString(
                formatted("{}>{} {}", schema.types[own.source].name, schema.types[own.target].name, own.links));
    types.sort();
    return types.join(", ") + "; " + relations.join(", ");
}

Dataset written(const QString& name, const ImportOptions& options = {}) {
    return *openData({METAPATH_SOURCE "/tests/fixtures/written/" + name}, options, {});
}

const QString authorsAndPapers = "author 4, paper 3; author>paper 5";
const QByteArray wrote = "0 0\n0 1\n1 1\n2 2\n3 2\n";
const Labels labelsOfPapers{{"0", "1"}, {{0}, {1}, {1}}};

QByteArray withCommas(QByteArray text) {
    return text.replace(' ', ',');
}

} // namespace

class GraphFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatNetworkXWritesIsOneGraph() {
        for (const QString name : {"authors.gml", "authors.graphml", "authors-links.json", "authors-cytoscape.json"}) {
            const Dataset dataset = written(name);
            QCOMPARE(name + outline(dataset), name + authorsAndPapers);
            QCOMPARE(dataset.graph->nodeNames(0)[1], "Bé");
            QCOMPARE(dataset.graph->adjacency(0).sum(), 10);
        }
        QCOMPARE(outline(written("authors.edgelist")), "node 7; node>node 5");
        QCOMPARE(written("authors.edgelist").graph->adjacency(0).sum(), 10);
    }

    void idsMayBeCountedForEachType_data() {
        QTest::addColumn<NamedContents>("files");
        const QByteArray typed = "source,source_type,target,target_type\n" +
                                 QByteArray(wrote).replace(' ', ",author,").replace('\n', ",paper\n");
        QTest::newRow("columns of types") << NamedContents{{"links.csv", typed}};
        QTest::newRow("and typed nodes") << NamedContents{
            {"links.csv", typed},
            {"nodes.csv", "id,type\n0,author\n1,author\n2,author\n3,author\n0,paper\n1,paper\n2,paper\n"}};
        QTest::newRow("names of columns") << NamedContents{{"a.csv", "author_id,paper_id\n" + withCommas(wrote)}};
        QTest::newRow("a file of names") << NamedContents{{"author_paper.txt", wrote},
                                                          {"paper.txt", "0\tOn water\n1\tOn mud\n2\tOn ash\n"}};
        QTest::newRow("a table for each type")
            << NamedContents{{"author_writes_paper.csv", "source,target\n" + withCommas(wrote)},
                             {"authors.csv", "id\n0\n1\n2\n3\n"},
                             {"papers.csv", "paper_id,year\n0,1\n1,2\n2,3\n"}};
        QTest::newRow("APOC's CSV") << NamedContents{
            {"a.csv", "_id,_labels,name,_start,_end,_type\n0,:author,a,,,\n1,:author,b,,,\n2,:author,c,,,\n3,:author,d,"
                      ",,\n10,:paper,,,,\n11,:paper,,,,\n12,:paper,,,,\n" +
                          QByteArray("\n" + wrote.trimmed()).replace(' ', ",1").replace('\n', ",WROTE\n,,,").mid(7) +
                          ",WROTE\n"}};
    }

    void idsMayBeCountedForEachType() {
        QFETCH(const NamedContents, files);
        QCOMPARE(outline(imported(files)), authorsAndPapers);
    }

    void aFileForEachRelation() {
        const Dataset dataset = imported({{"author_paper.dat", wrote},
                                          {"paper_conf.dat", "0\t0\n1\t0\n2\t1\n"},
                                          {"paper_label.txt", "0 0\n1 1\n2 1\n"}});
        QCOMPARE(outline(dataset), "author 4, conf 2, paper 3; author>paper 5, paper>conf 3");
        QCOMPARE(dataset.labels, labelsOfPapers);
        QCOMPARE(outline(imported(
                     {{"twitter_replies.txt", "1 2\n2 3\n3 1\n"}, {"twitter_mentions.txt", "2 1\n1 3\n3 3\n"}})),
                 "node 3; node>node 3, node>node 3");
    }

    void plainListsOfLinks() {
        for (
            const auto& [name, text] : NamedContents{
                {"a.txt", "# Nodes: 3\n# From\tTo\n1\t2\n2\t3\n"},
                {"a.csv", "1,2\n2,3\n"},
                {"a.csv", "ann,bob\nbob,cy\n"},
                {"a.csv", "node1,node2\n1,2\n2,3\n"},
                {"out.a", "% asym\n1 2 1 1899706500\n2 3 1 1899706501\n"},
                {"a.edges", "source target\na  b\nb c\n"},
                {"a.mtx", "%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n2 3\n"},
                {"a.csv", "from,to\nNan,NA\nNA,null\n"},
                {"a.json",
                 R"({"nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "links": [{"source": 0, "target": 1}, {"source": 1, "target": 2}]})"},
                {"a.csv", "Graph Metrics,,\nVertex 1,Vertex 2,Color\na,b,red\nb,c,red\n"}})
            QCOMPARE(text + outline(imported({{name, text}})), text + QString("node 3; node>node 2"));
        QCOMPARE(imported({{"a.csv", "source,target\n1,2\n3,NA\n"}}).report.skipped.size(), 1U);
    }

    void numberedTriplesAndTablesThatAreNoLinks() {
        QByteArray inTheMiddle;
        QByteArray atTheEnd = "20\n";
        QByteArray patients = "age,clinic,ward,source,target\n";
        for (int node = 0; node < 20; ++node) {
            inTheMiddle += QStringLiteral("%1 %2 %3\n").arg(node).arg(node % 2).arg((node + 1) % 20).toUtf8();
            atTheEnd += QStringLiteral("%1 %3 %2\n").arg(node).arg(node % 2).arg((node + 1) % 20).toUtf8();
            patients += QStringLiteral("%1,c%2,w%3,s%2,%2\n").arg(40 + node).arg(node % 2).arg(node % 3).toUtf8();
        }
        for (const QByteArray& triples : {inTheMiddle, atTheEnd})
            QCOMPARE(outline(imported({{"a.txt", triples}})), "node 20; node>node 10, node>node 10");
        CHECK_CONTAINS(outline(imported({{"a.csv", patients}})), "row 20");
        QCOMPARE(outline(imported({{"a.mtx", "%%MatrixMarket matrix coordinate pattern general\n2 1 2\n1 1\n2 1\n"}})),
                 "source 2, target 1; source>target 2");
    }

    void nodeXlsOtherSheetsAreNoNodes() {
        const QByteArray book = xlsxOf({{"Edges", {{"Vertex 1", "Vertex 2"}, {"a", "b"}}},
                                        {"Vertices", {{"Vertex", "ID"}, {"a", "3"}, {"b", "4"}}},
                                        {"Group Vertices", {{"Group", "Vertex"}, {"G1", "a"}}}});
        QCOMPARE(outline(imported({{"a.xlsx", book}})), "node 2; node>node 1");
    }

    void aKnowledgeGraphKeepsEveryLink() {
        QByteArray triples;
        for (int relation = 0; relation < 3000; ++relation)
            for (int link = 0; link < (relation < 2000 ? 2 : 1); ++link)
                triples += QStringLiteral("/m/e%1\t/r/p%2\t/m/e%3\n")
                               .arg(relation % 100)
                               .arg(relation)
                               .arg((relation / 100 + 50 * link) % 100)
                               .toUtf8();
        const Dataset dataset = imported({{"train.txt", triples}});
        const Schema& schema = dataset.graph->schema();
        QVERIFY(schema.types.at(0).count == 100 && schema.relations.at(0).name == "/r/p0");
        QVERIFY(schema.relations.at(2000).name == "other" && schema.relations[2000].links == 1000);
        QCOMPARE(candidatePaths(schema, RunSettings::of(Preset::Recommended)).size(), schema.relations.size() + 1);
    }

    void matricesAreKnownByNameAndShape() {
        for (const QString name : {"plain.mat", "coo.npz", "csc.npz", "csr.npz", "parts.npz", "pairs.npz"}) {
            const Dataset dataset = written(name);
            QCOMPARE(name + outline(dataset), name + "node 3; node>node 1");
            QCOMPARE(dataset.graph->adjacency(0).coeff(0, 1), name == "pairs.npz" ? 1 : 2);
        }
        QCOMPARE(written("plain.mat").labels.ofNode, labelsOfPapers.ofNode);
        CHECK_CONTAINS(QString::fromStdString(written("plain.mat").report.notes.at(0).shown()), "years");
        QCOMPARE(written("parts.npz").labels, labelsOfPapers);
        QCOMPARE(outline(written("typed.mat")), "A 4, P 3; P>A 5, P>P 1");
        for (const char* name : {"typed.mat", "pairs.npz"}) {
            const Dataset dataset = written(name);
            QCOMPARE(dataset.labels,
                     (Labels{labelsOfPapers.classes, labelsOfPapers.ofNode, {Part::Train, Part::Train, Part::Test}}));
            QCOMPARE(std::get<DenseMatrix>(dataset.graph->features(dataset.graph->schema().target))(2, 0), 4);
        }
        const Dataset byAuthor = written("typed.mat", {.roles = {{Role::Label, {"PvsA"}}}});
        QCOMPARE(outline(byAuthor), "P 3; P>P 1");
        QCOMPARE(byAuthor.labels.ofNode[1], (ClassSet{0, 1}));
    }

    void theOpenGraphBenchmarksFolders() {
        NamedContents files{{"raw/num-node-dict.csv", "author,paper\n4,3\n"},
                            {"raw/relations/author___writes___paper/edge.csv", withCommas(wrote)},
                            {"raw/node-feat/paper/node-feat.csv", "0,1\n2,3\n4,5\n"},
                            {"raw/node-label/paper/node-label.csv", "0\n1\nnan\n"},
                            {"split/time/paper/train.csv", "1\n"},
                            {"split/time/paper/test.csv", "0\n"},
                            {"mapping/labelidx2venue_name.csv", "label idx,venue\n0,a\n"}};
        for (auto& [name, content] : files)
            std::tie(name, content) = std::pair(name + ".gz", packed({{"a", content}}, Packing::Gzip));
        const Dataset dataset = imported(files);
        QCOMPARE(outline(dataset), authorsAndPapers);
        QCOMPARE(dataset.labels, (Labels{{"0", "1"}, {{0}, {1}, {}}, {Part::Test, Part::Train, Part::None}}));
        QCOMPARE(std::get<DenseMatrix>(dataset.graph->features(1))(1, 1), 3);
        QCOMPARE(outline(imported({{"raw/num-node-list.csv", "6\n"}, {"raw/edge.csv", "0,1\n"}})),
                 "node 6; node>node 1");
        CHECK_CONTAINS(errorOf([] { imported({{"raw/num-node-list.csv", "6\n2\n"}, {"raw/edge.csv", "0,1\n"}}); }),
                       "several graphs");
        CHECK_CONTAINS(errorOf([] { imported({{"raw/num-node-list.csv", "2\n"}, {"raw/edge.csv", "0,2\n"}}); }),
                       "does not fit");
        CHECK_CONTAINS(errorOf([] { imported({{"raw/num-node-list.csv", "16000000\n"}, {"raw/edge.csv", "0,1\n"}}); }),
                       "which is the limit");
    }

    void hgbsNamesMayBeTables() {
        const Dataset dataset = imported(
            {{"node.dat", "0\ta\t0\n1\tb\t1\n"},
             {"link.dat", "0\t1\t3\t1\n"},
             {"label.dat", "0\ta\t0\t2\n"},
             {"info.dat",
              "node.dat\nTYPE\tMEANING\n0\t\tBOOK\n1\t\tFILM\n\n-----\nLINK\tSTART\tEND\tMEANING\n3\t\t0\t\t1\tBOOK-to-"
              "FILM\n\nTYPE\tCLASS\tMEANING\n0\t\t2\t\tshort story\n"}});
        QCOMPARE(outline(dataset), "BOOK 1, FILM 1; BOOK>FILM 1");
        QVERIFY(dataset.graph->schema().relations[0].name == "to" && dataset.labels.classes == Cells{"short story"});
    }

    void damagedGmlNamesItsLine() {
        CHECK_CONTAINS(errorOf([] { imported({{"a.gml", "graph [\nnode [ id 1\nlabel ]\n]"}}); }),
                       "line 3: this is not valid GML");
        CHECK_CONTAINS(errorOf([] { imported({{"a.gml", "graph [" + QByteArray(" a [").repeated(2000)}}); }),
                       "nested more than 1024");
    }
};

MPS_TEST_MAIN(GraphFilesTest)
#include "graph_files_test.moc"
