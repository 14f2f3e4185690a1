#include "core/figures/documents/export_run.h"

#include "core/base/text.h"
#include "core/figures/documents/report.h"
#include "core/figures/documents/report_document.h"
#include "core/io/format.h"
#include "core/workflows/exports/export_graph.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/runs/run_json.h"
#include "core/workflows/runs/run_store.h"

namespace mps {

void exportRun(const Workspace& workspace, int64_t id, UserNames names, const QString& path, const Job& job) {
    const std::string extension = extensionOf(path.toStdString());
    if (extension == "json") {
        RunRecord run = storedRun(workspace, id);
        run.summary = redactedSummary(run.summary, redactorFor(*workspace.load(run.summary.data), names, job));
        exportRanking(run, path);
    } else if (tableFormatOf(path)) {
        exportRanking(storedRun(workspace, id), path);
    } else if (namesReport(path) || extension == "htm") {
        exportReport(workspace, id, names, path, job);
    } else if (extension == "gexf" || extension == "graphml") {
        const LoadedRun run = loadedRun(workspace, id, job);
        exportGraph(run.withoutForks,
                    run.record.summary.task == Task::LinkPrediction ? Split() : run.record.disjointSplit(),
                    extension == "gexf" ? GraphFormat::Gexf : GraphFormat::GraphMl, names, path, job);
    } else if (extension == runFileExtension) {
        exportRecord(workspace, {RecordKind::Run, id}, names, path, job);
    } else {
        throw InputError(
            Text::tr("{0} does not end in .csv, .xlsx, .parquet, .json, .md, .tex, .html, .pdf, .gexf, .graphml or "
                     ".mpsrun, so its format is unknown.")
                .with(path.toStdString()));
    }
}

} // namespace mps
