#include "core/spectral/assessment.h"
#include "core/spectral/enumeration.h"
#include "core/spectral/factorisation.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <Eigen/Eigenvalues>

#include <numbers>

using namespace mps;

namespace {

using Matrix = Eigen::MatrixXd;

/// Movies with actors, directors and keywords, and two relations between movies.
Graph movies(uint64_t seed, int count, double linksEach) {
    Random random(seed);
    Graph graph;
    graph.addType({"movie", "M", "movie", "movies"}, std::vector<std::string>(count));
    for (const auto& [letter, size] : {std::pair{"A", count / 2}, {"D", count / 8}, {"K", 6}}) {
        SparseMatrix links = randomSparse(count, size, linksEach / size, random).cwiseAbs();
        if (*letter != 'A')
            links.coeffs() = 1;
        graph.addBothDirections(0, graph.addType({letter, letter, letter, letter}, std::vector<std::string>(size)),
                                links);
    }
    const SparseMatrix sequels = randomSparse(count, count, linksEach / count, random).cwiseAbs();
    graph.addRelation("sequel", 0, 0, sequels);
    graph.addRelation("prequel", 0, 0, sequels.transpose());
    return graph;
}

/// Nodes joined through a hub for each group.
Graph ofGroups(int count, const NodeGroups& groups) {
    std::vector<Link> links;
    for (int hub = 0; hub < std::ssize(groups); ++hub)
        for (const int node : groups[hub])
            links.emplace_back(node, hub, 1);
    Graph graph;
    graph.addType({"node", "N"}, std::vector<std::string>(count));
    graph.addBothDirections(0, graph.addType({"hub", "H"}, std::vector<std::string>(groups.size())),
                            matrixOfLinks(count, static_cast<int>(groups.size()), links));
    return graph;
}

Projection project(const Graph& graph, const std::string& name) {
    return {factorsOf(graph, parseMetaGraph(graph.schema(), name), {}, {}), {}, {}};
}

/// The weights of some meta-graphs of movies(), written out by hand.
std::map<std::string, Matrix> denseWeights(const Graph& graph) {
    const auto links = [&](int relation) -> Matrix { return graph.adjacency(relation).cast<double>(); };
    const auto shared = [](const Matrix& own) -> Matrix { return own * own.transpose(); };
    const Matrix actors = shared(links(0));
    const Matrix directors = shared(links(2));
    const Eigen::ArrayXXd keywords = shared(links(4));
    return {{"MAM", actors},
            {"MDM", directors},
            {"MKMKM", keywords.matrix() * keywords.matrix()},
            {"MAMDM", actors * directors},
            {"M[sequel]M", links(6)},
            {"M(AD)M", actors.cwiseProduct(directors)},
            {"M(AK)M", actors.array() * keywords},
            {"M(AA)M", (actors.cwiseAbs2() - shared(links(0).cwiseAbs2())) / 2},
            {"M(KKK)M", keywords * (keywords - 1) * (keywords - 2) / 6},
            {"M(KDK)M", directors.array() * keywords * (keywords - 1) / 2},
            {"M([sequel]|K)M", links(6).array() * keywords},
            {"M(AMD|K)M[prequel]M", ((actors * directors).array() * keywords).matrix() * links(7)}};
}

Matrix laplacianOf(const Matrix& weights) {
    Matrix links = (weights + weights.transpose()) / 2;
    links.diagonal().setZero();
    links = (links.array() > 1e-13).select(links, 0);
    const Eigen::ArrayXd degrees = links.rowwise().sum();
    const Eigen::VectorXd scale = (degrees > 0).select(degrees.rsqrt(), 0);
    return scale.asDiagonal() * (Matrix(degrees.matrix().asDiagonal()) - links) * scale.asDiagonal();
}

void checkAgainstDense(const Spectrum& spectrum, const Matrix& weights, int count) {
    const Eigen::SelfAdjointEigenSolver<Matrix> dense(laplacianOf(weights));
    const Eigen::ArrayXd values = dense.eigenvalues();
    const Eigen::Index zeros = (values < 1e-10).count();
    QVERIFY(spectrum.hasConverged);
    QCOMPARE(std::ssize(spectrum.components), zeros);
    QCOMPARE(std::ssize(spectrum.values), std::min<Eigen::Index>(count, values.size() - zeros));
    const Matrix vectors = spectrum.vectors.cast<double>();
    CHECK_NEAR((vectors.transpose() * vectors - Matrix::Identity(vectors.cols(), vectors.cols())).norm(), 0, 2e-6);
    for (Eigen::Index pair = 0; pair < vectors.cols(); ++pair) {
        CHECK_NEAR(spectrum.values[pair], values[zeros + pair], 1e-6);
        const Eigen::ArrayXd parts = dense.eigenvectors().transpose() * vectors.col(pair);
        CHECK_NEAR(((values - spectrum.values[pair]).abs() > 1e-5).select(parts, 0).matrix().norm(), 0, 1e-6);
    }
}

} // namespace

class SpectrumTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithADenseSolver_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("linksEach");
        QTest::newRow("fragmented") << 60 << 0.7;
        QTest::newRow("connected") << 48 << 3.0;
        QTest::newRow("large enough for ARPACK") << 400 << 2.5;
    }

    void agreesWithADenseSolver() {
        QFETCH(const int, count);
        QFETCH(const double, linksEach);
        for (int seed = 0; seed < (count > 100 ? 1 : 5); ++seed) {
            const Graph graph = movies(seed, count, linksEach);
            for (const auto& [name, weights] : denseWeights(graph)) {
                checkAgainstDense(spectrumOf(project(graph, name), {20}, {}), weights, 20);
                QVERIFY2(!QTest::currentTestFailed(), name.c_str());
            }
        }
    }

    void cliquesAndIsolatedNodes() {
        NodeGroups groups(2);
        for (int node = 0; node < 5003; ++node)
            groups[node < 5000 ? 0 : 1].push_back(node);
        const Assessment own = Assessment::of({}, spectrumOf(project(ofGroups(5010, groups), "NHN"), {}, {}));
        QCOMPARE(own.fpp, 9);
        QCOMPARE(own.eigenvalues.size(), 80U);
        CHECK_NEAR(own.eigenvalues.back(), 5000.0 / 4999, 1e-12);
        QCOMPARE(own.curvature(), 0);
        QCOMPARE(own.usefulDimensions(), 0);
    }

    void everyCopyOfARepeatedEigenvalueIsFound() {
        // A hub with 200 legs of two links has the eigenvalue 1 − 1/√2 for each leg but one.
        NodeGroups legs;
        for (int leg = 1; leg <= 200; ++leg)
            legs.insert(legs.end(), {{0, leg}, {leg, leg + 200}});
        const Spectrum spider = spectrumOf(project(ofGroups(401, legs), "NHN"), {30}, {});
        QVERIFY(spider.hasConverged);
        for (int pair = 0; pair < 30; ++pair)
            CHECK_NEAR(spider.values.at(pair), 1 - std::sqrt(0.5), 1e-9);

        NodeGroups ring;
        for (int node = 0; node < 500; ++node)
            ring.push_back({node, (node + 1) % 500});
        const Projection cycle = project(ofGroups(500, ring), "NHN");
        const Spectrum doubled = spectrumOf(cycle, {30}, {});
        for (int pair = 0; pair < 30; ++pair)
            CHECK_NEAR(doubled.values.at(pair), 1 - std::cos(2 * std::numbers::pi * std::floor(pair / 2.0 + 1) / 500),
                       1e-9);

        const Assessment hurried = Assessment::of({}, spectrumOf(cycle, {30, 1}, {}));
        QVERIFY(!hurried.hasConverged);
        CHECK_CONTAINS(reasonFor({hurried}, 0).c_str(), "did not converge");
    }

    void aLargeGraphKeepsItsPrecisionAndItsCopies() {
        // Nodes of a 148 × 150 grid that share a row or a column. Functions of the row alone are eigenvectors with
        // the adjacency eigenvalue 148, and the degree is 296.
        constexpr int rows = 148;
        constexpr int columns = 150;
        NodeGroups lines(rows + columns);
        for (int node = 0; node < rows * columns; ++node) {
            lines[node / columns].push_back(node);
            lines[rows + node % columns].push_back(node);
        }
        const Spectrum rooks = spectrumOf(project(ofGroups(rows * columns, lines), "NHN"), {10}, {});
        QVERIFY(rooks.hasConverged);
        for (int pair = 0; pair < 10; ++pair) {
            CHECK_NEAR(rooks.values.at(pair), 0.5, 1e-8);
            const auto grid = rooks.vectors.col(pair).reshaped(columns, rows);
            CHECK_NEAR((grid.rowwise() - grid.row(0)).norm(), 0, 1e-3);
        }
    }

    void aTorusHasItsKnownSpectrum() {
        // It is large enough to be filtered, its eigenvalues crowd at 0, and each comes four or eight times.
        constexpr int side = 120;
        NodeGroups neighbours;
        std::vector<double> truth;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                neighbours.push_back({row * side + column, row * side + (column + 1) % side});
                neighbours.push_back({row * side + column, (row + 1) % side * side + column});
                const double angle = 2 * std::numbers::pi / side;
                truth.push_back(1 - (std::cos(angle * row) + std::cos(angle * column)) / 2);
            }
        }
        std::ranges::sort(truth);
        const Spectrum torus = spectrumOf(project(ofGroups(side * side, neighbours), "NHN"), {30}, {});
        QVERIFY(torus.hasConverged);
        for (int pair = 0; pair < 30; ++pair)
            CHECK_NEAR(torus.values.at(pair), truth[pair + 1], 1e-8);
    }

    void aSmallerComponentMaySupplyMostOfTheSpectrum() {
        Random random(1);
        NodeGroups pairs;
        for (int link = 0; link < 1000; ++link)
            pairs.push_back({link % 100, (link % 100 + 1 + random.below(99)) % 100});
        for (int node = 0; node < 90; ++node)
            pairs.push_back({100 + node, 100 + (node + 1) % 90});
        const Graph graph = ofGroups(190, pairs);
        const Matrix links = graph.adjacency(0).cast<double>();
        checkAgainstDense(spectrumOf(project(graph, "NHN"), {20}, {}), links * links.transpose(), 20);
    }

    void curvatureAndRankingByHand() {
        const Assessment flat{"flat", 100, 1, 100, std::vector(40, 0.5)};
        const Assessment steep{"steep", 100, 1, 100, {0.1, 0.9, 1, 1.2}};
        const Assessment broken{"broken", 100, 30, 60, {0.01}};
        CHECK_NEAR(flat.curvature(), 0.25, 1e-12);
        QCOMPARE(flat.usefulDimensions(), 38);
        QCOMPARE(steep.usefulDimensions(), 1);
        QVERIFY(ranksAbove(steep, flat) && ranksAbove(flat, broken) && !ranksAbove(broken, steep));
    }

    void theCommonComponentIsConnectedInBoth() {
        // 0 to 4 are connected in each, but in the second 3 and 4 reach the others only through 5.
        const Graph one = ofGroups(6, {{0, 1}, {1, 2}, {2, 3}, {3, 4}});
        const Graph other = ofGroups(6, {{0, 2}, {1, 2}, {2, 5}, {5, 3}, {3, 4}});
        QCOMPARE(largestCommonComponent(project(one, "NHN"), project(other, "NHN"), {}), (std::vector{0, 1, 2}));
    }

    void enumeratedNamesReadBack() {
        const Graph graph = movies(1, 40, 2);
        QStringList names;
        for (const MetaGraph& metaGraph : enumerateMetaGraphs(graph, 100)) {
            const MetaGraphDescription shape = describeMetaGraph(graph.schema(), metaGraph);
            QCOMPARE(parseMetaGraph(graph.schema(), QString(shape.name.c_str()).toLower().toStdString()), metaGraph);
            QCOMPARE_LE(shape.nodes.size(), 5U);
            names << shape.name.c_str();
        }
        for (const char* name : {"M[sequel]M", "MAM", "MAMAM", "M(AD)M", "M(AA)M", "M(ADK)M"})
            QCOMPARE(names.count(name), 1);
        QCOMPARE(parseMetaGraphs(graph.schema(), "M(AD)M, m(d|a)m;MAM").size(), 2U);
    }

    void aMistakeIsPointedAt() {
        const Graph graph = movies(1, 40, 2);
        for (const auto& [name, message] :
             std::map<std::string, const char*>{{"MAXM", "“MA▸XM”"},
                                                {"AMA", "“▸AMA”"},
                                                {"MADM", "“MA▸DM”"},
                                                {"MA", "“MA▸”"},
                                                {"M(AD", "“M▸(AD”"},
                                                {"M(A)M", "“M▸(A)M”"},
                                                {"M(AD)K", "“M(AD)▸K”"},
                                                {"MM", "[sequel], [prequel]"},
                                                {"M[sequelM", "“M▸[sequelM”"},
                                                {"M((AD))M", "“M(▸(AD))M”"},
                                                {std::string(99, 'M'), "name the relation"}})
            CHECK_CONTAINS(errorOf([&] { parseMetaGraph(graph.schema(), name); }), message);
    }

    void aHugeMetaGraphIsRefused() {
        const Graph graph = movies(1, 200, 3);
        QVERIFY_THROWS_EXCEPTION(TooLarge, factorsOf(graph, parseMetaGraph(graph.schema(), "M(KK)M"), {100, 1e9}, {}));
    }
};

MPS_TEST_MAIN(SpectrumTest)
#include "spectrum_test.moc"
