#include "core/import/scheme_file.h"
#include "core/workflows/categories/search.h"
#include "core/workflows/categories/stored_categories.h"
#include "core/workflows/open_data.h"
#include "tests/support/made_up.h"
#include "tests/support/made_up_encoder.h"
#include "tests/support/synonyms.h"
#include "tests/support/trained.h"

#include <Eigen/Cholesky>

using namespace mps;
using namespace mps::synonyms;

namespace {

const Scheme byNames{{{"flood"}, {"fire"}, {"quake"}}};

double shareRight(const Sorting& sorting) {
    double right = 0;
    for (int row = 0; const int category : sorting.categoryOfRow)
        right += category == row++ % classCount ? 1 : 0;
    return right / static_cast<double>(sorting.categoryOfRow.size());
}

Sorting sorted(const IndexPointer& index, const Scheme& scheme, const OwnLabels& labels = {}) {
    return {std::make_shared<const SchemeFit>(index, scheme, Job()), labels, {}};
}

OwnLabels trueLabels(int count, bool areRandom = false) {
    OwnLabels labels;
    for (int row = 0; row < count; ++row)
        labels[row] = {classNames[row % classCount], areRandom};
    return labels;
}

} // namespace

class CategoriesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { settings_.encoder = writeEncoder(lab_.scratch, vocabulary()).toStdString(); }

    void ridgeAgreesWithADenseSolution() {
        Random random(1);
        const MixedRows rows{randomDense(30, 4, random), randomSparse(30, 20, 0.2, random)};
        const DenseMatrix targets = randomDense(30, 3, random);
        const DenseMatrix gram = 0.5F * rows.dense * rows.dense.transpose() +
                                 2 * DenseMatrix(rows.sparse * SparseMatrix(rows.sparse.transpose()));
        const DenseMatrix expected = gram * (gram + 0.7F * DenseMatrix::Identity(30, 30)).llt().solve(targets);
        CHECK_NEAR((Ridge::fit(rows, targets, {0.7F, 100, 0.5F, 2}, {})(rows) - expected).cwiseAbs().maxCoeff(), 0,
                   1e-3);
    }

    void bareNamesSortMessagesThatNeverUseThem() {
        QCOMPARE_GT(shareRight(sorted(indexOf(plain_), byNames)), 0.95);
        RunSettings some = settings_;
        some.encodedMessages = 400;
        QCOMPARE_GT(
            shareRight(sorted(std::make_shared<const MessageIndex>(lab_.workspace, plain_, some, Job()), byNames)),
            0.95);
    }

    void examplesInAnotherLanguageDefineACategory() {
        Scheme scheme;
        for (int category = 0; category < classCount; ++category)
            scheme.add(std::to_string(category),
                       (wordOf(category, 0, u'z') + u' ' + wordOf(category, 1, u'z')).toStdString());
        QCOMPARE_GT(shareRight(sorted(indexOf(plain_), scheme)), 0.95);
    }

    void labelsWinAndOverruleAWrongScheme() {
        const Scheme swapped{{{"fire"}, {"flood"}, {"quake"}}};
        OwnLabels labels = trueLabels(150);
        for (auto& [row, label] : labels)
            label.category = swapped.categories[row % classCount].name;
        labels[2] = {"fire"};
        const Sorting sorting = sorted(indexOf(plain_), swapped, labels);
        QCOMPARE_GT(shareRight(sorting), 0.95);
        QCOMPARE(sorting.categoryOfRow[2], 0);
        QCOMPARE(sorting.doubtful.at(0).row, 2);
        QCOMPARE(sorting.doubtful.at(0).rival, 2);
    }

    void manyLabelsOfOneCategoryLeaveTheOthersAlone() {
        OwnLabels labels = trueLabels(450);
        std::erase_if(labels, [](const auto& entry) { return entry.first % classCount != 0; });
        QCOMPARE_GT(shareRight(sorted(indexOf(plain_), byNames, labels)), 0.95);
    }

    void onlyRowsDrawnAtRandomMeasureAccuracyAndNeverByTheirOwnLabels() {
        const IndexPointer index = indexOf(plain_);
        QVERIFY(!sorted(index, byNames, trueLabels(90)).accuracy());
        OwnLabels labels = trueLabels(90, true);
        QCOMPARE_GT(sorted(index, byNames, labels).accuracy().value_or(MeasuredScores()).primary, 0.9);
        Random random(1);
        for (OwnLabel& label : labels | std::views::values)
            label.category = classNames[random.below(classCount)];
        CHECK_NEAR(sorted(index, byNames, labels).accuracy().value_or(MeasuredScores()).primary, 1.0 / 3, 0.15);
    }

    void totalsAreCorrectedAndTheirIntervalsCover() {
        // Of 1,000 rows, 400 are of the first category. The model finds half of those, and makes no other error.
        Random random(1);
        int covered = 0;
        double sum = 0;
        for (int trial = 0; trial < 400; ++trial) {
            std::vector<Check> checks(60);
            for (Check& check : checks) {
                const int row = random.below(1000);
                check = {row < 400 ? 0 : 1, row < 200 ? 0 : 1};
            }
            std::vector<Total> totals{{0, 200}, {0, 800}};
            estimateTotals(totals, checks);
            const Interval interval = totals[0].interval.value_or(Interval());
            covered += interval.low <= 400 && 400 <= interval.high ? 1 : 0;
            sum += totals[0].estimate;
        }
        CHECK_NEAR(covered / 400.0, 0.95, 0.03);
        CHECK_NEAR(sum / 400, 400, 12);
    }

    void suggestionsAreCloseCallsWithoutLabelsOrCopies() {
        // Every tenth message is half flood and half fire, and has a copy.
        const DatasetPointer mixed = withRowsChanged(plain_, [](std::vector<Message>& rows) {
            for (int row = 0; row < 600; row += 10) {
                rows[row].text = (wordOf(0, row / 10 % 40) + u' ' + wordOf(1, row / 15)).toStdString();
                rows[row + 1].text = "RT @heron: " + rows[row].text;
            }
        });
        const IndexPointer index = indexOf(mixed);
        const Sorting sorting = sorted(index, byNames, {{0, {"flood"}}});
        const std::vector<int> rows = sorting.suggestions(20, {});
        QCOMPARE(rows.size(), 20U);
        const Eigen::Map<const Eigen::VectorXf> confidence(sorting.confidence.data(), 600);
        QCOMPARE_LT(confidence(rows).mean(), confidence.mean() - 0.1);
        QVERIFY(std::ranges::any_of(rows, [](int row) { return row % 10 < 2; }));
        std::set<int> texts{0};
        for (const int row : rows)
            QVERIFY(texts.insert(index->firstCopy[row]).second);
        QCOMPARE(sorted(index, {}).suggestions(5, {}).size(), 5U);
    }

    void searchFindsOtherWordsWithinExactTermsAndFilters() {
        const DatasetPointer tagged = withRowsChanged(plain_, [](std::vector<Message>& rows) {
            for (const int row : {3, 4, 5})
                rows[row].text += " #Help";
            rows[6].text += " #helpful @Wren";
            rows[9].text += " \"flood\"";
        });
        const IndexPointer index = indexOf(tagged);
        RowSearch exact(tagged);
        const auto found = [&](const RowQuery& query) {
            std::vector<int> rows;
            std::ranges::transform(searchMessages(index.get(), exact, query, 30, {}), std::back_inserter(rows),
                                   &Hit::row);
            return rows;
        };
        const std::vector<int> floods = found({"flood"});
        QCOMPARE(floods.size(), 31U);
        QCOMPARE(floods.front(), 9);
        QVERIFY(std::ranges::all_of(floods, [](int row) { return row % classCount == 0; }));
        QCOMPARE(found({"\"flood\""}), std::vector{9});
        QVERIFY(found({"\"floo\""}).empty());
        QCOMPARE(found({"@wren"}), std::vector{6});
        QCOMPARE(found({"#help fire"}).size(), 3U);
        QCOMPARE(found({"#help fire"}).front(), 4);
        QCOMPARE(found({.words = "quake", .among = std::make_shared<const std::vector<int>>(rowRange(30, 3))}).front(),
                 32);
    }

    void aSchemeIsReadAsPeopleSaveIt() {
        const Scheme expected{{{"Road closed", {"The road is shut", "No way through; turn back"}}, {"=Other"}}};
        writeScheme(expected, lab_.scratch.path("scheme.csv"));
        QCOMPARE(readScheme(lab_.scratch.path("scheme.csv")), expected);
        const QByteArray typed =
            "\xEF\xBB\xBFMy scheme;\r\n\r\nCategory;Description\r\nRoad closed; The road is shut\r\n;\r\n"
            ";\"No way through; turn back\"\r\nroad_closed;\r\n=Other;\r\n";
        QCOMPARE(readScheme(lab_.scratch.write("typed.csv", typed)), expected);
        QCOMPARE(readScheme(lab_.scratch.write("bare.csv", "category\nflood\nfire\nquake\n")), byNames);
        CHECK_CONTAINS(errorOf([&] { readScheme(lab_.scratch.write("bad.csv", "id,size\n1,2\n")); }),
                       "column called category");
        QCOMPARE(readScheme("crisis").categories.size(), 10U);
    }

    void labelsOfAnotherKindAreLeftAside() {
        const DatasetPointer labelled = messagesWithFewLabels(600, 9);
        QCOMPARE(withLabelsOfFile({byNames, {{0, {"fire"}}}}, *labelled).labels.at(0).category, "fire");
        QCOMPARE(withLabelsOfFile({{{{"FLOOD"}}}}, *labelled).scheme.categories.size(), 3U);
        const Teaching other = withLabelsOfFile({readScheme("crisis")}, *labelled);
        QVERIFY(other.labels.empty() && other.note);
        const Sorting sorting = sorted(indexOf(plain_), byNames, {{1, {"storm"}}});
        QCOMPARE(sorting.labelsAside, 1U);
        QCOMPARE(sorting.categoryOfRow[1], 1);
    }

    void labelsLeaveAndComeBackByIdAndPredictionsAreAColumnApart() {
        const Lab lab;
        const auto index = std::make_shared<const MessageIndex>(lab.workspace, plain_, settings_, Job());
        const OwnLabels labels{{5, {"quake"}}, {7, {"-fire, or smoke"}}};
        writeOwnLabels(*plain_, labels, lab.scratch.path("labels.csv"), {});
        std::vector<Note> notes;
        importOwnLabels(lab.workspace, 1, readOwnLabels(*plain_, lab.scratch.path("labels.csv"), notes, {}, {}));
        const auto importing = [&](const QByteArray& file) {
            return readOwnLabels(*plain_, lab.scratch.write("own.csv", file), notes, {}, {});
        };
        CHECK_CONTAINS(errorOf([&] { importing("id,text\n5,a message\n"); }), "id and category");
        QCOMPARE(importing("ID;Text;Category\n5;a message;fire\n6;another;\n"), (LabelEdits{{5, OwnLabel{"fire"}}}));

        const RunRecord run =
            lab.train(withPredictedLabels(sorted(index, byNames)), quickSettings(Preset::Recommended));
        QVERIFY(run.summary.hasDiscoveredLabels);
        withPredictedLabels(sorted(index, {{{"fire"}, {"flood"}}}));
        QCOMPARE(lab.model()->labels().classes, classNames);
        Workspace(lab.workspace).remove({{RecordKind::Run, 1}});
        QCOMPARE(Workspace(lab.workspace).dataset(1).labels.size(), 2U);
        QCOMPARE(openStoredData(lab.workspace, 1, "category")->labels.classes.size(), 2U);
        QCOMPARE(storedTeaching(lab.workspace, 1).labels, labels);
    }

    void oneMessageOrNoneWithWordsCanBeSorted() {
        QCOMPARE(sorted(indexOf(rowsOf(plain_, 0, 1)), byNames).categoryOfRow, std::vector{0});
        const DatasetPointer links = withRowsChanged(rowsOf(plain_, 0, 3), [](std::vector<Message>& rows) {
            for (Message& row : rows)
                row.text = "https://example.org";
        });
        QVERIFY(std::isfinite(sorted(indexOf(links), byNames, trueLabels(1)).confidence.back()));
    }

private:
    [[nodiscard]] IndexPointer indexOf(const DatasetPointer& dataset) const {
        return std::make_shared<const MessageIndex>(lab_.workspace, dataset, settings_, Job());
    }

    Lab lab_;
    RunSettings settings_ = quickSettings(Preset::Recommended);
    DatasetPointer plain_ =
        changed(messagesWithFewLabels(600, 0), [](Dataset& dataset) { dataset.labels.classes.clear(); });
};

MPS_TEST_MAIN(CategoriesTest)
#include "categories_test.moc"
