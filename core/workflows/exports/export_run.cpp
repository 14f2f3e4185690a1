#include "core/workflows/exports/export_run.h"

#include "core/base/text.h"
#include "core/workflows/export_ranking.h"
#include "core/workflows/exports/export_graph.h"
#include "core/workflows/exports/report.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/stored_runs.h"

namespace mps {

void exportRun(const QString& workspace, int64_t id, UserNames names, const QString& path, const Job& job) {
    const std::string extension = extensionOf(path.toStdString());
    const RunRecord run = storedRun(workspace, id);
    if (extension == "csv" || extension == "json" || extension == "md" || extension == "tex")
        exportRanking(run, path);
    else if (extension == "html" || extension == "htm" || extension == "pdf")
        exportReport(workspace, id, names, path, job);
    else if (extension == "gexf" || extension == "graphml")
        exportGraph(storedData(workspace, run.summary, job), run.split,
                    extension == "gexf" ? GraphFormat::Gexf : GraphFormat::GraphMl, names, path, job);
    else if (extension == runFileExtension)
        exportRunFile(workspace, id, names, path, job);
    else
        throw InputError(Text::tr("{0} does not end in .csv, .json, .md, .tex, .html, .pdf, .gexf, .graphml or "
                                  ".mpsrun, so its format is unknown.")
                             .with(path.toStdString()));
}

} // namespace mps
