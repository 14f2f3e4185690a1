#include "app/cli/input.h"
#include "app/cli/structure_input.h"
#include "core/reports/numbers.h"
#include "core/workflows/learnt/run_vectors.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/structure/structure_output.h"

namespace mps {
namespace {

std::vector<std::string> chosenOf(const Structure& structure, const Arguments& arguments) {
    std::vector<std::string> names;
    for (const MetaGraph& metaGraph :
         parseMetaGraphs(structure.data->schema, arguments.text("metagraphs").toStdString()))
        names.push_back(metaGraphName(structure.data->schema, metaGraph));
    return names.empty() ? structure.suggested() : names;
}

void embedByRun(const Arguments& arguments, Console& console) {
    if (namesInput(arguments) || arguments.has("analysis"))
        throw InputError(Text::tr("Name either the input or a stored run."));
    const auto [workspace, run] = arguments.runOrFile("run");
    const NodeTable table =
        learntTable(LearntModel::load(workspace, run, console.job()),
                    {.type = arguments.text("type").toStdString(), .names = arguments.userNames()}, console.job());
    table.save(arguments.text("out"), console.job());
    console.remark(Text::tr("Wrote {0} rows of {1} dimensions to {2}.")
                       .with(table.ids.size(), table.columns.size(), arguments.text("out").toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"run", qint64{run}},
                              {"out", arguments.text("out")},
                              {"rows", qint64{table.values.rows()}},
                              {"dimensions", table.columns.size()}});
}

void embedNodes(const Arguments& arguments, Console& console) {
    NodeTable::requireKnownFormat(arguments.text("out"));
    if (arguments.has("run")) {
        embedByRun(arguments, console);
        return;
    }
    if (arguments.has("type"))
        throw InputError(
            Text::tr("--type goes with --run. Without a run, choose the type with --target when you import."));
    const RunSettings settings = arguments.settings();
    if (const std::optional<Note> remark = chooseDevice(settings.lts).remark)
        console.remark(remark->shown());
    Structure structure = openStructure(arguments, console, AssessFor::Embedding);
    const bool asksForOther =
        std::ranges::any_of(spectralSettings(),
                            [&](const Setting& setting) { return arguments.has(setting.name.toStdString()); }) ||
        arguments.has("metagraphs") || arguments.has("seed");
    if (structure.combined.empty() || asksForOther) {
        const std::vector<std::string> names = chosenOf(structure, arguments);
        structure = storeStructure(arguments.workspace(),
                                   embed(std::move(structure), settings, names, {}, console.job()), console.job());
    }
    exportEmbedding(structure, arguments.text("out"));
    const std::optional<EmbeddingScores> scores = scoreEmbedding(structure, arguments.has("curves"), console.job());
    QJsonArray names;
    QJsonArray notes;
    std::ranges::transform(structure.combined, std::back_inserter(names), toQt);
    for (const std::string& note : shown(structure.notes)) {
        console.remark(note);
        notes.append(toQt(note));
    }
    console.remark(Text::tr("Analysis {0}: wrote {1} rows of {2} dimensions to {3}, from {4}.")
                       .with(structure.summary.id, structure.embedding.rows(), structure.embedding.cols(),
                             arguments.text("out").toStdString(), join(structure.combined, ", ")));
    QJsonObject json{{"analysis", qint64{structure.summary.id}},
                     {"out", arguments.text("out")},
                     {"metagraphs", names},
                     {"rows", qint64{structure.embedding.rows()}},
                     {"dimensions", qint64{structure.embedding.cols()}},
                     {"notes", notes}};
    if (scores)
        json["scores"] = toJson(*scores);
    if (arguments.wantsJson()) {
        printJson(json);
    } else if (scores) {
        printTable(TextTable{{"micro_f1", "macro_f1", "jaccard", "precision_at_10", "recall_at_10"},
                             {json["scores"].toObject()}});
        printLine(Text::tr("On {0} test rows, the 95% intervals are {1} for micro F1 and {2} for macro F1.")
                      .with(scores->classifier.rows, formatInterval(scores->classifier.micro, 3).toStdString(),
                            formatInterval(scores->classifier.macro, 3).toStdString()));
        if (arguments.has("curves")) {
            printTable(TextTable{{"dimensions", "micro_f1", "macro_f1"}, toJson(*scores)["by_dimensions"].toArray()});
            printTable(TextTable{{"share", "micro_f1", "macro_f1"}, toJson(*scores)["by_training_share"].toArray()});
        }
    }
}

} // namespace

Command embedCommand() {
    std::vector<Option> options = structureOptions();
    options.insert(options.end(),
                   {{"--out", Text::tr("The .npy, .csv or .parquet file to write."), Option::Kind::Required},
                    {"--run", Text::tr("Write the embedding that this stored run or .mpsrun file has learnt instead.")},
                    {"--type", Text::tr("With --run: the letter or the name of any node type.")},
                    realNamesOption()});
    options.push_back(
        {"--curves", Text::tr("Also give F1 against the dimensions and the share of labels."), Option::Kind::Flag});
    return {"embed", Text::tr("Combine meta-graphs into a vector for each target node, without labels."), options,
            embedNodes};
}

} // namespace mps
