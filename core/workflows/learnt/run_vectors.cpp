#include "core/workflows/learnt/run_vectors.h"

#include "core/inspection/graph_inspection.h"
#include "core/reports/numbers.h"
#include "core/workflows/results/grown_run.h"
#include "core/workflows/results/link_model.h"
#include "core/workflows/results/value_model.h"

namespace mps {
namespace {

/// With each row or link, in the order of the data.
std::vector<std::pair<int, Part>> partsOfRows(const RunRecord& run) {
    const Split split = run.disjointSplit();
    std::vector<std::pair<int, Part>> parts;
    for (const auto& [part, rows] :
         {std::pair{Part::Train, &split.train}, {Part::Validation, &split.validation}, {Part::Test, &split.test}})
        for (const int row : *rows)
            parts.emplace_back(row, part);
    std::ranges::sort(parts);
    return parts;
}

/// 0 for training, 1 for validation, 2 for testing, and −1 for a row that is in no part.
NodeTable splitAsNumbers(const LearntModel& model, const Job& job) {
    const PreparedData& data = *model.data();
    NodeTable table{idsOfType(data, data.schema.target, UserNames::Real, job),
                    {"split"},
                    DenseMatrix::Constant(std::ssize(*data.dataset), 1, -1)};
    for (const auto& [row, part] : partsOfRows(model.run()))
        table.values(row) = static_cast<float>(part) - 1;
    return table;
}

} // namespace

MetaPath routeToTargets(const Graph& graph, int type) {
    const Schema& schema = graph.schema();
    std::map<int, MetaPath> routes{{schema.target, {}}};
    while (!routes.contains(type)) {
        std::map<int, std::pair<double, int>> best;
        for (int number = 0; const Relation& relation : schema.relations) {
            if (!relation.isDerived && !routes.contains(relation.source) && routes.contains(relation.target))
                best[relation.source] =
                    std::max(best[relation.source], {1 + coverageOf(graph, number).ofSources, number});
            ++number;
        }
        if (best.empty())
            throw InputError(Text::tr("No link leads from the {0} to the {1}, so the run has learnt nothing of them.")
                                 .with(schema.types[type].shownPlural(), schema.types[schema.target].shownPlural()));
        for (const auto& [source, step] : best) {
            MetaPath& route = routes[source] = routes.at(schema.relations[step.second].target);
            route.insert(route.begin(), step.second);
        }
    }
    return routes.at(type);
}

DenseMatrix trainedEmbedding(const LearntModel& model, int type, const Job& job) {
    const MetaPath route = routeToTargets(model.graph(), type);
    job.report(Text::tr("Computing the embedding"));
    DenseMatrix embedding = model.embeddingBy(model.paths(), job);
    for (const int relation : route | std::views::reverse)
        embedding = times(rowNormalised(model.graph().adjacency(relation)), embedding);
    return embedding;
}

NodeTable embeddingOfNew(const Workspace& workspace, int64_t run, const DatasetPointer& input, const Job& job) {
    const Task task = storedRun(workspace, run).summary.task;
    if (task == Task::LinkPrediction)
        throw InputError(Text::tr("A run that predicts links has an embedding of its own graph only."));
    DenseMatrix values;
    DatasetPointer source = input;
    if (task == Task::Classification && !input->graph) {
        values = Scorer::load(workspace, run, input->size(), job)->embeddingOf(input->messages, job);
    } else {
        GrownRun grown = grownRun(workspace, run, input, job);
        const LearntPointer model = task == Task::Regression
                                        ? LearntPointer(std::make_shared<const ValueModel>(std::move(grown.run), job))
                                        : std::make_shared<const RunModel>(std::move(grown.run), nullptr);
        values = model->embeddingBy(model->paths(), job)(grown.nodes, Eigen::placeholders::all);
        source = grown.source;
    }
    std::vector<std::string> ids;
    while (ids.size() < source->size())
        ids.emplace_back(source->idInFile(ids.size()));
    return NodeTable::ofVectors(std::move(ids), std::move(values));
}

NodeTable pathFeatures(const LearntModel& model, const std::string& pathNames, const Job& job) {
    const RunRecord& run = model.run();
    std::vector<int> paths = pathNames.empty() ? model.paths() : std::vector<int>();
    for (const std::string& name : splitPathNames(pathNames)) {
        const auto found = std::ranges::find(run.candidates, pathNamed(run.schema, name));
        if (found == run.candidates.end())
            throw InputError(Text::tr("Run {0} never tried the path {1}.").with(run.summary.id, name));
        paths.push_back(static_cast<int>(found - run.candidates.begin()));
    }
    NodeTable table{idsOfType(*model.data(), run.schema.target, UserNames::Real, job)};
    for (double done = 0; const int path : paths) {
        job.report(Text::tr("Computing the paths' features"), done++ / static_cast<double>(paths.size()));
        const DenseMatrix own = model.featuresOf(path, job);
        table.values.conservativeResize(own.rows(), table.values.cols() + own.cols());
        table.values.rightCols(own.cols()) = own;
        for (int column = 1; column <= own.cols(); ++column)
            table.columns << toQt(formatted("{}:{}", pathName(run.schema, run.candidates[path]), column));
    }
    return table;
}

NodeTable probabilityTable(const ScoredRows& scored) {
    NodeTable table{.values = DenseMatrix(scored.predictions.size(), scored.classes.size())};
    std::ranges::transform(scored.classes, std::back_inserter(table.columns), toQt);
    for (const Prediction& prediction : scored.predictions) {
        std::ranges::copy(prediction.probabilities, table.values.row(std::ssize(table.ids)).data());
        table.ids.emplace_back(scored.source->idInFile(table.ids.size()));
    }
    return table;
}

LongTable splitTable(const LearntPointer& model) {
    const auto* ofLinks = dynamic_cast<const LinkModel*>(model.get());
    const auto parts = std::make_shared<const std::vector<std::pair<int, Part>>>(partsOfRows(model->run()));
    return {ofLinks ? QStringList{"source", "target", "split"} : QStringList{"id", "split"}, parts->size(),
            [model, ofLinks, parts](size_t place, qsizetype column) -> QJsonValue {
                const auto [row, part] = (*parts)[place];
                const Dataset& dataset = *model->data()->dataset;
                if (column == (ofLinks ? 2 : 1))
                    return std::array{"", "train", "validation", "test"}.at(static_cast<size_t>(part));
                if (!ofLinks)
                    return QString::fromUtf8(dataset.idInFile(row));
                const LinkGraph& links = ofLinks->links();
                return toQt(column == 0 ? dataset.idOfNode(links.sourceType(), links.links()[row].source)
                                        : dataset.idOfNode(links.targetType(), links.links()[row].target));
            }};
}

NodeTable learntTable(const LearntPointer& model, const LearntExport& choice, const Job& job) {
    if (choice.what == Learnt::PathFeatures)
        return pathFeatures(*model, choice.paths, job);
    if (choice.what == Learnt::Embedding) {
        const int type = typeNamed(model->graph().schema(), choice.type);
        return NodeTable::ofVectors(idsOfType(*model->data(), type, choice.names, job),
                                    trainedEmbedding(*model, type, job));
    }
    if (choice.what == Learnt::Split && model->run().summary.task == Task::LinkPrediction)
        throw InputError(
            Text::tr("The split of links names two nodes in each row, which .npy cannot hold. Use .csv or .parquet."));
    if (choice.what == Learnt::Split)
        return splitAsNumbers(*model, job);
    requireClassification(model->run().summary);
    return probabilityTable(scoreOwnRows(std::static_pointer_cast<const RunModel>(model), job, Detail::EveryClass));
}

size_t exportLearnt(const LearntPointer& model, const LearntExport& choice, const QString& path, const Job& job) {
    NodeTable::requireKnownFormat(path);
    if (choice.what == Learnt::Split && NodeTable::fileOfIds(path).isEmpty()) {
        const LongTable table = splitTable(model);
        table.save(path, job);
        return table.rowCount;
    }
    const NodeTable table = learntTable(model, choice, job);
    table.save(path, job);
    return table.ids.size();
}

} // namespace mps
