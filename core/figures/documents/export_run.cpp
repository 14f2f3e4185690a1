#include "core/figures/documents/export_run.h"

#include "core/base/text.h"
#include "core/figures/documents/report.h"
#include "core/figures/documents/report_document.h"
#include "core/workflows/exports/export_graph.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/runs/ranking.h"
#include "core/workflows/runs/stored_runs.h"

namespace mps {

void exportRun(const QString& workspace, int64_t id, UserNames names, const QString& path, const Job& job) {
    const std::string extension = extensionOf(path.toStdString());
    if (extension == "json") {
        LoadedRun run = loadedRun(workspace, id, job);
        run.record.summary = redactedSummary(run.record.summary, redactorFor(*run.data->dataset, names, job));
        exportRanking(run.record, path);
    } else if (TextTable::canSaveAs(path)) {
        exportRanking(storedRun(workspace, id), path);
    } else if (namesReport(path) || extension == "htm") {
        exportReport(workspace, id, names, path, job);
    } else if (extension == "gexf" || extension == "graphml") {
        const LoadedRun run = loadedRun(workspace, id, job);
        exportGraph(run.data, run.record.split, extension == "gexf" ? GraphFormat::Gexf : GraphFormat::GraphMl, names,
                    path, job);
    } else if (extension == runFileExtension) {
        exportRunFile(workspace, id, names, path, job);
    } else {
        throw InputError(Text::tr("{0} does not end in .csv, .xlsx, .json, .md, .tex, .html, .pdf, .gexf, .graphml or "
                                  ".mpsrun, so its format is unknown.")
                             .with(path.toStdString()));
    }
}

} // namespace mps
