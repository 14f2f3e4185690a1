#include "app/cli/command.h"
#include "core/figures/documents/export_run.h"
#include "core/figures/subjects/figure_export.h"
#include "core/figures/subjects/result_figures.h"
#include "core/io/files.h"
#include "core/workflows/exports/paper_tables.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/learnt/run_vectors.h"

#include <QJsonObject>

namespace mps {
namespace {

void exportFile(const Arguments& arguments, Console& console) {
    const QString path = arguments.text("out");
    const std::string extension = extensionOf(path.toStdString());
    const RecordKey key = extension == "tex" ? arguments.records().front() : arguments.record();
    if (const int what = arguments.choice("what", {"probabilities", "embedding", "features", "split"}); what > 0) {
        NodeTable::requireKnownFormat(path);
        if (key.kind != RecordKind::Run)
            throw InputError(Text::tr("Name one run."));
        exportLearnt(LearntModel::load(arguments.workspace(), key.id, console.job()),
                     {static_cast<Learnt>(what - 1), arguments.text("type").toStdString(),
                      arguments.text("paths").toStdString(), arguments.userNames()},
                     path, console.job());
    } else if (extension == "tex" && key.kind == RecordKind::Sweep) {
        exportSweepTable(arguments.workspace(), storedSweep(arguments.workspace(), key.id), path);
    } else if (extension == "tex" && key.kind == RecordKind::Run) {
        std::vector<RunRecord> runs;
        std::ranges::transform(arguments.runs(), std::back_inserter(runs),
                               std::bind_front(storedRun, arguments.workspace()));
        writeFileAtomically(path, paperTables(groupedBySettings(runs)));
    } else if (key.kind != RecordKind::Run) {
        if (extension != runFileExtension)
            throw InputError(Text::tr(
                "Such a record is exported whole, as .mpsrun. For its tables, use sweeps, assess, embed or events."));
        exportRecord(arguments.workspace(), key, arguments.userNames(), path, console.job());
    } else if (arguments.has("chart") || extension == "png" || extension == "svg") {
        const QString chart = chartNames().at(std::max(arguments.choice("chart", chartNames()) - 1, 0));
        exportFigure(chartNamed(chart, arguments.workspace(), key.id, console.job()), Canvas::ofPaper({860, 540}),
                     arguments.userNames(), path, console.job());
    } else {
        exportRun(arguments.workspace(), key.id, arguments.userNames(), path, console.job());
    }
    console.remark(Text::tr("Wrote {0}").with(path.toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{kindName(key.kind), qint64{key.id}}, {"out", path}});
}

} // namespace

Command exportCommand() {
    return {
        "export", Text::tr("Write a run's ranking, report, graph, a chart, or the whole run."),
        recordOptions({{"--out",
                        Text::tr("The ranking (.csv, .parquet, .json, .md), tables for a paper (.tex, of one run or "
                                 "several), a report (.html, .pdf), the graph (.gexf, .graphml) or the "
                                 "run (.mpsrun)."),
                        Option::Kind::Required},
                       {"--what", Text::tr("Write what the run has learnt instead, as .csv, .parquet or .npy: "
                                           "probabilities, embedding, features or split.")},
                       {"--type", Text::tr("The node type of the embedding.")},
                       {"--paths", Text::tr("The paths whose features to write. By default, all that the model uses.")},
                       {"--chart", Text::tr("Write this chart as .png, .svg or .pdf instead: {0}.")
                                       .with(chartNames().join(", ").toStdString())},
                       realNamesOption()}),
        exportFile};
}

} // namespace mps
