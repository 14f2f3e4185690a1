#include "core/workflows/results/grown_run.h"

#include "core/compute/dense_product.h"
#include "core/data/folding.h"
#include "core/features/added_types.h"
#include "core/features/meanings.h"
#include "core/import/node_features.h"
#include "core/settings/setting.h"
#include "core/spectral/strongest_links.h"
#include "core/workflows/results/node_matching.h"
#include "core/workflows/results/scorer.h"
#include "core/workflows/runs/enrichment.h"

#include <Eigen/Cholesky>

#include <unordered_set>

namespace mps {
namespace {

/// `known`, followed by these rows of `given`.
Features followedByRows(const Features& known, const Features& given, const std::vector<int>& rows) {
    const auto* dense = std::get_if<DenseMatrix>(&given);
    const SparseMatrix all = dense ? dense->sparseView() : std::get<SparseMatrix>(given);
    SparseRows both;
    both.append(std::holds_alternative<DenseMatrix>(known) ? std::get<DenseMatrix>(known).sparseView()
                                                           : std::get<SparseMatrix>(known));
    for (const int row : rows) {
        for (SparseMatrix::InnerIterator entry(all, row); entry; ++entry)
            both.add(entry.index(), entry.value());
        both.endRow();
    }
    const SparseMatrix joined = both.finish(static_cast<int>(all.cols()));
    return std::holds_alternative<DenseMatrix>(known) ? Features(DenseMatrix(joined)) : Features(joined);
}

class GraphJoiner {
public:
    GraphJoiner(const PreparedData& known, const RunSettings& settings, const Dataset& input, const Graph& given,
                const Job& job)
        : known_(known), own_(*known.graph), settings_(settings), input_(input), given_(given), job_(job) {
        findTypes();
        for (int type = 0; type < plainTypes(); ++type)
            addType(type);
        graph.setTarget(own_.schema().target);
        gatherLinks();
        for (int relation = 0; relation < std::ssize(own_.schema().relations); ++relation)
            addRelation(relation);
    }

    Graph graph;
    std::vector<int> givenTypes;           ///< By the run's types; −1 for one that the input lacks.
    std::vector<std::vector<int>> nodesOf; ///< By the input's types: each node's number in `graph`.
    std::vector<std::string> notes;

private:
    /// All but the spectral embedding, which comes last.
    [[nodiscard]] int plainTypes() const {
        return static_cast<int>(own_.schema().types.size()) - (known_.spectral.arrays.empty() ? 0 : 1);
    }

    void findTypes() {
        const std::vector<NodeType>& types = own_.schema().types;
        givenTypes.assign(types.size(), -1);
        nodesOf.resize(given_.schema().types.size());
        for (int number = 0; const NodeType& type : given_.schema().types) {
            const auto same =
                plainTypes() == 1 && nodesOf.size() == 1
                    ? types.begin()
                    : std::ranges::find(types, fold(type.name), [](const NodeType& each) { return fold(each.name); });
            if (same != types.end())
                givenTypes[same - types.begin()] = number;
            else if (input_.graph)
                notes.push_back(Text::tr("The run knows no {0}, so they are passed over.").with(type.shownPlural()));
            ++number;
        }
        std::vector<std::string> names;
        std::ranges::transform(given_.schema().types, std::back_inserter(names), &NodeType::name);
        if (givenTypes[own_.schema().target] < 0)
            throw InputError(
                Text::tr("The run scores nodes of the type {0}, and {1} has none. Its types are: {2}.")
                    .with(quotedExcerpt(types[own_.schema().target].name), input_.name, join(names, ", ")));
    }

    /// On the scale of the run's. There are none where the input lacks them, which `fault` then tells of.
    Features givenFeatures(int type, std::string& fault) const {
        const NodeType& own = own_.schema().types[type];
        const int other = givenTypes[type];
        const auto columnsOf = [](const Dataset& dataset, int number) {
            return dataset.nodesInFile.contains(number) ? dataset.nodesInFile.at(number).columns
                                                        : std::vector<FeatureColumn>();
        };
        const std::vector<FeatureColumn> columns = columnsOf(*known_.dataset, type);
        const auto* values = std::get_if<DenseMatrix>(&given_.features(other));
        if (own.featureWidth == 0)
            return {};
        if (known_.givenFeatures.contains(std::to_string(type)) ||
            known_.givenFeatures.contains(formatted("+{}", type))) {
            fault = Text::tr("The run was trained on your own features of its {0}, which new ones lack.")
                        .with(own.shownPlural());
        } else if (!columns.empty()) {
            try {
                return onScaleOf(columns, columnsOf(input_, other),
                                 values ? *values : DenseMatrix(given_.schema().types[other].count, 0),
                                 own.shownPlural());
            } catch (const InputError& error) {
                fault = error.what();
            }
        } else if (!columnsOf(input_, other).empty()) {
            fault = Text::tr("The run does not know how the columns of its {0} were scaled. Import its data again, and "
                             "train on that.")
                        .with(own.shownPlural());
        } else if (const int width = given_.schema().types[other].featureWidth; width != own.featureWidth) {
            fault = Text::tr("The {0} have {1} features, and the run was trained on {2}.")
                        .with(own.shownPlural(), width, own.featureWidth);
        } else {
            return given_.features(other);
        }
        return {};
    }

    [[nodiscard]] NodeMatch matchOf(int type, const Features& features) const {
        const int other = givenTypes[type];
        if (!input_.graph && type == own_.schema().target)
            return {{}, std::vector(input_.size(), -1)};
        const auto idsOf = [](const Dataset& dataset, const Graph& whole,
                              int number) -> const std::vector<std::string>& {
            const auto own = dataset.nodesInFile.find(number);
            return own == dataset.nodesInFile.end() || own->second.ids.empty() ? whole.nodeNames(number)
                                                                               : own->second.ids;
        };
        return matchNodes({idsOf(*known_.dataset, own_, type), own_.nodeNames(type), own_.features(type)},
                          {idsOf(input_, given_, other), given_.nodeNames(other), features});
    }

    void addType(int type) {
        job_.report(Text::tr("Finding the run's nodes in the new data"));
        const NodeType& own = own_.schema().types[type];
        std::vector<std::string> names = own_.nodeNames(type);
        const int other = givenTypes[type];
        std::string fault;
        const Features features = other < 0 ? Features() : givenFeatures(type, fault);
        std::vector<int> added;
        if (other >= 0) {
            NodeMatch match = matchOf(type, features);
            for (int node = 0; node < std::ssize(match.known); ++node) {
                if (match.known[node] < 0) {
                    match.known[node] = static_cast<int>(names.size());
                    names.push_back(given_.nodeNames(other)[node]);
                    added.push_back(node);
                }
            }
            const std::array bases{Text::tr("by their ids"), Text::tr("by their names"), Text::tr("by their features"),
                                   Text::tr("by their order"), Text::tr("as their ids name other nodes")};
            if (input_.graph)
                notes.push_back(Text::tr("Of the {0}, {1} are new, and {2} are known to the run {3}.")
                                    .with(own.shownPlural(), added.size(), match.known.size() - added.size(),
                                          std::string(bases.at(static_cast<size_t>(match.basis)))));
            nodesOf[other] = std::move(match.known);
        }
        if (!added.empty() && !fault.empty())
            throw InputError(fault);
        graph.addType(own, std::move(names),
                      added.empty() || own.featureWidth == 0 ? own_.features(type)
                                                             : followedByRows(own_.features(type), features, added));
    }

    /// By its name, or as the only one between its types in both graphs. Negative for none.
    [[nodiscard]] int relationLike(int given) const {
        const Relation& other = given_.schema().relations[given];
        std::vector<int> alike;
        for (int number = 0; const Relation& own : own_.schema().relations) {
            if (!own.isDerived && givenTypes[own.source] == other.source && givenTypes[own.target] == other.target) {
                if (fold(own.name) == fold(other.name))
                    return number;
                alike.push_back(number);
            }
            ++number;
        }
        return alike.size() == 1 && !given_.schema().isAmbiguous(given) ? alike.front() : -1;
    }

    void gatherLinks() {
        addedLinks_.resize(own_.schema().relations.size());
        for (int number = 0; number < std::ssize(given_.schema().relations); ++number) {
            const Relation& other = given_.schema().relations[number];
            const int relation = other.isDerived ? -1 : relationLike(number);
            if (relation < 0 && input_.graph && !other.name.starts_with("reverse ") && !nodesOf[other.source].empty() &&
                !nodesOf[other.target].empty())
                notes.push_back(Text::tr("The run knows no relation {0}, so its links are passed over.")
                                    .with(quotedExcerpt(other.name)));
            const int reverse = relation < 0 ? -1 : own_.reverseOf(relation);
            const bool addsReverses =
                reverse >= 0 &&
                (reverse == relation || std::ranges::none_of(rowRange(0, given_.schema().relations.size()),
                                                             [&](int each) { return relationLike(each) == reverse; }));
            for (int source = 0; relation >= 0 && source < given_.adjacency(number).rows(); ++source) {
                for (SparseMatrix::InnerIterator link(given_.adjacency(number), source); link; ++link) {
                    const Link own = addedLinks_[relation].emplace_back(
                        nodesOf[other.source][source], nodesOf[other.target][link.index()], link.value());
                    if (addsReverses)
                        addedLinks_[reverse].emplace_back(own.col(), own.row(), own.value());
                }
            }
        }
    }

    /// That of the whole graph, turned by least squares so that the known nodes lie where they did.
    [[nodiscard]] DenseMatrix grownEmbedding() const {
        DenseMatrix known = getDenseMatrix(known_.spectral, "embedding");
        const int count = graph.schema().types[graph.schema().target].count;
        if (count == known.rows())
            return known;
        const auto whole = std::make_shared<const Graph>(graph);
        const auto dataset = std::make_shared<const Dataset>(
            Dataset{.graph = whole, .labels = {.ofNode = std::vector<ClassSet>(count)}});
        const DenseMatrix fresh = spectralEmbeddingOf(*prepare(dataset, {}, job_), settings_, job_);
        Eigen::MatrixXd gram = gramOf(fresh.topRows(known.rows())).cast<double>();
        gram.diagonal().array() += 1e-4 * gram.diagonal().mean() + 1e-12;
        const DenseMatrix turn =
            gram.ldlt()
                .solve(times(DenseMatrix(fresh.topRows(known.rows()).transpose()), known).cast<double>())
                .cast<float>();
        DenseMatrix grown = times(fresh, turn);
        grown.topRows(known.rows()) = known;
        return grown;
    }

    void addRelation(int number) {
        job_.throwIfStopped();
        const Relation& relation = own_.schema().relations[number];
        if (relation.target == plainTypes()) {
            addSpectralNodes(graph, grownEmbedding());
        } else if (relation.isDerived) {
            graph.addRelation(relation.name, relation.source, relation.target,
                              strongestLinks(graph, parseMetaGraph(graph.schema(), relation.name), {}, job_), true);
        } else {
            std::vector<Link> links = std::move(addedLinks_[number]);
            for (int source = 0; source < own_.adjacency(number).rows(); ++source)
                for (SparseMatrix::InnerIterator link(own_.adjacency(number), source); link; ++link)
                    links.emplace_back(source, link.index(), link.value());
            const std::vector<NodeType>& types = graph.schema().types;
            graph.addRelation(relation.name, relation.source, relation.target,
                              matrixOfLinks(types[relation.source].count, types[relation.target].count, links));
        }
    }

    const PreparedData& known_;
    const Graph& own_;
    const RunSettings& settings_;
    const Dataset& input_;
    const Graph& given_;
    const Job& job_;
    std::vector<std::vector<Link>> addedLinks_;
};

/// Through the run's own pipeline and encoder.
std::shared_ptr<const Graph> graphOfNewMessages(const Workspace& workspace, const LoadedRun& run,
                                                const RunSettings& settings, const DatasetPointer& messages,
                                                const Job& job) {
    const PreparedData& known = *run.data;
    Archive fitted;
    fitted.putSection("messages", known.fitted().section("messages"));
    const PreparedPointer plain = prepare(messages, known.settings, job, &fitted);
    if (!known.meanings)
        return plain->graph;
    return withMeanings(*plain,
                        StoredEncoding(workspace, run.record.summary.id, settings, known.meanings->space)
                            .meaningsOf(messages->messages, job),
                        job)
        ->graph;
}

/// An import skips the links to nodes that the file lacks, and without many of its links a node is scored wrongly.
void requireMostLinks(const Dataset& input) {
    int64_t links = 0;
    for (const Relation& relation : input.graph->schema().relations)
        links += relation.links;
    // Each link counts in both directions.
    if (20 * std::ssize(input.report.skipped) > links)
        throw InputError(
            Text::tr("{0} rows of {1} were skipped, the first because {2}. The file must have the nodes at both ends "
                     "of its links, including those that the run knows.")
                .with(input.report.skipped.size(), input.name, input.report.skipped.front().reason.shown()));
}

/// New messages are always new nodes, so those go by their texts.
std::vector<bool> wereTaught(const LoadedRun& run, const Dataset& input, const std::vector<int>& nodes) {
    const Dataset& known = *run.data->dataset;
    std::vector<bool> isTaught(known.size());
    std::unordered_set<std::string_view> texts;
    for (const std::vector<int>* part : {&run.record.split.train, &run.record.split.validation}) {
        for (const int row : *part) {
            isTaught[row] = true;
            if (!input.graph)
                texts.insert(known.title(row));
        }
    }
    std::vector<bool> answers;
    answers.reserve(nodes.size());
    for (size_t row = 0; row < nodes.size(); ++row)
        answers.push_back(input.graph ? nodes[row] < std::ssize(isTaught) && isTaught[nodes[row]]
                                      : texts.contains(input.title(row)));
    return answers;
}

/// Its labels are those of its own target type, so with another it has none.
DatasetPointer withTarget(const DatasetPointer& input, int type) {
    if (!input->graph || input->graph->schema().target == type)
        return input;
    Dataset other = *input;
    Graph graph = *input->graph;
    graph.setTarget(type);
    other.labels = {.ofNode = std::vector<ClassSet>(graph.schema().types[type].count)};
    other.graph = std::make_shared<const Graph>(std::move(graph));
    return std::make_shared<const Dataset>(std::move(other));
}

} // namespace

GrownRun grownRun(const Workspace& workspace, int64_t run, const DatasetPointer& input, const Job& job) {
    LoadedRun loaded = loadedRun(workspace, run, job);
    requireModel(loaded.record.summary);
    loaded.requireWhole();
    const PreparedData& known = *loaded.data;
    if (!known.pipeline && !input->graph)
        failAsRunOnGraph(run);
    if (known.pipeline && input->graph)
        throw InputError(Text::tr("{0} is a graph, and the run was trained on messages.").with(input->name));
    const RunSettings settings = settingsFromJson(loaded.record.summary.settings);
    const std::shared_ptr<const Graph> given =
        input->graph ? input->graph : graphOfNewMessages(workspace, loaded, settings, input, job);
    GraphJoiner joined(known, settings, *input, *given, job);

    PreparedData data = known;
    std::ranges::transform(known.schema.types, std::back_inserter(data.knownNodes), &NodeType::count);
    data.graph = std::make_shared<const Graph>(std::move(joined.graph));
    data.schema = data.graph->schema();
    Dataset grown{.name = known.dataset->name, .graph = data.graph, .labels = known.dataset->labels};
    grown.labels.ofNode.resize(data.schema.types[data.schema.target].count);
    data.source = data.dataset = std::make_shared<const Dataset>(std::move(grown));

    const int target = joined.givenTypes[known.schema.target];
    GrownRun result{.source = withTarget(input, target),
                    .nodes = std::move(joined.nodesOf[target]),
                    .notes = std::move(joined.notes)};
    if (input->graph)
        requireMostLinks(*input);
    result.wereTaught = wereTaught(loaded, *input, result.nodes);
    loaded.data = std::make_shared<const PreparedData>(std::move(data));
    result.run = std::move(loaded);
    return result;
}

} // namespace mps
