#include "core/import/matrix_graph.h"

#include "core/base/name_index.h"
#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/matrix_names.h"
#include "core/io/files.h"
#include "core/io/format.h"
#include "core/io/formats/ogb.h"

namespace mps {
namespace {

using MatrixKind = GraphMatrix::Kind;

SparseMatrix sparseOf(GraphMatrix& matrix) {
    if (const auto* dense = std::get_if<DenseMatrix>(&matrix.values))
        return dense->sparseView();
    return std::get<SparseMatrix>(matrix.values).pruned(0.0F);
}

Eigen::VectorXf firstColumnOf(const GraphMatrix& matrix) {
    if (const auto* dense = std::get_if<DenseMatrix>(&matrix.values))
        return dense->col(0);
    return std::get<SparseMatrix>(matrix.values).col(0);
}

bool isNodeNumber(float value) {
    return value >= 0 && value < maximumNumberedNodes && value == std::floor(value);
}

class MatrixGraph {
public:
    MatrixGraph(std::vector<GraphMatrix> matrices, const Input& input)
        : matrices_(std::move(matrices)), input_(input) {}

    Dataset build(const std::string& targetName, const Job& job) {
        Dataset dataset{input_.name};
        Cells unused;
        for (const GraphMatrix& matrix : matrices_)
            if (matrix.kind == MatrixKind::Unknown)
                unused.push_back(matrix.name);
        std::erase_if(matrices_, [](const GraphMatrix& matrix) {
            return matrix.kind == MatrixKind::Unknown || shapeOf(matrix).first * shapeOf(matrix).second == 0;
        });
        if (std::ranges::none_of(matrices_, isRelation))
            throw InputError(
                Text::tr("{0} holds no matrix of links. Name one such as adj, edge_index or PvsA.").with(input_.name));
        countNodes();
        const int target = chooseTarget(targetName);
        Graph graph = withTypes(target);
        for (GraphMatrix& matrix : matrices_ | std::views::filter(isRelation)) {
            job.report(Text::tr("Reading {0}").with(matrix.name));
            graph.addRelation(matrix.name, types_.find(matrix.type), types_.find(matrix.targetType), linksOf(matrix));
            matrix.values = {};
        }
        graph.addMissingReverses();
        dataset.graph = std::make_shared<const Graph>(std::move(graph));
        dataset.labels = labelsOf(target);
        dataset.report.imported = std::reduce(counts_.begin(), counts_.end(), int64_t{0});
        if (!unused.empty())
            dataset.report.notes.push_back(
                Text::tr("Passed over, as they are no links, features, labels or split: {0}.")
                    .note(quotedExcerpt(join(unused, ", "), 300)));
        return dataset;
    }

private:
    static bool isRelation(const GraphMatrix& matrix) {
        return matrix.kind == MatrixKind::Adjacency || matrix.kind == MatrixKind::LinkList;
    }

    void require(bool isSound, const GraphMatrix& matrix, const Text& fault) const {
        if (!isSound)
            throw InputError(Text::tr("{0}: {1} cannot be used, because {2}.")
                                 .with(input_.name, quotedExcerpt(matrix.name), std::string(fault)));
    }

    /// A list of links shows only how many nodes there are at least.
    void count(const std::string& type, double nodes, bool isExact, const GraphMatrix& matrix) {
        require(nodes >= 0 && nodes <= maximumNumberedNodes, matrix,
                Text::tr("it has more than 16 million nodes, which is the limit"));
        const size_t number = types_.add(type);
        require(number < maximumTypes && std::cmp_less(matrices_.size(), maximumRelations), matrix,
                Text::tr("there are too many matrices"));
        counts_.resize(types_.size());
        isExact_.resize(types_.size());
        const auto own = static_cast<int>(nodes);
        require((!isExact_[number] || own <= counts_[number]) && (!isExact || own >= counts_[number]), matrix,
                Text::tr("its size does not fit that of the others"));
        counts_[number] = std::max(counts_[number], own);
        isExact_[number] = isExact_[number] || isExact;
    }

    void countNodes() {
        for (const GraphMatrix& matrix : matrices_) {
            const auto [rows, columns] = shapeOf(matrix);
            const auto* dense = std::get_if<DenseMatrix>(&matrix.values);
            if (matrix.kind == MatrixKind::NodeCount) {
                count(matrix.type, firstColumnOf(matrix)[0], true, matrix);
            } else if (matrix.kind == MatrixKind::Adjacency) {
                count(matrix.type, static_cast<double>(rows), true, matrix);
                count(matrix.targetType, static_cast<double>(columns), true, matrix);
            } else if (matrix.kind == MatrixKind::LinkList) {
                require(dense && columns == 2 && std::ranges::all_of(dense->reshaped(), isNodeNumber), matrix,
                        Text::tr("it is no list of pairs of nodes' numbers"));
                count(matrix.type, dense->col(0).maxCoeff() + 1.0, false, matrix);
                count(matrix.targetType, dense->col(1).maxCoeff() + 1.0, false, matrix);
            }
        }
        // What names no type belongs to the first that it fits.
        for (GraphMatrix& matrix : matrices_) {
            if (matrix.kind != MatrixKind::NodeFeatures && matrix.kind != MatrixKind::NodeLabels)
                continue;
            const auto fitting = std::ranges::find(counts_, shapeOf(matrix).first);
            if (!types_.contains(matrix.type))
                matrix.type = types_.names()[fitting == counts_.end() ? 0 : fitting - counts_.begin()];
            count(matrix.type, static_cast<double>(shapeOf(matrix).first), true, matrix);
        }
        const auto sizes =
            input_.files | std::views::transform([](const InputFile& file) { return int64_t{file.bytes.size()}; });
        if (!input_.files.empty())
            requireMatrixSize(input_.name, std::reduce(sizes.begin(), sizes.end()),
                              std::reduce(counts_.begin(), counts_.end(), 0.0), 0, 0);
    }

    [[nodiscard]] std::string nameOf(int type) const {
        return types_.names()[type].empty() ? "node" : types_.names()[type];
    }

    /// The type that is named, else the one with labels, else the one with the most relations.
    [[nodiscard]] int chooseTarget(const std::string& name) const {
        Cells names;
        std::vector<std::tuple<bool, bool, int>> merits(types_.size());
        for (int type = 0; type < types_.size(); ++type)
            std::get<0>(merits[type]) = fold(names.emplace_back(nameOf(type))) == fold(name);
        for (const GraphMatrix& matrix : matrices_) {
            if (matrix.kind == MatrixKind::NodeLabels)
                std::get<1>(merits[types_.find(matrix.type)]) = true;
            if (isRelation(matrix))
                ++std::get<2>(merits[types_.find(matrix.type)]);
        }
        const auto best = std::ranges::max_element(merits);
        if (!name.empty() && !std::get<0>(*best))
            throw InputError(Text::tr("There is no node type {0}. The types are: {1}.")
                                 .with(quotedExcerpt(name), join(names, ", ")));
        return static_cast<int>(best - merits.begin());
    }

    Graph withTypes(int target) {
        Cells names;
        while (std::cmp_less(names.size(), types_.size()))
            names.push_back(nameOf(static_cast<int>(names.size())));
        const Cells letters = uniqueLetters(names, target);
        Graph graph;
        for (int type = 0; type < types_.size(); ++type) {
            Features features;
            if (GraphMatrix* own = find(MatrixKind::NodeFeatures, type)) {
                const auto* dense = std::get_if<DenseMatrix>(&own->values);
                require(dense ? dense->allFinite() : std::get<SparseMatrix>(own->values).coeffs().allFinite(), *own,
                        Text::tr("a value is not a finite number"));
                require(shapeOf(*own).second <= maximumFeatureWidth, *own,
                        Text::tr("it has more than 65,536 features, which is the limit"));
                features = std::move(own->values);
            }
            Cells nodes(counts_[type]);
            std::ranges::generate(nodes, [node = 0]() mutable { return std::to_string(node++); });
            graph.addType({names[type], letters[type], names[type], pluralOf(names[type]), type}, std::move(nodes),
                          std::move(features));
        }
        graph.setTarget(target);
        return graph;
    }

    GraphMatrix* find(MatrixKind kind, int type) {
        const auto found = std::ranges::find_if(matrices_, [&](const GraphMatrix& matrix) {
            return matrix.kind == kind &&
                   (types_.find(matrix.type) == type || (kind >= MatrixKind::Train && matrix.type.empty()));
        });
        return found == matrices_.end() ? nullptr : &*found;
    }

    SparseMatrix linksOf(GraphMatrix& matrix) const {
        if (matrix.kind == MatrixKind::Adjacency) {
            SparseMatrix links = sparseOf(matrix);
            require((links.coeffs() > 0 && links.coeffs() < 1e30F).all(), matrix,
                    Text::tr("a weight is negative, or no finite number"));
            return links;
        }
        std::vector<Link> links;
        links.reserve(shapeOf(matrix).first);
        for (const auto ends : std::get<DenseMatrix>(matrix.values).rowwise())
            links.emplace_back(static_cast<int>(ends[0]), static_cast<int>(ends[1]), 1);
        return matrixOfLinks(counts_[types_.find(matrix.type)], counts_[types_.find(matrix.targetType)], links);
    }

    /// A number for each node, with a negative one for none, or a column for each class.
    Labels labelsOf(int target) {
        GraphMatrix* const matrix = find(MatrixKind::NodeLabels, target);
        if (!matrix)
            return {.ofNode = std::vector<ClassSet>(counts_[target])};
        LabelCollector names;
        if (shapeOf(*matrix).second == 1) {
            const Eigen::ArrayXf values = firstColumnOf(*matrix);
            const bool areSigns = (values.abs() == 1).all();
            // Among measurements, a negative number is one too.
            const bool areMeasurements = (values.isFinite() && values != values.floor()).any();
            for (const float value : values)
                names.addRow(!std::isfinite(value) || (value < 0 && !areSigns && !areMeasurements)
                                 ? Cells()
                                 : Cells{areMeasurements ? formatted("{}", value) : formatted("{:.0f}", value)});
        } else {
            const SparseMatrix marks = sparseOf(*matrix);
            for (int node = 0; node < marks.rows(); ++node) {
                Cells own;
                for (SparseMatrix::InnerIterator mark(marks, node); mark; ++mark)
                    if (mark.value() > 0)
                        own.push_back(std::to_string(mark.col()));
                names.addRow(own);
            }
        }
        Labels labels = names.finish();
        labels.givenParts = partsOf(target);
        return labels;
    }

    /// Each part is a mask, of which the first counts where there are several, or a list of nodes. MATLAB counts
    /// from 1.
    std::vector<Part> partsOf(int target) {
        std::vector<std::tuple<Part, const GraphMatrix*, Eigen::ArrayXf>> given;
        bool countsFromOne = false;
        for (const auto& [kind, part] : {std::pair{MatrixKind::Train, Part::Train},
                                         {MatrixKind::Validation, Part::Validation},
                                         {MatrixKind::Test, Part::Test}})
            if (const GraphMatrix* matrix = find(kind, target))
                countsFromOne |= std::get<2>(given.emplace_back(part, matrix, firstColumnOf(*matrix))).maxCoeff() ==
                                 static_cast<float>(counts_[target]);
        std::vector<Part> parts(given.empty() ? 0 : counts_[target]);
        for (const auto& [part, matrix, values] : given) {
            const bool isMask = values.size() == counts_[target] && (values == 0 || values == 1).all();
            for (int place = 0; place < values.size(); ++place) {
                const float node = isMask ? static_cast<float>(place) : values[place] - (countsFromOne ? 1.0F : 0.0F);
                require(isNodeNumber(node) && node < static_cast<float>(counts_[target]), *matrix,
                        Text::tr("it names a node that there is not"));
                if (!isMask || values[place] == 1)
                    require(std::exchange(parts[static_cast<int>(node)], part) == Part::None, *matrix,
                            Text::tr("it names a node that the split has already"));
            }
        }
        return parts;
    }

    std::vector<GraphMatrix> matrices_;
    const Input& input_;
    NameIndex types_;
    std::vector<int> counts_;
    std::vector<bool> isExact_;
};

} // namespace

Dataset importMatrices(const Input& input, const ImportOptions& options, const Job& job) {
    const Cells labels =
        options.roles.contains(Role::Label) && !input.isOgb() ? options.roles.at(Role::Label) : Cells();
    if (options.roles.size() > labels.size() || options.labelSource != LabelSource::Column ||
        !options.labelFile.empty() || !options.conditions.empty())
        throw InputError(
            Text::tr("{0} holds matrices, and has no columns to choose from. Open it without those choices.")
                .with(input.name));
    if (input.isOgb() || input.files.empty())
        return MatrixGraph(input.isOgb() ? readOgb(input, job) : input.matrices, input).build(options.targetType, job);
    std::vector<GraphMatrix> matrices;
    for (const InputFile& file : input.files)
        std::ranges::move(formatOf(file).readMatrices(file, job), std::back_inserter(matrices));
    classifyMatrices(matrices, labels.empty() ? "" : labels.front());
    return MatrixGraph(std::move(matrices), input).build(options.targetType, job);
}

} // namespace mps
