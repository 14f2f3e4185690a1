#include "core/workflows/stored_runs.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/window_driver.h"
#include "ui/charts/epoch_chart.h"

#include <QSlider>

using namespace mps;

namespace {

QStringList usersMarks(const ChartContent& content) {
    QStringList marks;
    for (const ChartMark& mark : content.marks)
        if (mark.isUsers)
            marks << QStringLiteral("%1 at %2").arg(mark.label).arg(mark.epoch);
    return marks;
}

void dragToTheRight(QSlider& slider) {
    const QPoint end(slider.width() - 1, slider.height() / 2);
    QTest::mousePress(&slider, Qt::LeftButton, {}, slider.rect().center());
    QTest::mouseMove(&slider, end);
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, end);
}

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openTrainSteerExportRestartAndFindTheRun() {
        const Scratch scratch;
        const QString workspace = scratch.path("workspace");
        auto app = std::make_unique<WindowDriver>(workspace);
        app->clickAndChooseFile("open", scratch.write("sample.csv", sampleCsv(3200)));
        app->confirmImport();
        QTRY_COMPARE_WITH_TIMEOUT(app->rowCount("rows"), 3200, patienceMs);
        QCOMPARE(app->rowCount("classes"), 8);

        app->goTo("Schema");
        CHECK_CONTAINS(app->find("diagram").accessibleDescription(), "Text: 3,200 nodes");
        QCOMPARE(app->rowCount("candidates"), 28);
        app->type("hops", "2");
        QCOMPARE(app->rowCount("candidates"), 10);

        app->goTo("Train");
        app->type("epochs", "90000");
        app->click("train");
        const auto chart = [&](const char* name) { return app->find<EpochChart>(name).content(); };
        const auto epochsDrawn = [&] { return static_cast<int>(chart("validationChart").lines.at(0).values.size()); };
        QTRY_VERIFY_WITH_TIMEOUT(epochsDrawn() >= 2, patienceMs);
        QCOMPARE(chart("importanceChart").lines.size(), 10U);
        QCOMPARE(app->rowCount("topPaths"), 10);
        CHECK_CONTAINS(app->text("status"), " left");

        QVERIFY(!app->shows("scores"));

        app->click("pause");
        CHECK_CONTAINS(app->text("status"), "Paused");
        dragToTheRight(*app->find("gamma").findChild<QSlider*>());
        QTest::keyClick(app->find("epsilon").findChild<QSlider*>(), Qt::Key_Home);
        app->click("pause");
        QTRY_COMPARE_WITH_TIMEOUT(usersMarks(chart("importanceChart")).size(), 2, patienceMs);
        app->click("stop");
        QTRY_VERIFY_WITH_TIMEOUT(app->text("status").startsWith("Stopped"), patienceMs);
        QVERIFY(app->shows("scores"));

        const RunRecord run = storedRun(workspace, 1);
        const auto change = std::ranges::find(run.history, Steering{1, 0}, &EpochRecord::steering);
        QVERIFY(change != run.history.end());
        QCOMPARE(std::prev(change)->gamma, 0.5);
        QCOMPARE(run.history.back().gamma, 1);
        const QStringList marks{QStringLiteral("γ 1.00 at %1").arg(change->epoch),
                                QStringLiteral("ε 0.00 at %1").arg(change->epoch)};
        QCOMPARE(usersMarks(chart("validationChart")), marks);
        QCOMPARE(app->window.studio().settings().lts.gamma, 0.5);
        QCOMPARE(app->find("gamma").findChild<QSlider*>()->value(), 50);

        app->chooseFileAfter([&] { app->clickInMenu("export", "paths"); }, scratch.path("ranking"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch.path("ranking.csv")), patienceMs);
        const QString best = app->cell("topPaths", 0, 0).section(':', 0, 0);
        QVERIFY(contentOf(scratch.path("ranking.csv")).split('\n').at(1).startsWith("1," + best.toUtf8() + ','));
        const std::vector<double> leader = chart("importanceChart").lines.back().values;

        app->window.close();
        app = std::make_unique<WindowDriver>(workspace);
        QCOMPARE(app->rowCount("recent"), 1);
        QVERIFY(QFile::remove(scratch.path("sample.csv")));
        app->goTo("Runs");
        QTRY_COMPARE_WITH_TIMEOUT(app->text("runTitle"), "Run 1 · sample.csv", patienceMs);
        QCOMPARE(chart("importanceChart").lines.back().name, best);
        QCOMPARE(chart("importanceChart").lines.back().values, leader);
        QCOMPARE(usersMarks(chart("importanceChart")), marks);

        app->click("reuse");
        QTRY_VERIFY_WITH_TIMEOUT(app->text("plan").contains("Candidate paths: 10"), patienceMs);
    }

    void closingTheWindowInMidRunKeepsTheBestModel() {
        const Scratch scratch;
        {
            WindowDriver app(scratch.path("workspace"));
            app.click("sample");
            QTRY_COMPARE_WITH_TIMEOUT(app.rowCount("rows"), 3200, patienceMs);
            QTest::keySequence(&app.window, Qt::CTRL | Qt::Key_3);
            app.type("epochs", "90000");
            QTest::keySequence(&app.window, Qt::CTRL | Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(app.text("status").startsWith("Searching"), patienceMs);
            app.window.close();
        }
        const RunSummary run = storedRuns(scratch.path("workspace")).at(0);
        QCOMPARE(run.status, RunStatus::Stopped);
        QVERIFY(run.scores.has_value());
    }
};

MPS_WINDOW_TEST_MAIN(StoryTest)
#include "story_test.moc"
