#include "core/lts/nn/type_features.h"

#include "core/compute/principal_axes.h"

namespace mps {
namespace {

constexpr int64_t spareColumns = 8;
constexpr int powerIterations = 2;

using LinearMap = std::function<Tensor(const Tensor&)>;

std::string basisName(int type) {
    return "basis/" + std::to_string(type);
}

/// Columns that span the same space, orthonormal and strongest first. Negligible directions become zero.
Tensor orthonormalised(const Tensor& columns) {
    const DenseMatrix whitening = PrincipalAxes::ofGram(downloadMatrix(columns.t().mm(columns))).whitening();
    return columns.mm(uploadMatrix(whitening, columns.device()));
}

/// The leading right singular vectors of M, by subspace iteration on `gram`, which multiplies by MᵀM.
Tensor singularVectors(const NetworkContext& context, int type, int64_t columns, int64_t count, const LinearMap& gram) {
    const std::string name = basisName(type);
    NamedTensors& stored = context.parameters.values;
    if (!stored.contains(name)) {
        Tensor vectors = at::rand({columns, std::min(columns, count + spareColumns)}, seededGenerator(0))
                             .sub_(0.5)
                             .to(context.placement.device);
        for (int iteration = 0; iteration <= powerIterations; ++iteration) {
            context.propagator.throwIfStopped();
            vectors = orthonormalised(gram(vectors));
        }
        stored[name] = vectors.narrow(1, 0, count).contiguous();
    }
    return stored.at(name);
}

LinearMap gramOf(const SparseMatrix& matrix, at::Device device) {
    return [forward = SparseOperator(matrix, device), back = SparseOperator(matrix.transpose(), device)](
               const Tensor& values) { return back * (forward * values); };
}

/// TF-IDF for any sparse matrix, by its first rows: each column is brought to a typical size of 1 first.
SparseMatrix weightedByRarity(SparseMatrix matrix, int knownRows) {
    Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(matrix.cols());
    Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(matrix.cols());
    const std::span columns(matrix.innerIndexPtr(), matrix.nonZeros());
    for (int entry = 0; entry < matrix.outerIndexPtr()[knownRows]; ++entry) {
        ++counts[columns[entry]];
        squares[columns[entry]] += std::pow<double>(matrix.valuePtr()[entry], 2);
    }
    const Eigen::ArrayXf rarity = 1 + ((static_cast<float>(knownRows) + 1) / (counts + 1)).log();
    const Eigen::ArrayXf scale = rarity * (counts.cast<double>() / squares.max(1e-60)).sqrt().cast<float>();
    for (size_t entry = 0; entry < columns.size(); ++entry)
        matrix.valuePtr()[entry] *= scale[columns[entry]];
    makeRowsUnitLength(matrix);
    return matrix;
}

/// A node that has joined since gets what the eigenvalue equation says of its row.
Tensor withRowsOfNewNodes(const Tensor& vectors, int64_t count, const LinearMap& gram) {
    const int64_t known = vectors.size(0);
    const Tensor spread = gram(at::constant_pad_nd(vectors, {0, 0, 0, count - known}));
    const Tensor eigenvalues = (spread.narrow(0, 0, known) * vectors).sum(0).clamp_min(1e-12);
    return at::cat({vectors, spread.narrow(0, known, count - known) / eigenvalues});
}

Tensor ofLinks(const NetworkContext& context, int type, int64_t width) {
    const Schema& schema = context.schema();
    const int count = schema.types[type].count;
    const int known = context.task.knownNodesOf(type);
    if (known <= width)
        return at::eye(count, known, context.placement.floats());
    std::vector<LinearMap> grams;
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation) {
        if (schema.relations[relation].target == type &&
            (known < count || !context.parameters.values.contains(basisName(type)))) {
            const SparseMatrix& links = context.task.graph.adjacency(relation);
            grams.push_back(gramOf(weightedByRarity(links, static_cast<int>(links.rows())), context.placement.device));
        }
    }
    const LinearMap gram = [&](const Tensor& values) {
        Tensor sum = at::zeros_like(values);
        for (const LinearMap& own : grams)
            sum += own(values);
        return sum;
    };
    const Tensor vectors = singularVectors(context, type, count, width, gram);
    return unitRows(vectors.size(0) < count ? withRowsOfNewNodes(vectors, count, gram) : vectors);
}

Tensor ofSparse(const NetworkContext& context, int type, int64_t width, const SparseMatrix& features) {
    const SparseMatrix weighted = weightedByRarity(features, context.task.knownNodesOf(type));
    const at::Device device = context.placement.device;
    const Tensor projection = width == features.cols()
                                  ? at::eye(width, context.placement.floats())
                                  : singularVectors(context, type, features.cols(), width, gramOf(weighted, device));
    return SparseOperator(weighted, device) * projection;
}

/// Each column's mean, and the factor that brings its deviation to 1.
std::pair<Tensor, Tensor> standardisationOf(const Tensor& raw) {
    const auto [deviation, mean] = at::std_mean(raw, 0, /*unbiased=*/false);
    const auto [least, most] = at::aminmax(raw, 0);
    // What is left of a constant column is rounding error, which must not be blown up.
    return {mean, at::where(most > least, deviation.reciprocal(), 0)};
}

Tensor ofDense(const NetworkContext& context, int type, int64_t width, const DenseMatrix& features) {
    Tensor standard = uploadMatrix(features, context.placement.device);
    const auto [mean, scale] = standardisationOf(standard.narrow(0, 0, context.task.knownNodesOf(type)));
    standard.sub_(mean).mul_(scale);
    if (width == features.cols())
        return standard;
    return standard.mm(singularVectors(context, type, features.cols(), width,
                                       [&](const Tensor& values) { return standard.t().mm(standard.mm(values)); }));
}

} // namespace

Tensor standardisingMap(const NetworkContext& context, int type) {
    const auto& features = std::get<DenseMatrix>(context.task.graph.features(type));
    const auto [mean, scale] = standardisationOf(sendTo(context.placement.device, viewOf(features)));
    Tensor map = at::cat({at::diag(scale), -(mean * scale).unsqueeze(0)});
    if (context.layout().typeWidth(type) == features.cols())
        return map;
    if (!context.parameters.values.contains(basisName(type)))
        standardisedFeatures(context, type);
    return map.mm(context.parameters.values.at(basisName(type)));
}

Tensor standardisedFeatures(const NetworkContext& context, int type) {
    const int64_t width = context.layout().typeWidth(type);
    const Features& features = context.task.graph.features(type);
    if (const auto* dense = std::get_if<DenseMatrix>(&features))
        return ofDense(context, type, width, *dense);
    if (const auto* sparse = std::get_if<SparseMatrix>(&features))
        return ofSparse(context, type, width, *sparse);
    return ofLinks(context, type, width);
}

} // namespace mps
