// Imports a file and trains in the real window. Prints the event loop's longest stalls and the run's speed as JSON.
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/window_driver.h"

#include <QEventLoop>
#include <QTimer>

#include <iostream>

namespace mps {
namespace {

/// Runs the event loop until `isOver`, and returns the longest time for which it did not answer.
double longestStall(const std::function<void()>& start, const std::function<bool()>& isOver) {
    QEventLoop loop;
    QTimer heartbeat;
    Stopwatch sinceLast;
    double longest = 0;
    bool wasOver = false;
    int beats = 0;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longest = std::max(longest, std::exchange(sinceLast, {}).seconds());
        // Looking for a widget takes time from the training.
        if (!wasOver && ++beats % 20 == 0 && isOver()) {
            wasOver = true;
            QTimer::singleShot(500, &loop, &QEventLoop::quit); // The result has yet to be painted.
        }
    });
    heartbeat.start(10);
    start();
    loop.exec();
    return longest;
}

void measure(const QString& file, const QString& hops, const QString& epochs) {
    const Scratch scratch;
    WindowDriver app(scratch.path("workspace"), WindowDriver::Models::Unchecked);
    Session& session = app.window.session();
    RunSettings settings = session.settings();
    settings.hops = hops.toInt();
    settings.lts.epochs = epochs.toInt();
    session.setSettings(settings);
    const auto input = std::make_shared<const Input>(readInput({file}, {}));
    const double importing =
        longestStall([&] { session.importInput({{file}, {}, input}); }, [&] { return !session.loader().isBusy(); });
    app.goTo("Train");

    const double training = longestStall([&] { app.click("train"); }, [&] { return app.shows("export"); });
    const RunRecord run = storedRun(scratch.path("workspace"), 1);
    double seconds = 0;
    for (const EpochRecord& record : run.history)
        seconds += record.seconds;
    std::cout << formatted(R"({{"paths": {}, "import_stall": {}, "training_stall": {}, "training_seconds": {}}})",
                           run.candidates.size(), importing, training, seconds)
              << '\n';
}

} // namespace
} // namespace mps

int main(int argc, char** argv) {
    try {
        mps::isolateFromUser();
        const QApplication application(argc, argv);
        const QStringList arguments = QApplication::arguments();
        if (arguments.size() != 4)
            throw std::invalid_argument("give FILE HOPS EPOCHS");
        mps::measure(arguments[1], arguments[2], arguments[3]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "window_bench: " << error.what() << '\n';
        return 2;
    }
}
