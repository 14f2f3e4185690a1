#include "app/cli/input.h"
#include "app/cli/link_output.h"
#include "core/reports/measures.h"
#include "core/workflows/learnt/run_vectors.h"
#include "core/workflows/results/prediction.h"

namespace mps {
namespace {

void predictRows(const Arguments& arguments, Console& console) {
    const QString path = arguments.text("out");
    const bool wantsProbabilities = arguments.has("probabilities");
    (wantsProbabilities ? NodeTable::requireKnownFormat : TextTable::requireKnownFormat)(path);
    const auto [workspace, run] = arguments.runOrFile("RUN");
    const Job& job = console.job();
    if (!wantsProbabilities && storedRun(workspace, run).summary.task == Task::LinkPrediction) {
        writeLinks({LinkModel::load(workspace, run, job)}, pairsIn(arguments.texts("INPUT"), job), {}, arguments,
                   console);
        return;
    }

    const Predicted predicted(workspace, run, namesInput(arguments) ? openInput(arguments, console) : nullptr,
                              wantsProbabilities ? Detail::EveryClass : Detail::Likeliest, job);
    if (wantsProbabilities)
        probabilityTable(std::get<ScoredRows>(predicted.rows)).save(path, job);
    else
        predicted.table().save(path, job);

    QJsonObject json = predicted.toJson();
    for (const std::string& note : predicted.notes())
        console.remark(note);
    console.remark((json.contains("known") ? Text::tr("Wrote {0} predictions to {1}. Of those, {2} fit a known class.")
                                           : Text::tr("Wrote {0} predictions to {1}."))
                       .with(json["rows"].toInteger(), path.toStdString(), json["known"].toInteger()));
    if (const std::optional<MeasuredScores>& scores = predicted.scores())
        console.remark(Text::tr("Against the file's own labels, on {0} rows: {1}")
                           .with(scores->rows, formatMeasures(*scores, predicted.task, 4).toStdString()));
    json["out"] = path;
    if (arguments.wantsJson())
        printJson(json);
}

} // namespace

Command predictCommand() {
    std::vector<Option> options = importOptions();
    options.insert(options.begin(), {"RUN", Text::tr("The run's number, or a .mpsrun file."), Option::Kind::Required});
    options.push_back({"--out", Text::tr("The .csv, .xlsx, .parquet or .json file to write."), Option::Kind::Required});
    options.push_back({"--probabilities", Text::tr("Write every class's probability instead. This can be .npy too."),
                       Option::Kind::Flag});
    return {"predict",
            Text::tr("Score new messages, or a graph with new nodes, with a stored run. Without INPUT, score the run's "
                     "own rows."),
            options, predictRows};
}

} // namespace mps
