#include "core/base/text.h"
#include "core/features/embedding.h"
#include "core/features/linear_features.h"
#include "core/features/pipeline.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <Eigen/SVD>

#include <set>

using namespace mps;

namespace {

using Names = std::vector<std::string>;
using Links = std::set<std::string>;

Graph graphOf(const Messages& messages, const GraphSettings& settings = {}) {
    return Pipeline::fit(messages, tokenize(messages, {}), settings, {}, {}).second;
}

Links linksOf(const Graph& graph, const std::string& name) {
    const std::vector<Relation>& relations = graph.schema().relations;
    const auto relation = std::ranges::find(relations, name, &Relation::name);
    Links links;
    if (relation == relations.end())
        return links;
    const SparseMatrix& matrix = graph.adjacency(static_cast<int>(relation - relations.begin()));
    for (int row = 0; row < matrix.rows(); ++row)
        for (SparseMatrix::InnerIterator link(matrix, row); link; ++link)
            links.insert(graph.nodeNames(relation->source)[row] + '>' + graph.nodeNames(relation->target)[link.col()]);
    return links;
}

Names wordsOf(const std::string& text) {
    Names words;
    const Corpus corpus = tokenize({{.text = text}}, {});
    for (const Word word : corpus.words[0])
        words.push_back(corpus.spelling(word));
    return words;
}

Messages fewMessages() {
    return {{.id = "1",
             .time = 0,
             .user = "U1",
             .text = "water rising in Port Alpha, ask @u2 #Flood",
             .location = Location{45, -90}},
            {.id = "2",
             .time = 86'400 + 43'200,
             .user = "u2",
             .text = "more water near Port Alpha https://example.org/x",
             .mentions = {"@u3"},
             .place = "Docks"},
            {.id = "3", .text = "nothing here at all"}};
}

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordsLoseLinksEmojiMentionsAndCase() {
        QCOMPARE(wordsOf("RT @u1: Alpha's DAM 😱 broke &amp; #big_flood https://example.org/a"),
                 (Names{"alpha", "dam", "broke", "big", "flood"}));
        QCOMPARE(wordsOf("أَمْطَــار غزيرة، #سيول_المدينة"), (Names{"امطار", "غزيره", "سيول", "المدينه"}));
        QCOMPARE(wordsOf("今天发生地震"), (Names{"今天", "发生", "地震"}));
    }

    void theQuickWayThroughPlainWordsAgreesWithIcu() {
        // ICU makes a no-break space a space, but only after the quick way has passed the whole text by.
        const std::array pieces{
            "dam",           "Dam",  "RT",  "rt",  "@u_1", "@u1:", "#flood", "#big_flood", "#2", "http://x.example/a",
            "www.a.example", "it's", "so.", "12",  "3.5",  "ß",    "😱",     "地震",       "",   "a@b",
            "&amp;",         "\n",   "(RT", "x#y", "@",    "#",    "h",      "é"};
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            Names chosen(1 + random.below(7));
            std::ranges::generate(chosen, [&] { return pieces[random.below(pieces.size())]; });
            const Corpus both =
                tokenize({{.text = join(chosen, " ")}, {.text = join(chosen, "\u00A0") + "\u00A0"}}, {});
            QVERIFY2(std::ranges::equal(both.words[0], both.words[1]) && both.mentionsOf(0) == both.mentionsOf(1) &&
                         both.hashtagsOf(0) == both.hashtagsOf(1) && both.repostStarts[0] == both.repostStarts[1],
                     join(chosen, " ").c_str());
        }
    }

    void copiesAndRepostsShareAGroup() {
        const Messages messages{{.text = "The dam broke!"},
                                {.text = "RT @u1: the dam broke https://example.org"},
                                {.text = "the dam holds"},
                                {.text = "😱"}};
        QCOMPARE(copyGroups(tokenize(messages, {})), (std::vector{0, 0, 1, -1}));
    }

    void theGraphHasAllFiveRelations() {
        const Graph graph = graphOf(fewMessages());
        QCOMPARE(graph.schema().relations.size(), 5U);
        QCOMPARE(linksOf(graph, "Text-User"), (Links{"1>u1", "1>u2", "2>u2", "2>u3"}));
        QCOMPARE(linksOf(graph, "User-Text"), (Links{"u1>1", "u2>1", "u2>2", "u3>2"}));
        QCOMPARE(linksOf(graph, "User-User"), (Links{"u1>u2", "u2>u1", "u2>u3", "u3>u2"}));
        QCOMPARE(linksOf(graph, "Text-Entity"), (Links{"1>flood", "1>port alpha", "2>port alpha"}));
        QCOMPARE(linksOf(graph, "Entity-Text").size(), 3U);
    }

    void featuresEndInTimeAndLocation() {
        const Graph graph = graphOf(fewMessages());
        const auto& text = std::get<DenseMatrix>(graph.features(0));
        const auto& users = std::get<DenseMatrix>(graph.features(1));
        QCOMPARE(text.cols(), 102);
        QVERIFY(text.rightCols(2).isApprox(DenseMatrix{{-1, -1}, {1, 1}, {0, 0}}));
        QVERIFY(users.rightCols(2).isApprox(DenseMatrix{{0.5, -0.5}, {0, 0}, {0, 0}}));
        CHECK_NEAR(text.row(0).head(100).norm(), 1, 1e-5);
        QCOMPARE(graph.schema().types[2].featureWidth, 0);
    }

    void wordsTimesAndPlacesBecomeNodesUnlessSwitchedOff() {
        GraphSettings settings = RunSettings::of(Preset::Recommended).graph;
        const Graph graph = graphOf(fewMessages(), settings);
        QCOMPARE(linksOf(graph, "Text-Place"), (Links{"1>45.0, -90.0", "2>docks"}));
        QVERIFY(linksOf(graph, "Text-Word").contains("2>water"));
        QVERIFY(linksOf(graph, "Text-Time").contains("2>1970-01-02T12/PT6H"));
        QCOMPARE(linksOf(graph, "Text-Time").size(), 8U);
        settings.time = settings.users = settings.entities = settings.places = false;
        QCOMPARE(graphOf(fewMessages(), settings).schema().types.size(), 2U);
        QCOMPARE(graphOf({{.text = "just words"}, {.text = "…"}}).schema().types.size(), 1U);
    }

    void givenEntitiesReplaceFoundOnes() {
        const Messages messages =
            fewMessages().changed([](Message& message, size_t row) { message.entities.resize(row / 2, "#Beta Bay"); });
        QCOMPARE(linksOf(graphOf(messages), "Text-Entity"), Links{"3>beta bay"});
    }

    void repeatedWordsStandInForNamesInArabic() {
        const Messages messages{{.id = "1", .text = "سيول قوية"},
                                {.id = "2", .text = "تحذير سيول"},
                                {.id = "3", .text = "سيول غدا"},
                                {.id = "4", .text = "شمس"}};
        QCOMPARE(linksOf(graphOf(messages), "Text-Entity"), (Links{"1>سيول", "2>سيول", "3>سيول"}));
    }

    void aFrequentEventNameIsNoStopWord() {
        Random random(1);
        std::vector<Message> messages;
        for (int row = 0; row < 3000; ++row) {
            const int event = row % 3;
            messages.push_back({.text = formatted("the name{0} of topic{0}x{1} topic{0}x{2}", event, random.below(8),
                                                  random.below(8))});
        }
        const Vocabulary vocabulary = Vocabulary::fit(tokenize(Messages(messages), {}));
        QCOMPARE(vocabulary.stopWords.names(), (Names{"the", "of"}));
    }

    void aSmallFileKeepsTheNameOfItsEvent() {
        std::vector<Message> messages;
        messages.reserve(200);
        for (int row = 0; row < 200; ++row)
            messages.push_back({.text = formatted("{} word{}", row < 80 ? "cyclone vela" : "other", row % 40)});
        QCOMPARE(Vocabulary::fit(tokenize(Messages(messages), {})).stopWords.names(), Names{});
    }

    void aStoredPipelineLinksNewMessagesToTheNodesThatItKnows() {
        const Messages known = fewMessages();
        const Pipeline fitted = Pipeline::fit(known, tokenize(known, {}), {}, {}, {}).first;
        const Pipeline stored = pipelineFromArchive(toArchive(fitted));
        const Messages fresh{{.id = "new", .user = "u9", .text = "tell @U2 about Port Alpha #unheard"}};
        const Graph graph = stored.buildGraph(fresh, tokenize(fresh, {}), {});
        QCOMPARE(linksOf(graph, "Text-User"), Links{"new>u2"});
        QCOMPARE(linksOf(graph, "Text-Entity"), Links{"new>port alpha"});
        QVERIFY(toArchive(stored.buildGraph(known, tokenize(known, {}), {})) == toArchive(graphOf(known)));
    }

    void theEmbeddingHoldsTheLeadingSingularVectors() {
        Random random(1);
        const SparseMatrix weights = randomSparse(200, 30, 0.2, random);
        const Eigen::MatrixXf dense = weights;
        const float best = Eigen::JacobiSVD<Eigen::MatrixXf>(dense).singularValues().head(6).norm();
        const DenseMatrix vectors = fitWordVectors(weights, 6, {});
        QVERIFY((vectors.transpose() * vectors).isIdentity(1e-3F));
        CHECK_NEAR((dense * vectors).norm() / best, 1, 0.01);
    }

    void linearFeaturesMatchAHandWorkedCase() {
        // "ab" gives a word and the runs " ab", "ab " and " ab "; the runs of "xyz" occur once, and are dropped.
        const Messages messages{{.time = 0, .text = "AB https://example.org"}, {.time = 3600, .text = "ab xyz"}};
        const LinearFeatures linear(messages, {});
        const auto matrixOf = [](const RowSource& rows) {
            DenseMatrix matrix = DenseMatrix::Zero(rows.rowCount, rows.columnCount);
            const RowSource::Reader read = rows.makeReader();
            for (int row = 0; row < rows.rowCount; ++row)
                matrix.row(row)(read(row).columns) =
                    Eigen::RowVectorXf::Map(read(row).values.data(), std::ssize(read(row).values));
            return matrix;
        };
        const DenseMatrix timed = matrixOf(linear.rows(true));
        const DenseMatrix features = matrixOf(linear.rows(false));
        QCOMPARE((features.colwise().norm().array() > 0).count(), 5);
        CHECK_NEAR(features.row(0).norm(), 1, 1e-6);
        CHECK_NEAR(features.row(0).dot(features.row(1)), 0.5 + 0.5 / std::hypot(1, 1 + std::log(1.5)), 1e-6);

        CHECK_NEAR(timed.row(0).dot(timed.row(1)) - features.row(0).dot(features.row(1)), 3 * 0.09, 1e-6);
    }
};

MPS_TEST_MAIN(PipelineTest)
#include "pipeline_test.moc"
