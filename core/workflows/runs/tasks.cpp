#include "core/workflows/runs/tasks.h"

#include "core/base/errors.h"
#include "core/import/cell_values.h"
#include "core/lts/links/link_graph.h"

namespace mps {
namespace {

/// Whole numbers may as well be the codes of classes.
bool areMeasurements(const Labels& labels) {
    constexpr int distinctAtLeast = 20;
    const auto isNumber = [](const std::string& name) { return readNumber(name).has_value(); };
    const auto hasFraction = [](const std::string& name) { return std::fmod(readNumber(name).value_or(0), 1) != 0; };
    return std::ssize(labels.classes) >= distinctAtLeast && std::ranges::all_of(labels.classes, isNumber) &&
           std::ranges::any_of(labels.classes, hasFraction) && !labels.isMultiLabel();
}

std::string settledRelation(const Dataset& dataset, const std::string& name) {
    if (!dataset.graph)
        throw InputError(Text::tr("Predicting links needs a graph. The links of messages are made from their own text, "
                                  "which would give them away."));
    const Schema& schema = dataset.graph->schema();
    // More than two cannot be one relation and its reverse.
    const std::vector<int> relations =
        name.empty() && schema.relations.size() <= 2 ? predictableRelations(*dataset.graph) : std::vector<int>();
    return relationName(schema, relations.size() == 1 ? relations.front() : relationNamed(schema, name));
}

} // namespace

RunSettings settledFor(const Dataset& dataset, RunSettings settings) {
    if (settings.task == Task::Automatic)
        settings.task = !settings.relation.empty()        ? Task::LinkPrediction
                        : areMeasurements(dataset.labels) ? Task::Regression
                                                          : Task::Classification;
    settings.relation = settings.task == Task::LinkPrediction ? settledRelation(dataset, settings.relation) : "";
    if (settings.task == Task::Classification)
        return settings;

    if (!settings.lts.searchesTree())
        throw InputError(Text::tr("The published method only classifies. To predict links or a number, use the preset "
                                  "“recommended”, with the importance “loss-removed”."));
    if (settings.task == Task::LinkPrediction &&
        (settings.split.method == SplitMethod::Time || settings.split.method == SplitMethod::Author))
        throw InputError(
            Text::tr("Links are split at random, as they have no times or authors. Set the split to auto."));
    if (settings.task == Task::LinkPrediction && !settings.graph.metaGraphs.empty())
        throw InputError(Text::tr("Link prediction follows paths, and takes no meta-graphs."));
    settings.guessesLabels = settings.linearModel = settings.guardsTime = settings.lts.findsForks = false;
    settings.lts.device = "cpu";
    return settings;
}

std::vector<double> valuesOf(const Labels& labels) {
    if (labels.classes.empty())
        throw InputError(Text::tr("Predicting a number needs a column of numbers as the labels: “Labels from” in the "
                                  "window, --label-from on the command line."));
    if (labels.isMultiLabel())
        throw InputError(Text::tr("A row has several labels, and predicting a number needs one for each row."));
    const auto telling = std::ranges::find_if(labels.classes, [](const std::string& name) {
        return decimalMarkOf(name) != DecimalMark::Unknown && readNumber(name);
    });
    const DecimalMark mark = telling == labels.classes.end() ? DecimalMark::Point : decimalMarkOf(*telling);
    std::vector<double> ofClass;
    for (const std::string& name : labels.classes) {
        const std::optional<double> number = readNumber(name, mark);
        if (!number || !(std::abs(*number) < 1e100))
            throw InputError(
                Text::tr("The label {0} is not a number. Mend it, or leave its cell empty.").with(quotedExcerpt(name)));
        if (telling == labels.classes.end() && name.find(',') != std::string::npos)
            throw InputError(Text::tr("The comma in the label {0} could mark thousands or decimals. Save the numbers "
                                      "without separators of thousands.")
                                 .with(quotedExcerpt(name)));
        ofClass.push_back(*number);
    }
    if (std::ranges::min(ofClass) == std::ranges::max(ofClass))
        throw InputError(Text::tr("Every label is {0}, so there is nothing to predict.").with(labels.classes.front()));
    std::vector<double> values;
    values.reserve(labels.ofNode.size());
    for (const ClassSet& classes : labels.ofNode)
        values.push_back(classes.empty() ? NAN : ofClass[classes.front()]);
    return values;
}

} // namespace mps
