#include "app/cli/command.h"
#include "core/workflows/startup.h"
#include "core/workflows/sweeps/slurm_job.h"

#include <CLI/CLI.hpp>
#include <QGuiApplication>
#include <QLocale>

namespace mps {
namespace {

constexpr int unexpectedFailure = 1;
constexpr int badInput = 2;
constexpr int cancelled = 130;

void addOption(CLI::App& parser, const Option& option, Arguments& arguments) {
    const size_t start = option.name.find_first_not_of('-');
    const std::string key = option.name.substr(start, option.name.find(',') - start);
    CLI::Option* added = nullptr;
    if (option.kind == Option::Kind::Flag)
        added = parser.add_flag_function(
            option.name, [&arguments, key](int64_t count) { arguments.values[key] = count > 0 ? "true" : "false"; },
            option.help);
    else if (option.kind == Option::Kind::Repeated)
        added = parser
                    .add_option_function<std::vector<std::string>>(
                        option.name,
                        [&arguments, key](const std::vector<std::string>& values) { arguments.lists[key] = values; },
                        option.help)
                    ->allow_extra_args(start == 0);
    else
        added = parser.add_option_function<std::string>(
            option.name, [&arguments, key](const std::string& value) { arguments.values[key] = value; }, option.help);
    if (start > 0 &&
        option.kind != Option::Kind::Repeated) // As in most programs, a later flag overrides an earlier one.
        added->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    added->required(option.kind == Option::Kind::Required);
    if (!option.group.empty())
        added->group(option.group);
}

int runCommandLine(int argc, char** argv, Console& console) {
    const std::vector commands{
        inspectCommand(), trainCommand(),    predictCommand(),  linksCommand(),   similarCommand(),  clusterCommand(),
        repeatCommand(),  resultsCommand(),  runsCommand(),     compareCommand(), rerunCommand(),    branchCommand(),
        pathCommand(),    resumeCommand(),   annotateCommand(), deleteCommand(),  sweepCommand(),    sweepsCommand(),
        assessCommand(),  embedCommand(),    discoverCommand(), eventsCommand(),  analysesCommand(), exportCommand(),
        mergeCommand(),   convertCommand(),  downloadCommand(), formatsCommand(), settingsCommand(), devicesCommand(),
        importCommand(),  datasetsCommand(), appendCommand(),   recordsCommand(), encodeCommand(),   classifyCommand(),
        schemeCommand(),  searchCommand(),   suggestCommand(),  labelsCommand(),  placesCommand(),   briefCommand(),
        watchCommand()};
    const std::vector<Option> common{
        {"--workspace", Text::tr("The workspace file. By default, the one in your data folder.")},
        {"--json", Text::tr("Print one JSON document."), Option::Kind::Flag}};

    Arguments arguments;
    CLI::App parser(Text::tr("Finds the meta-paths that tell events apart, with Learning To Sample."), "metapath");
    parser.set_version_flag("--version", QCoreApplication::applicationVersion().toStdString());
    parser.require_subcommand(0, 1);
    for (const Option& option : common)
        addOption(parser, option, arguments);
    for (const Command& command : commands) {
        CLI::App& subcommand = *parser.add_subcommand(command.name, command.help);
        for (const auto* options : {&common, &command.options})
            for (const Option& option : *options)
                addOption(subcommand, option, arguments);
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : badInput;
    }
    for (const Command& command : commands) {
        if (parser.got_subcommand(command.name)) {
            requireSafeOutputs(arguments.files(command.name));
            command.execute(arguments, console);
            return 0;
        }
    }
    std::cerr << parser.help();
    return badInput;
}

} // namespace
} // namespace mps

int main(int argc, char** argv) {
    mps::startUp();
    QLocale::setDefault(QLocale(QLocale::English)); // Scripts and files must not depend on the locale.
    // Charts need fonts, and must not need a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    int nameOnly = 1; // Qt would take flags such as --name for its own.
    const QGuiApplication application(nameOnly, argv);
    mps::Console console;
    try {
        return mps::runCommandLine(argc, argv, console);
    } catch (const mps::Cancelled&) {
        console.remark(mps::Text::tr("Cancelled."));
        return mps::cancelled;
    } catch (const mps::Suspended&) {
        console.remark(mps::Text::tr("Saved and left. To go on: metapath resume, or metapath sweep --continue."));
        return mps::suspendedStatus;
    } catch (const std::exception& error) {
        console.remark("metapath: " + mps::describeFailure(error).toStdString());
        return dynamic_cast<const mps::InputError*>(&error) ? mps::badInput : mps::unexpectedFailure;
    }
}
