#include "app/cli/run_output.h"

namespace mps {
namespace {

void rerun(const Arguments& arguments, Console& console) {
    TrainingControl control;
    printRun(replayRun(arguments.workspace(), arguments.run(), control, progressObserver(console), console.job(),
                       arguments.device()),
             arguments, console);
}

} // namespace

Command rerunCommand() {
    return {"rerun",
            Text::tr("Replay a run, with all that was steered in it. It says where it is not exact."),
            {runOption(), deviceOption()},
            rerun};
}

} // namespace mps
