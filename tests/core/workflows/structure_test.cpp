#include "core/data/graph/graph.h"
#include "core/io/formats/npy.h"
#include "core/workflows/results/scoring.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/structure/structure_output.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/trained.h"

using namespace mps;

namespace {

const RunSettings usual = RunSettings::of(defaultPreset);

/// An item's class is two bits. Most of its groups follow the first, and most of its hubs the second.
DatasetPointer twoBits(uint64_t seed) {
    constexpr int items = 400;
    Random random(seed);
    Labels labels{{"a", "b", "c", "d"}};
    for (int item = 0; item < items; ++item)
        labels.ofNode.push_back({item % 4});
    Graph graph;
    graph.addType({"item", "I"}, std::vector<std::string>(items));
    for (const auto& [letter, bit] : {std::pair{"G", 1}, {"H", 2}}) {
        std::vector<Link> links;
        links.reserve(4UL * items);
        for (int link = 0; link < 4 * items; ++link)
            links.emplace_back(link / 4, random.below(20) + (((link / 4 & bit) == 0) == random.chance(0.95) ? 0 : 20),
                               1);
        graph.addBothDirections(0, graph.addType({letter, letter}, std::vector<std::string>(40)),
                                matrixOfLinks(items, 40, links));
    }
    return std::make_shared<const Dataset>("two bits", Messages(), std::make_shared<const Graph>(std::move(graph)),
                                           labels);
}

Structure embedded(const DatasetPointer& dataset, const RunSettings& settings, const std::string& list = {}) {
    const Structure assessed = assess(prepare(dataset, settings.graph, {}), settings, list, {});
    return embed(assessed, settings, assessed.suggested(), {}, {});
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCombinerRecoversThePlantedClasses() {
        for (const Combiner combiner : {Combiner::PrincipalAxes, Combiner::AutoencoderL21, Combiner::AutoencoderL2,
                                        Combiner::LinearAutoencoder}) {
            RunSettings settings = usual;
            settings.spectral.combiner = combiner;

            const Structure both = embedded(twoBits(1), settings, "IGI,IHI");
            QCOMPARE_GT(scoreEmbedding(both, false, {}).value_or(EmbeddingScores()).classifier.microF1, 0.85);
            QCOMPARE(both.losses.back().size(), 2U);
            if (combiner != Combiner::PrincipalAxes)
                QCOMPARE_LT(both.losses.back()[0], 0.8 * both.losses.front()[0]);
        }
        // One meta-graph has only one of the class's two bits.
        QCOMPARE_LT(scoreEmbedding(embedded(twoBits(1), usual, "IGI"), false, {})
                        .value_or(EmbeddingScores{{1}})
                        .classifier.microF1,
                    0.7);
    }

    void labelsPlayNoPart() {
        const DatasetPointer labelled = twoBits(2);
        const Structure without = embedded(
            changed(labelled, [](Dataset& own) { own.labels = {{}, std::vector<ClassSet>(own.labels.ofNode.size())}; }),
            usual);
        QCOMPARE(without.embedding, embedded(labelled, usual).embedding);
        QVERIFY(!scoreEmbedding(without, true, {}));
    }

    void retrievalByHand() {
        // Two tight groups of 6 and 30: ten neighbours hold the 5 others of the first, and 10 of the 29 of the second.
        Labels labels{{"a", "b"}};
        DenseMatrix rows = DenseMatrix::Zero(36, 2);
        for (int node = 0; node < 36; ++node)
            rows(node, labels.ofNode.emplace_back(1, node < 6 ? 0 : 1).front()) = 1;
        const RetrievalScores scores = scoreRetrieval(rows, labels, {});
        CHECK_NEAR(scores.precision, (6 * 0.5 + 30) / 36, 1e-9);
        CHECK_NEAR(scores.recall, (6 + 30 * 10.0 / 29) / 36, 1e-9);
    }

    void isStoredExportedAndDeleted() {
        const Lab lab;
        const Structure made = storeStructure(lab.workspace, embedded(sampleDataset(300), usual, "TUT,T(UE)T,TWT"), {});
        const Structure stored = storedStructure(lab.workspace, made.summary.id, {});
        QCOMPARE(stored.ranking, made.ranking);
        QCOMPARE(stored.losses, made.losses);
        exportEmbedding(stored, lab.scratch.path("e.npy"));
        QCOMPARE(readNpy(lab.scratch.path("e.npy")), made.embedding);
        exportEmbedding(stored, lab.scratch.path("e.csv"));
        const QByteArrayList last = contentOf(lab.scratch.path("e.csv")).trimmed().split('\n').at(300).split(',');
        QCOMPARE(last.at(0), "sample-300");
        CHECK_NEAR(last.at(1).toDouble(), made.embedding(299, 0), 1e-6);

        RunSettings settings = quickSettings(Preset::Recommended);
        settings.graph.featureFiles = '+' + lab.scratch.path("e.npy").toStdString();
        const RunRecord run = lab.train(sampleDataset(300), settings);
        QCOMPARE(run.schema.types[0].featureWidth, settings.graph.embeddingWidth + 2 + made.embedding.cols());
        QCOMPARE(ranksInRun(stored, run).size(), 3U);
        Workspace(lab.workspace).remove({{RecordKind::Run, 1}});
        QCOMPARE(storedStructure(lab.workspace, made.summary.id, {}).embedding, made.embedding);
        Workspace(lab.workspace).remove({{RecordKind::Structure, made.summary.id}});
        QVERIFY(!contentOf(lab.workspace).contains("sample_user_"));
    }

    void anEmbeddingAssessesFewerAndChoosesTheSame() {
        const RunSettings settings = quickSettings(Preset::Recommended);
        const PreparedPointer data = prepare(sampleDataset(400), settings.graph.linksOnly(), {});
        const Structure all = assess(data, settings, "", {});
        const Structure few = assess(data, settings, "", {}, AssessFor::Embedding);
        QCOMPARE_LT(2 * few.ranking.size(), all.ranking.size());
        QCOMPARE(few.suggested(), all.suggested());
    }

    void aMetaGraphIsOneMoreCandidate() {
        const Lab lab;
        const DatasetPointer all = sampleDataset(500);
        RunSettings settings = quickSettings(Preset::Recommended);
        const size_t usualCount = planRun(*prepare(all, settings.graph, {}), settings).candidates.size();
        settings.graph.metaGraphs = "t(uw)t, TUTUTUT";
        settings.pinned = "T(UW)T";
        const RunRecord run = lab.train(rowsOf(all, 0, 400), settings);
        QCOMPARE(run.candidates.size(), usualCount + 2);
        const auto own = std::ranges::find(run.ranking, "T(UW)T", [&](const RankedPath& path) {
            return pathName(run.schema, run.candidates[path.candidate]);
        });
        QVERIFY(own != run.ranking.end() && own->selected);

        const ModelPointer model = lab.model();
        QCOMPARE(scoreNewMessages(model, rowsOf(all, 400, 500), {}).predictions.size(), 100U);
        const int relation = run.candidates[own->candidate].front();
        const DenseMatrix links = graphWith(*model->data(), rowsOf(all, 400, 500)->messages, {}).adjacency(relation);
        QCOMPARE(DenseMatrix(links.topLeftCorner(400, 400)), DenseMatrix(model->data()->graph->adjacency(relation)));
        QCOMPARE_GT(links.middleRows(400, 100).leftCols(400).sum(), 0);
        QCOMPARE(links.rightCols(links.cols() - 400).sum(), 0);
    }
};

MPS_TEST_MAIN(StructureTest)
#include "structure_test.moc"
