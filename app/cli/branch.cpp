#include "app/cli/run_output.h"

namespace mps {
namespace {

Steering changeAskedFor(const Arguments& arguments, const Schema& schema) {
    const RunSettings given = arguments.settings();
    Steering change;
    if (arguments.has("gamma"))
        change.gamma = given.lts.gamma;
    if (arguments.has("epsilon"))
        change.epsilon = given.lts.epsilon;
    for (const auto& [flag, kind] :
         {std::pair{"add", PathMove::Kind::Add}, {"pin", PathMove::Kind::Pin}, {"ban", PathMove::Kind::Ban}})
        for (const std::string& name : splitPathNames(arguments.text(flag).toStdString()))
            change.paths.push_back({kind, pathNamed(schema, name)});
    return change;
}

void branch(const Arguments& arguments, Console& console) {
    const auto epochsOf = [&](const char* flag) {
        return arguments.has(flag)
                   ? std::optional(static_cast<int>(std::clamp<int64_t>(arguments.number(flag), -1, INT_MAX)))
                   : std::nullopt;
    };
    TrainingControl control;
    const Branch plan{epochsOf("after"), epochsOf("search"), std::bind_front(changeAskedFor, arguments)};
    printRun(branchRun(arguments.workspace(), arguments.run(), plan, control, progressObserver(console), console.job(),
                       arguments.device()),
             arguments, console);
}

} // namespace

Command branchCommand() {
    return {"branch",
            Text::tr("Search on from where a run ended, or from one of its epochs with other values, as a new run."),
            {runOption(),
             {"--after", Text::tr("The last epoch that the two share. By default the last of the search.")},
             {"--search", Text::tr("How many epochs to search from there.")},
             {"--gamma", Text::tr("γ from there on.")},
             {"--epsilon", Text::tr("ε from there on.")},
             {"--add", Text::tr("Paths to try, joined with commas.")},
             {"--pin", Text::tr("Paths to keep in the model.")},
             {"--ban", Text::tr("Paths to keep out of it.")},
             deviceOption()},
            branch};
}

} // namespace mps
