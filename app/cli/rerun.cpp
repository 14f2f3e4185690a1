#include "app/cli/run_output.h"

namespace mps {
namespace {

void rerun(const Arguments& arguments, Console& console) {
    TrainingControl control;
    printRun(replayRun(arguments.workspace(), arguments.run(), control, progressObserver(console), console.job()),
             arguments, console);
}

} // namespace

Command rerunCommand() {
    return {"rerun", Text::tr("Replay a run exactly, with its moves of γ and ε."), {runOption()}, rerun};
}

} // namespace mps
