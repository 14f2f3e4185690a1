#include "tests/support/tour.h"

#include "core/figures/subjects/structure_figures.h"
#include "ui/charts/figure_view.h"
#include "ui/session/categoriser.h"
#include "ui/session/job_runner.h"
#include "ui/session/surveyor.h"

#include <QListWidget>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace mps {

namespace {

void tourSearch(WindowDriver& driver, const auto& tab, const auto& settle) {
    tab("runTabs", 1);
    settle("search", "pathTree");
    driver.click("searchOn");
    settle("branch", "startBranch");
    driver.press("startBranch", Qt::Key_Escape);
    tab("runTabs", 0);
    driver.clickCell("topPaths", 1, 0);
    WindowDriver::waitUntil([&] { return driver.shows("pathClasses") && driver.rowCount("pathClasses") > 0; });
    settle("path", "pathClasses");
    driver.press("pathClasses", Qt::Key_Escape);
}

void tourResults(WindowDriver& driver, const auto& tab, const auto& settle) {
    driver.goTo(Page::Results);
    settle("results", "resultTabs");
    for (int number = 1; number < 5; ++number) {
        tab("resultTabs", number);
        settle(QStringLiteral("results-%1").arg(number), number == 3   ? "map"
                                                         : number == 4 ? "learningCurve"
                                                                       : "resultTabs");
    }
    tab("resultTabs", 7);
    WindowDriver::waitUntil([&] { return driver.rowCount("similarNodes") > 0; });
    driver.click("cluster");
    WindowDriver::waitUntil([&] { return driver.find("saveClusters").isEnabled(); });
    settle("similar", "similarNodes");
}

void tourOverview(WindowDriver& driver, const auto& settle) {
    driver.goTo(Page::Overview);
    const auto awaitSurvey = [&] {
        WindowDriver::waitUntil(
            [&] { return driver.rowCount("situationEvents") > 0 && !driver.window.session().surveyor().isBusy(); });
    };
    awaitSurvey();
    settle("overview", "placeMap");
    awaitSurvey();
    driver.clickCell("situationEvents", 0, 0);
    if (driver.rowCount("situationCategories") > 0)
        driver.clickCell("situationCategories", 0, 0);

    settle("selection", "eventChip");
    driver.click("addFilter");
    WindowDriver::waitUntil([&] { return driver.rowCount("filterValues") > 0; });
    settle("filter", "filterValues");
    driver.click("cancelFilter");
    driver.click("jobs");
    settle("jobs", "jobList");
    driver.click("closeJobs");
    driver.click("showAll");
}

void tourLinks(WindowDriver& driver, const auto& settle) {
    driver.goTo(Page::Train);
    QTest::keyClick(driver.find("relation").focusProxy(), Qt::Key_Down);
    driver.click("train");
    WindowDriver::waitUntil([&] { return !driver.shows("searchOn"); });
    settle("train-links", "searchOn");
    driver.goTo(Page::Results);
    WindowDriver::waitUntil([&] { return driver.rowCount("links") > 0; });
    settle("links", "links");
}

} // namespace

void tour(WindowDriver& driver, const std::function<void(const QString&)>& look) {
    const auto settle = [&](const QString& view, const QString& awaited) {
        WindowDriver::waitUntil([&] { return driver.shows(awaited); });
        if (auto* chart = dynamic_cast<FigureView*>(&driver.find(awaited)))
            WindowDriver::waitUntil([&] { return chart->figure() != nullptr; });
        QTest::qWait(50);
        look(view);
    };
    const auto tab = [&](const QString& tabs, int number) {
        QTabBar* bar = driver.find<QTabWidget>(tabs).tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(number).center());
    };
    WindowDriver::waitUntil([&] { return driver.window.session().data() != nullptr; });
    if (driver.window.session().hasMessages())
        tourOverview(driver, settle);
    driver.goTo(Page::Rows);
    settle("data", "rows");
    driver.goTo(Page::Schema);
    settle("schema", "sidebar");
    driver.goTo(Page::Train);
    driver.click("train");
    settle("train", "scores");
    tourSearch(driver, tab, settle);
    tourResults(driver, tab, settle);
    driver.goTo(Page::Runs);
    settle("runs", "scores");
    driver.goTo(Page::Sweeps);
    settle("sweeps", "newSweep");
    driver.goTo(Page::Structure);
    driver.click("assess");
    settle("structure", "spectra");
    tab("structureTabs", 1);
    driver.click("combine");
    settle("embedding", "embeddingMap");
    tab("structureTabs", 2);
    settle("embedding-scores", "byShare");
    if (driver.window.session().data()->dataset->graph) {
        tourLinks(driver, settle);
        return;
    }
    driver.goTo(Page::Events);
    settle("discover", "eventTimeline");
    driver.click("accept");
    tab("messageTabs", 1);
    settle("review", "doubts");
    if (encoderFolder(driver.window.session().settings().encoder).isEmpty())
        return;
    driver.goTo(Page::Categories);

    WindowDriver::waitUntil([&] { return driver.rowCount("categoryMessages") > 0; });
    settle("categories", "categories");
    tab("categoryTabs", 1);
    settle("examples", "examples");
    driver.goTo(Page::Label);
    // Each offer gets the category that was predicted for it.
    const SortingPointer sorting = driver.window.session().categories().sorting();
    const Dataset& dataset = *sorting->fit->index->dataset;
    for (int label = 0; label < 33; ++label) {
        const std::string offered = driver.text("offered").toStdString();
        const std::vector<int> rows = rowRange(0, dataset.size());
        const int row = *std::ranges::find(rows, offered, [&](int own) { return dataset.title(own); });
        driver.window.findChildren<QPushButton*>("category").at(sorting->categoryOfRow[row])->click();
    }
    settle("label", "offered");
}

} // namespace mps
