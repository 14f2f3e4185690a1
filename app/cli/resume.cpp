#include "app/cli/run_output.h"

namespace mps {
namespace {

void resume(const Arguments& arguments, Console& console) {
    TrainingControl control;
    printRun(resumeRun(arguments.workspace(), arguments.run(), control, progressObserver(console), console.job(),
                       arguments.device()),
             arguments, console);
}

} // namespace

Command resumeCommand() {
    return {"resume",
            Text::tr("Go on with an interrupted run from its last checkpoint."),
            {runOption(), deviceOption()},
            resume};
}

} // namespace mps
