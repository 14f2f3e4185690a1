#include "app/cli/input.h"
#include "app/cli/link_output.h"
#include "app/cli/run_output.h"
#include "core/workflows/links/missing_links.h"
#include "core/workflows/runs/run_json.h"
#include "core/workflows/runs/tasks.h"

namespace mps {
namespace {

void predictLinks(const Arguments& arguments, Console& console) {
    TextTable::requireKnownFormat(arguments.text("out"));
    const Job& job = console.job();
    if (arguments.has("top") && (arguments.number("top") < 1 || arguments.number("top") > missingLinksAtMost))
        throw InputError(Text::tr("The list can have 1 to {0} missing links.").with(missingLinksAtMost));
    std::optional<GivenPairs> pairs =
        pairsIn(arguments.has("pairs") ? QStringList{arguments.text("pairs")} : QStringList(), job);
    if (arguments.has("run") && namesInput(arguments))
        throw InputError(Text::tr("Name either the input or a stored run."));
    if (arguments.has("run")) {
        const auto [workspace, run] = arguments.runOrFile("run");
        writeLinks({LinkModel::load(workspace, run, job)}, std::move(pairs), {{"run", qint64{run}}}, arguments,
                   console);
        return;
    }

    RunSettings settings = arguments.settings();
    settings.task = Task::LinkPrediction;
    const Workspace workspace = arguments.workspace();
    const DatasetPointer dataset = openInput(arguments, console);
    const std::vector<std::string> relations =
        relationsToPredict(*dataset, settings.relation, pairs ? &*pairs : nullptr);
    for (const std::string& relation : relations) {
        settings.relation = relation;
        settledFor(*dataset, settings);
    }
    const PreparedPointer data = prepare(dataset, settings.graph, job);
    std::vector<LinkModelPointer> models;
    QJsonArray runs;
    for (const std::string& relation : relations) {
        settings.relation = relation;
        if (relations.size() > 1)
            console.remark(Text::tr("Relation {0}").with(relation));
        TrainingControl control;
        const RunRecord run = trainRun(workspace, *data, settings, control, progressObserver(console), job);
        runs.append(toJson(run));
        if (!arguments.wantsJson())
            printRun(run, arguments, console);
        job.throwIfStopped();
        models.push_back(LinkModel::load(workspace, run.summary.id, job));
    }
    QJsonObject json = runs.size() == 1 ? runs.first().toObject() : QJsonObject();
    json["runs"] = runs;
    writeLinks(models, std::move(pairs), json, arguments, console);
}

} // namespace

Command linksCommand() {
    std::vector<Option> options{
        {"--out", Text::tr("The table to write: source, target, relation and score."), Option::Kind::Required},
        {"--pairs",
         Text::tr("A table of pairs to score, with the columns source, target and, if wanted, relation and linked.")},
        {"--top", Text::tr("Without --pairs: how many missing links of each relation to list (100 by default).")},
        {"--run", Text::tr("Use this stored run or .mpsrun file instead of training on INPUT.")}};
    std::ranges::move(inputOptions(), std::back_inserter(options));
    return {"links",
            Text::tr("Train a run that predicts links, for one relation or for each. Then score pairs, or list the "
                     "likeliest missing links."),
            options, predictLinks};
}

} // namespace mps
