#include "app/cli/command.h"
#include "core/figures/documents/export_run.h"
#include "core/figures/subjects/figure_export.h"
#include "core/figures/subjects/result_figures.h"
#include "core/workflows/exports/run_files.h"

#include <QJsonObject>

namespace mps {
namespace {

void exportFile(const Arguments& arguments, Console& console) {
    const QString path = arguments.text("out");
    const std::string extension = extensionOf(path.toStdString());
    const RecordKey key = arguments.record();
    if (key.kind != RecordKind::Run) {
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
        recordOptions(
            {{"--out",
              Text::tr(
                  "The ranking (.csv, .json, .md, .tex), a report (.html, .pdf), the graph (.gexf, .graphml) or the "
                  "run (.mpsrun)."),
              Option::Kind::Required},
             {"--chart", Text::tr("Write this chart as .png, .svg or .pdf instead: {0}.")
                             .with(chartNames().join(", ").toStdString())},
             realNamesOption()}),
        exportFile};
}

} // namespace mps
