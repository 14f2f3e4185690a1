#include "app/cli/command.h"
#include "core/reports/numbers.h"
#include "core/workflows/structure/stored_structures.h"

namespace mps {
namespace {

void listAnalyses(const Arguments& arguments, Console&) {
    TextTable table{{"number", "kind", "created", "data"}};
    for (const AnalysisKind kind : {AnalysisKind::Structure, AnalysisKind::Discovery})
        for (const AnalysisSummary& own : storedAnalyses(arguments.workspace(), kind))
            table.rows.append(QJsonObject{{"number", qint64{own.id}},
                                          {"kind", kind == AnalysisKind::Structure ? "spectral" : "discovery"},
                                          {"created", toQt(own.created)},
                                          {"data", toQt(own.datasetName)}});
    if (arguments.wantsJson())
        printJson(table.rows);
    else
        printTable(table);
}

} // namespace

Command analysesCommand() {
    return {"analyses", Text::tr("List the stored spectral analyses and discoveries."), {}, listAnalyses};
}

} // namespace mps
