#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/import/cell_values.h"
#include "tests/support/files.h"

using namespace mps;

namespace {

const QByteArray nodes = "Id,Label,timeset,type,class,year,x\np1,Rivers,,paper,water,2001,4\np2,Ash & "
                         "smoke,,paper,fire,2003,5\np3,Dams,,paper,,,6\nl1,North lab,,lab,,,7\n";
const QByteArray links = "Source,Target,Type,Id,Label,Weight,relation\np1,p2,Directed,0,,1,cites\nl1,p1,Undirected,1,,"
                         "2.5,wrote\np3,l1,Undirected,2,,1,wrote\n";

/// Each link of each relation, as "source relation target weight".
Cells linksOf(const Graph& graph) {
    Cells all;
    for (int number = 0; number < std::ssize(graph.schema().relations); ++number) {
        const Relation& relation = graph.schema().relations[number];
        for (int row = 0; row < graph.adjacency(number).rows(); ++row)
            for (SparseMatrix::InnerIterator link(graph.adjacency(number), row); link; ++link)
                all.push_back(formatted("{} {} {} {}", graph.nodeNames(relation.source)[row], relation.name,
                                        graph.nodeNames(relation.target)[link.col()], link.value()));
    }
    return all;
}

const QByteArray films = "genres,film_title,actor_1_name,actor_2_name,budget,link\n"
                         "Drama|War,Message,Actor A,Actor B,\"1,000,000\",u1\n"
                         "Drama,Second,actor b,,\"3,000,000\",u2\n"
                         "War,Third,Actor A,Actor C,,u3\n"
                         "War,Fourth,Actor A,Actor C,\"2,000,000\",u4\n";

} // namespace

class GraphImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLayoutGivesTheSameGraph_data() {
        QTest::addColumn<NamedContents>("files");
        QTest::newRow("Gephi") << NamedContents{{"nodes.csv", nodes}, {"edges.csv", links}};
        QTest::newRow("semicolons and decimal commas")
            << NamedContents{{"n.csv", QByteArray(nodes).replace(',', ';')},
                             {"e.csv", QByteArray(links).replace(',', ';').replace('.', ',')}};
        QTest::newRow("Neo4j") << NamedContents{
            {"a_header.csv", "pid:ID(P),name,class,year:int,:LABEL,rank:IGNORE"},
            {"a_1.csv", "1,Rivers,water,2001,paper;Thing,1\n2,Ash & smoke,fire,2003,paper,2\n3,Dams,,,paper,3\n"},
            {"b.csv", ":ID(L){label:lab},name\n1,North lab\n"},
            {"cites.csv", ":START_ID(P),:END_ID(P)\n1,2\n"},
            {"d.csv", ":START_ID(L),weight:float,:END_ID(P),:TYPE\n1,2.5,1,wrote\n1,,3,wrote\n"}};
        for (const QString name : {"papers.graphml", "papers.gexf"})
            QTest::newRow(qPrintable(name))
                << NamedContents{{name, contentOf(METAPATH_SOURCE "/tests/fixtures/graphs/" + name)}};
    }

    void everyLayoutGivesTheSameGraph() {
        QFETCH(const NamedContents, files);
        const Dataset dataset = imported(files);
        const Graph& graph = *dataset.graph;
        QCOMPARE(dataset.report.imported, 7);
        QCOMPARE(graph.schema().types, (std::vector<NodeType>{{"paper", "P", "paper", "papers", 0, 3, 1},
                                                              {"lab", "L", "lab", "labs", 1, 1, 0}}));
        QCOMPARE(dataset.labels, (Labels{{"fire", "water"}, {{1}, {0}, {}}}));
        QVERIFY(std::get<DenseMatrix>(graph.features(0)) == Eigen::Vector3f(-1, 1, 0));
        QCOMPARE(
            join(linksOf(graph), "; "),
            "Rivers cites Ash & smoke 1; North lab wrote Rivers 2.5; North lab wrote Dams 1; "
            "Ash & smoke reverse cites Rivers 1; Rivers reverse wrote North lab 2.5; Dams reverse wrote North lab 1");
    }

    void linksAloneMakeTheirNodes() {
        const Dataset dataset = imported({{"e.csv", "source,target,type\na,b,undirected\n"}});
        QCOMPARE(linksOf(*dataset.graph), (Cells{"a link b 1", "b link a 1"}));
    }

    void rowsThatMakeNoLinkOrNodeAreAccountedFor() {
        const Dataset dataset = imported({{"n.csv", nodes + "p1,Again,,paper,,,\n9.06E+17,Rounded,,paper,,,\n"},
                                          {"e.csv", links + "p1,p9,,,,,cites\np1,p3,,,,-1,cites\n"}});
        Cells reasons;
        for (const SkippedRow& row : dataset.report.skipped)
            reasons.push_back(atLine(row.file, row.line, row.reason.shown()));
        QCOMPARE(
            reasons,
            (Cells{"e.csv, line 5: there is no node “p9”", "e.csv, line 6: its weight is zero or negative",
                   "n.csv, line 6: it repeats the id of line 2", "n.csv, line 7: a spreadsheet has rounded its id"}));
        CHECK_CONTAINS(
            errorOf([] {
                imported({{"a.csv", "id,name\n1,a\n"}, {"b.csv", "id,name\n1,b\n"}, {"e.csv", "source,target\n1,1\n"}});
            }),
            "could mean either node");
        CHECK_CONTAINS(errorOf([] { imported({{"n.csv", nodes}, {"e.csv", "source,target\nq,r\n"}}); }),
                       "e.csv, line 2: there is no node “q”");
    }

    void theUserPicksTheTargetAndTheLabel() {
        const NamedContents files{{"n.csv", nodes}, {"e.csv", links}};
        QCOMPARE(imported(files, {.targetType = "Labs"}).graph->schema().target, 1);
        const Dataset byYear = imported(files, {.roles = {{Role::Label, {"year"}}}});
        QCOMPARE(byYear.labels.classes, (Cells{"2001", "2003"}));
        QCOMPARE(byYear.graph->schema().types[0].featureWidth, 0);
        CHECK_CONTAINS(errorOf([&] { imported(files, {.targetType = "venue"}); }), "The types are: paper, lab");
    }

    void theColumnsOfAWideTableBecomeTypes() {
        const auto typesOf = [](const Dataset& dataset) {
            Cells types;
            for (const NodeType& type : dataset.graph->schema().types)
                types.push_back(formatted("{} {} {}", type.name, type.count, type.featureWidth));
            return types;
        };
        QCOMPARE(typesOf(imported({{"f.csv", films}})), (Cells{"film 4 1", "genre 2 0", "actor 3 0"}));
        const QByteArray asTyped =
            QByteArray(films).replace("actor_1_name", "Actor 1 NAME") + "Total,,,,\"6,000,000\",\n";
        QCOMPARE(typesOf(imported({{"f.csv", asTyped}})), (Cells{"film 4 1", "genre 2 0", "actor 3 0"}));
        const Dataset labelled = imported({{"f.csv", films}}, {.roles = {{Role::Label, {"genres"}}}});
        QCOMPARE(typesOf(labelled), (Cells{"film 4 1", "actor 3 0"}));
        QCOMPARE(labelled.labels.ofNode, (std::vector<ClassSet>{{0, 1}, {0}, {1}, {1}}));
        QCOMPARE(labelled.graph->nodeNames(0)[0], "Message");
        CHECK_NEAR(std::get<DenseMatrix>(labelled.graph->features(0))(1, 0), std::sqrt(1.5), 1e-6);
        CHECK_CONTAINS(errorOf([] { imported({{"f.csv", QByteArray(films).replace(",000,000", ",000")}}); }),
                       "could mark thousands or decimals");
    }

    void numbersAreReadByTheirColumnsDecimalMark() {
        using enum DecimalMark;
        for (const auto& [cell, mark, value] : {std::tuple{"1,234.5", Point, 1234.5},
                                                {"1.234,5", Comma, 1234.5},
                                                {"0,125", Comma, 0.125},
                                                {"1 234 567", Unknown, 1'234'567.0},
                                                {"1.234.567", Comma, 1'234'567.0},
                                                {"-2,5", Comma, -2.5},
                                                {"1.234", Unknown, 1.234}}) {
            QCOMPARE(decimalMarkOf(cell), mark);
            QCOMPARE(readNumber(cell, mark), value);
        }
        QCOMPARE(readNumber("1.234", Comma), 1234);
        QCOMPARE(readNumber("1,234", Point), 1234);
    }
};

MPS_TEST_MAIN(GraphImportTest)
#include "core/io/table.h"
#include "graph_import_test.moc"
