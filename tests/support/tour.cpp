#include "tests/support/tour.h"

#include "core/figures/subjects/structure_figures.h"
#include "ui/charts/figure_view.h"
#include "ui/session/categoriser.h"
#include "ui/session/job_runner.h"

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

void tourLinks(WindowDriver& driver, const auto& page, const auto& settle) {
    page(2);
    QTest::keyClick(driver.find("relation").focusProxy(), Qt::Key_Down);
    driver.click("train");
    WindowDriver::waitUntil([&] { return !driver.shows("searchOn"); });
    settle("train-links", "searchOn");
    page(3);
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
    const auto page = [&](int number) { driver.clickCell("sidebar", number, 0); };
    const auto tab = [&](const QString& tabs, int number) {
        QTabBar* bar = driver.find<QTabWidget>(tabs).tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(number).center());
    };
    settle("data", "rows");
    page(1);
    settle("schema", "sidebar");
    page(2);
    driver.click("train");
    settle("train", "scores");
    tourSearch(driver, tab, settle);
    page(3);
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
    page(4);
    settle("runs", "scores");
    page(5);
    settle("sweeps", "newSweep");
    page(6);
    driver.click("assess");
    settle("structure", "spectra");
    tab("structureTabs", 1);
    driver.click("combine");
    settle("embedding", "embeddingMap");
    tab("structureTabs", 2);
    settle("embedding-scores", "byShare");
    page(7);
    if (driver.window.session().data()->dataset->graph)
        return tourLinks(driver, page, settle);
    driver.click("findEvents");
    settle("discover", "eventTimeline");
    driver.click("accept");
    tab("messageTabs", 1);
    settle("review", "doubts");
    page(10);
    driver.click("survey");
    WindowDriver::waitUntil([&] { return driver.shows("placeMap") && driver.rowCount("situationMessages") > 0; });
    settle("situation", "placeMap");
    driver.clickCell("situationEvents", std::min(1, driver.rowCount("situationEvents") - 1), 0);
    tab("factTabs", 3);
    settle("figures", "figures");
    page(7);
    if (encoderFolder(driver.window.session().settings().encoder).isEmpty())
        return;
    page(8);
    driver.click("sort");
    WindowDriver::waitUntil([&] { return driver.rowCount("categoryMessages") > 0; });
    settle("categories", "categories");
    tab("categoryTabs", 1);
    settle("examples", "examples");
    page(9);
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
