#include "app/cli/input.h"
#include "app/cli/run_output.h"
#include "core/workflows/runs/reuse.h"

namespace mps {
namespace {

void train(const Arguments& arguments, Console& console) {
    const RunSettings settings = arguments.settings();
    const Workspace workspace = arguments.workspace();
    const PreparedPointer data =
        prepareOrReuse(workspace, openInput(arguments, console), settings.graph, console.job());
    console.remark(Text::tr("Memory: about {0}").with(formatBytes(planRun(*data, settings).bytes)));
    TrainingControl control;
    printRun(trainRun(workspace, *data, settings, control, progressObserver(console), console.job()), arguments,
             console);
}

} // namespace

Command trainCommand() {
    return {"train", Text::tr("Train, rank the meta-paths and store the run. Ctrl-C stops and keeps the best model."),
            inputOptions(), train};
}

} // namespace mps
