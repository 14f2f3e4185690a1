#include "core/store/category_store.h"
#include "tests/support/made_up.h"
#include "tests/support/made_up_encoder.h"
#include "tests/support/synonyms.h"
#include "tests/support/window_driver.h"
#include "ui/session/categoriser.h"

#include <QPlainTextEdit>

using namespace mps;
using namespace mps::synonyms;

namespace {

/// A window on 300 messages, each with a repost, that have no labels.
struct Desk : Scratch, WindowDriver {
    Desk() : WindowDriver(path("workspace")) {
        const DatasetPointer messages = messagesWithFewLabels(300, 0);
        QByteArray file = "id,text\n";
        for (int row = 0; row < 600; ++row)
            file += QByteArray::number(row) + (row < 300 ? "," : ",RT @heron: ") +
                    QByteArrayView(messages->title(row % 300)) + '\n';
        open(write("feed.csv", file));
        RunSettings settings = quickSettings(Preset::Recommended);
        settings.encoder = writeEncoder(*this, vocabulary()).toStdString();
        window.session().setSettings(settings);
    }

    void sortByNames() {
        goTo("Categories");
        clickInMenu("scheme", "newScheme");
        answerDialog("flood, fire, quake");
        waitUntil([&] { return rowCount("categoryMessages") > 0; });
    }

    /// From 0, by the first word of the message on offer.
    [[nodiscard]] int trueCategory() const { return text("offered").remove("RT @heron: ").at(1).unicode() - 'a'; }

    [[nodiscard]] OwnLabels stored() const {
        return Workspace(path("workspace")).read([](Database& database) { return loadOwnLabels(database, 1); });
    }

    void awaitStored(size_t count) const {
        waitUntil([&] { return stored().size() == count; });
    }
};

} // namespace

class LabellingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneClickSortsByTheBuiltInScheme() {
        Desk desk;
        desk.goTo("Categories");
        desk.click("sort");
        Desk::waitUntil([&] { return desk.rowCount("categories") == 10; });
        QCOMPARE(desk.cell("categories", 3, 0), "injured or dead people");
    }

    void keysLabelCopiesAndMeasureAccuracy() {
        Desk desk;
        desk.sortByNames();
        desk.goTo("Label");
        const auto answer = [&](int category) { desk.press("labelDesk", static_cast<Qt::Key>(Qt::Key_1 + category)); };
        const QString first = desk.text("offered");
        answer(desk.trueCategory());
        desk.awaitStored(2);
        desk.press("labelDesk", Qt::Key_Space);
        desk.press("labelDesk", Qt::Key_Z, Qt::ControlModifier);
        desk.press("labelDesk", Qt::Key_Z, Qt::ControlModifier);
        desk.awaitStored(0);
        QCOMPARE(desk.text("offered"), first);

        for (int done = 0; done < 31; ++done)
            answer(desk.trueCategory());
        CHECK_CONTAINS(desk.text("offerFacts"), "at random");
        const QString wrong = desk.text("offered");
        answer((desk.trueCategory() + 1) % classCount);
        desk.awaitStored(64);
        Desk::waitUntil([&] {
            for (int line = 0; line < desk.rowCount("doubtfulLabels"); ++line)
                if (desk.cell("doubtfulLabels", line, 0) == wrong)
                    return true;
            return false;
        });
        CHECK_CONTAINS(desk.text("accuracy"), "95% interval");

        desk.press("labelDesk", Qt::Key_N, Qt::ControlModifier);
        desk.answerDialog("<b>storm & co");
        Desk::waitUntil([&] { return desk.rowCount("labelTotals") == 4; });
        QCOMPARE(desk.cell("labelTotals", 3, 3), "2");
    }

    void aSelectionIsCountedAndLabelledByItself() {
        Desk desk;
        desk.sortByNames();
        const QString word = desk.cell("categoryMessages", 0, 0).section(u' ', 0, 0);
        QTest::keyClicks(&desk.find("search"), u'"' + word + u'"');
        int having = 0;
        for (size_t row = 0; row < 600; ++row)
            having +=
                QString::fromUtf8(desk.window.session().data()->source->title(row)).split(u' ').contains(word) ? 1 : 0;
        Desk::waitUntil([&] {
            return desk.cell("categories", 0, 1).toInt() + desk.cell("categories", 1, 1).toInt() +
                       desk.cell("categories", 2, 1).toInt() ==
                   having;
        });
        desk.goTo("Label");
        for (int done = 0; done < 2; ++done) {
            QVERIFY(desk.text("offered").split(u' ').contains(word));
            desk.press("labelDesk", Qt::Key_1);
        }
        desk.awaitStored(4);
        QVERIFY(std::ranges::none_of(desk.stored(), [](const auto& own) { return own.second.isRandom; }));
    }

    void aSearchIsLabelledInBulkAndSavedAsACategory() {
        Desk desk;
        QTest::keyClicks(&desk.find("search"), "fire\r");
        Desk::waitUntil([&] { return desk.text("rowHint").contains("100 messages by meaning"); });
        desk.clickCell("rows", 0, 0);
        desk.press("rows", Qt::Key_Down, Qt::ShiftModifier);
        desk.click("labelAs");
        desk.answerDialog("blaze");
        desk.awaitStored(4);
        QCOMPARE(desk.stored().begin()->first % classCount, 1);

        desk.click("saveSearch");
        desk.answerDialog("blaze");
        QCOMPARE(desk.window.session().categories().teaching().scheme.categories.back(), (Category{"blaze", {"fire"}}));
        desk.click("moreLikeThis");
        Desk::waitUntil([&] { return desk.text("found").contains(" 102 of"); });
    }

    void theSchemeIsEditedAndItsCategoriesTrain() {
        Desk desk;
        desk.sortByNames();
        desk.clickCell("categoryMessages", 0, 0);
        desk.press("categoryMessages", Qt::Key_L, Qt::ControlModifier);
        desk.answerDialog("flood");
        desk.press("categories", Qt::Key_F2);
        desk.answerDialog("water");
        Desk::waitUntil([&] { return desk.cell("categories", 0, 0) == "water"; });
        desk.clickTab("categoryTabs", "Examples");
        QTest::keyClicks(&desk.find("examples"), "flood");
        desk.click("applyExamples");
        Desk::waitUntil(
            [&] { return !desk.window.session().categories().sorting()->fit->scheme.categories[0].examples.empty(); });

        desk.chooseFileAfter([&] { desk.clickInMenu("ownLabels", "exportLabels"); }, desk.path("labels.csv"));
        Desk::waitUntil([&] { return QFile::exists(desk.path("labels.csv")); });
        QCOMPARE(contentOf(desk.path("labels.csv")).count(",water"), 2);
        desk.press("categories", Qt::Key_Delete);
        desk.awaitStored(0);
        desk.click("undo");
        desk.awaitStored(2);
        Desk::waitUntil([&] { return desk.rowCount("categories") == 3; });

        desk.clickInMenu("trainOnCategories", "predicted");
        Desk::waitUntil([&] { return desk.shows("scores"); });
        QVERIFY(Workspace(desk.path("workspace")).record({RecordKind::Run, 1}).hasDiscoveredLabels);
        QVERIFY(desk.window.session().categories().sorting());
    }
};

MPS_WINDOW_TEST_MAIN(LabellingTest)
#include "labelling_test.moc"
