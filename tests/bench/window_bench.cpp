// Imports a file and trains in the real window. Prints the event loop's longest stalls and the run's speed as JSON.
#include "core/base/text.h"
#include "core/workflows/runs/run_store.h"
#include "tests/support/stalls.h"
#include "tests/support/window_driver.h"

#include <QEventLoop>

#include <iostream>

namespace mps {
namespace {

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
