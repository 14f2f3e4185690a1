#include "app/cli/structure_input.h"
#include "core/reports/numbers.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/structure/structure_output.h"

namespace mps {
namespace {

std::vector<Assessment> comparePair(const Structure& structure, Console& console) {
    if (structure.ranking.size() != 2)
        throw InputError(Text::tr("--common needs exactly two meta-graphs."));
    std::vector<Assessment> pair =
        compareOnCommonComponent(structure, structure.ranking[0].name, structure.ranking[1].name, console.job());
    console.remark(Text::tr("Their largest common connected component has {0} of the {1} nodes.")
                       .with(pair.front().nodes, structure.ranking.front().nodes));
    return pair;
}

void assessMetaGraphs(const Arguments& arguments, Console& console) {
    if (arguments.has("run") && arguments.has("common"))
        throw InputError(Text::tr("Choose one of --run and --common."));
    const RunRecord run =
        arguments.has("run") ? storedRun(arguments.workspace(), arguments.number("run")) : RunRecord();
    Structure structure = openStructure(arguments, console);
    TextTable table = assessmentTable(arguments.has("common") ? comparePair(structure, console) : structure.ranking);
    if (structure.summary.id == 0) {
        structure = storeStructure(arguments.workspace(), std::move(structure), console.job());
        console.remark(Text::tr("Stored as analysis {0}.").with(structure.summary.id));
    }
    if (arguments.has("run")) {
        if (run.summary.data.dataset != structure.summary.data.dataset ||
            run.summary.data.rows != structure.summary.data.rows)
            throw InputError(Text::tr("Run {0} was trained on other data.").with(run.summary.id));
        table.columns.insert(4, "lts_rank");
        for (qsizetype place = 0; const std::string& rank : ranksInRun(structure, run)) {
            QJsonObject row = table.rows[place].toObject();
            row["lts_rank"] = toQt(rank);
            table.rows[place++] = row;
        }
    }
    for (const std::string& note : shown(structure.notes))
        console.remark(note);
    if (arguments.has("out"))
        table.save(arguments.text("out"));
    console.clearStatus();
    if (arguments.wantsJson())
        printJson(table.rows);
    else
        printTable(table);
}

} // namespace

Command assessCommand() {
    std::vector<Option> options = structureOptions();
    options.push_back({"--common", Text::tr("Compare two meta-graphs on their largest common connected component."),
                       Option::Kind::Flag});
    options.push_back({"--run", Text::tr("Show this run's rank of each meta-graph too.")});
    options.push_back({"--out", Text::tr("Write the table as .csv, .xlsx, .json, .md or .tex.")});
    return {"assess", Text::tr("Rank meta-graphs by their spectra, without labels."), options, assessMetaGraphs};
}

} // namespace mps
