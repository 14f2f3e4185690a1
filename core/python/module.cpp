#include "core/base/errors.h"
#include "core/data/installation.h"
#include "core/python/bindings.h"
#include "core/workflows/startup.h"
#include "core/workflows/workspace.h"

#include <QCoreApplication>

#include <future>

namespace mps {

void whileWatching(const nb::callable& progress, const std::function<void(const Job&)>& work) {
    constexpr std::chrono::milliseconds patience(50);
    std::mutex mutex;
    std::optional<Progress> latest;
    std::stop_source stop; // NOLINT(misc-const-correctness): the standard's request_stop() is not const.
    const Job job{[&](const Progress& own) {
                      const std::scoped_lock lock(mutex);
                      latest = own;
                  },
                  stop.get_token()};
    std::future<void> done = std::async(std::launch::async, work, std::cref(job));
    const auto isDone = [&] {
        const nb::gil_scoped_release release;
        return done.wait_for(patience) == std::future_status::ready;
    };
    try {
        while (!isDone()) {
            if (PyErr_CheckSignals() != 0)
                throw nb::python_error();
            std::unique_lock lock(mutex);
            if (const std::optional<Progress> own = std::exchange(latest, {})) {
                lock.unlock();
                progress(own->stage, own->fraction);
            }
        }
    } catch (...) {
        stop.request_stop();
        const nb::gil_scoped_release release;
        done.wait();
        throw;
    }
    try {
        done.get();
    } catch (const InputError&) {
        throw;
    } catch (const std::exception& error) {
        throw std::runtime_error(describeFailure(error).toStdString());
    }
}

} // namespace mps

NB_MODULE(_core, module) { // NOLINT(performance-unnecessary-value-param)
    using namespace mps;
    const nb::exception<InputError> inputError(module, "InputError", PyExc_ValueError);
    module.def("start_up", [](const std::string& prefix) {
        startUp();
        useInstallationIn(QString::fromStdString(prefix));
        return QCoreApplication::applicationVersion().toStdString();
    });
    module.def("default_workspace", [] { return defaultWorkspacePath().toStdString(); });
    bindTables(module);
    bindData(module);
    bindRuns(module);
}
