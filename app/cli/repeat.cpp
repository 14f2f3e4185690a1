#include "app/cli/input.h"
#include "app/cli/run_output.h"
#include "core/workflows/runs/repetition.h"

namespace mps {
namespace {

/// Those that a run's file cannot bring to another machine.
std::vector<Setting> settingsOfMachine() {
    return {settingNamed("device"), settingNamed("encoder"), settingNamed("word-vectors"), settingNamed("features")};
}

void repeat(const Arguments& arguments, Console& console) {
    const auto adjust = [&](RunSettings& settings) {
        for (const Setting& setting : settingsOfMachine())
            if (const std::string name = setting.name.toStdString(); arguments.has(name))
                setting.set(settings, arguments.text(name));
    };
    const Repetition repetition = repeatRun(arguments.workspace(), arguments.text("RUN"),
                                            namesInput(arguments) ? openInput(arguments, console) : nullptr, adjust,
                                            progressObserver(console), console.job());
    console.clearStatus();
    if (arguments.wantsJson()) {
        printJson(repetition.toJson());
        return;
    }
    printRun(repetition.again, arguments, console);
    printLine({});
    for (const std::string& sentence : repetition.verdict())
        printLine(sentence);
}

} // namespace

Command repeatCommand() {
    std::vector<Option> options = importOptions();
    options.insert(options.begin(), {"RUN", Text::tr("The .mpsrun file."), Option::Kind::Required});
    std::ranges::move(settingOptions(settingsOfMachine()), std::back_inserter(options));
    return {
        "repeat",
        Text::tr("Train a run again from its file and the data. It says whether the data and the result are the same."),
        options, repeat};
}

} // namespace mps
