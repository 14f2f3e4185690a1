// Prints as JSON how long a new window takes to show the first rows of a workspace's newest data set, or of the sample.

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "tests/support/window_driver.h"

#include <QApplication>

#include <iostream>

namespace mps {
namespace {

void measure(const QString& workspace) {
    const Scratch scratch;
    const Stopwatch stopwatch;
    WindowDriver app(workspace.isEmpty() ? scratch.path("workspace") : workspace, WindowDriver::Models::Unchecked);
    if (workspace.isEmpty())
        app.window.session().openSample();
    else
        app.window.session().openDataset();
    while (!app.shows("volume") && app.rowCount("rows") == 0)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    app.window.repaint();
    std::cout << formatted(R"({{"seconds": {}}})", stopwatch.seconds()) << '\n';
}

} // namespace
} // namespace mps

int main(int argc, char** argv) {
    try {
        mps::isolateFromUser();
        const QApplication application(argc, argv);
        mps::measure(QApplication::arguments().value(1));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "opening_bench: " << error.what() << '\n';
        return 2;
    }
}
