#include "app/cli/command.h"
#include "core/figures/subjects/comparison_figures.h"
#include "core/workflows/results/comparison.h"
#include "core/workflows/runs/run_store.h"

#include <QJsonObject>

#include <cmath>

namespace mps {
namespace {

void compare(const Arguments& arguments, Console&) {
    std::vector<RunRecord> runs;
    QStringList names;
    for (const int64_t id : arguments.runs())
        names << shortName(runs.emplace_back(storedRun(arguments.workspace(), id)).summary);
    if (runs.size() < 2)
        throw InputError(Text::tr("Name two runs or more to compare."));
    const TextTable differences = differencesOf(runs);
    TextTable ranks{differences.columns};
    ranks.columns[0] = "path";
    for (const RanksOfPath& path : ranksAcross(runs)) {
        QJsonObject row{{"path", path.path}};
        for (int place = 0; place < std::ssize(runs); ++place)
            row[ranks.columns[place + 1]] = std::isnan(path.ranks[place]) ? QJsonValue() : path.ranks[place];
        ranks.rows.append(row);
    }
    if (arguments.has("curves"))
        saveFigure(*curvesFigure(runs), Canvas::ofPaper({860, 540}), arguments.text("curves"));
    if (arguments.has("ranks"))
        saveFigure(*ranksFigure(runs, Figure::tr("Run"), names), Canvas::ofPaper({860, 540}), arguments.text("ranks"));
    if (arguments.wantsJson()) {
        printJson(QJsonObject{{"differences", differences.rows}, {"ranks", ranks.rows}});
        return;
    }
    printTable(differences);
    printLine({});
    constexpr qsizetype pathsShown = 40;
    while (ranks.rows.size() > pathsShown)
        ranks.rows.removeLast();
    printTable(ranks);
}

} // namespace

Command compareCommand() {
    return {"compare",
            Text::tr("Show how runs differ in their settings, scores and rankings."),
            {{"RUN", Text::tr("The runs' numbers."), Option::Kind::Repeated},
             {"--curves", Text::tr("Write their validation curves to this .png, .svg or .pdf.")},
             {"--ranks", Text::tr("Write a bump chart of their rankings likewise.")}},
            compare};
}

} // namespace mps
