#include "core/lts/frozen_paths.h"

#include "core/compute/dense_product.h"
#include "core/lts/nn/decoder.h"

namespace mps {

namespace {

/// As in RowCopy.
template <typename Rows>
void makeLongRowsUnitLength(Rows rows) {
    for (auto row : rows.rowwise())
        row *= row.norm() > 1 ? 1 / row.norm() : 0;
}

} // namespace

DenseMatrix FrozenPath::ownFeatures(const DenseMatrix& features, const DenseMatrix& values) const {
    DenseMatrix own =
        times(features, DenseMatrix(values.topRows(features.cols()))).rowwise() + values.row(features.cols());
    if (makesUnitLength)
        makeLongRowsUnitLength(own.leftCols(own.cols()));
    return own;
}

DenseMatrix FrozenPath::features(SparseMatrix links, const DenseMatrix& values) const {
    if (isBag)
        makeRowsUnitLength(links);
    else
        links = rowNormalised(links);
    DenseMatrix sums = times(links, values);
    const Eigen::Index width = values.cols() - (labelCodes.size() > 0 ? labelCodes.rows() + 1 : 0);
    Archive::require(width >= 0, "label_codes");
    if (makesUnitLength)
        makeLongRowsUnitLength(sums.leftCols(width));
    if (labelCodes.size() == 0)
        return sums;
    for (Eigen::Index row = 0; row < sums.rows(); ++row) {
        auto votes = sums.row(row).segment(width, labelCodes.rows());
        votes /= std::max(sums(row, Eigen::placeholders::last), 1e-20F);
        votes /= std::max(typicalVote, votes.norm() / 2);
    }
    DenseMatrix both(sums.rows(), width + labelCodes.cols());
    both << sums.leftCols(width), times(DenseMatrix(sums.middleCols(width, labelCodes.rows())), labelCodes);
    return both;
}

Archive FrozenPath::toArchive() const {
    Archive archive;
    archive.putValue<uint8_t>("is_bag", isBag);
    archive.putValue<uint8_t>("makes_unit_length", makesUnitLength);
    putMatrix(archive, "label_codes", labelCodes);
    archive.putValue("typical_vote", typicalVote);
    return archive;
}

FrozenPath FrozenPath::fromArchive(const Archive& archive) {
    return {archive.value<uint8_t>("is_bag") != 0, archive.value<uint8_t>("makes_unit_length") != 0,
            getDenseMatrix(archive, "label_codes"), archive.value<float>("typical_vote")};
}

struct FrozenNetwork::Parts {
    Parts(const Archive& weights, const LtsSettings& settings) : parameters(0, at::kCPU) {
        parameters.values = tensorsFromArchive(weights, at::kCPU);
        Archive::require(parameters.values.contains("decoder/output"), "decoder/output");
        LtsSettings sized = settings;
        sized.hiddenWidth = static_cast<int>(parameters.values.at("decoder/output").size(0));
        sized.dropout = 0;
        classCount = static_cast<int>(parameters.values.at("decoder/output").size(1));
        decoder = std::make_unique<Decoder>(parameters, Placement(ComputeDevice()), sized, classCount);
    }

    [[nodiscard]] Tensor encodingOf(const PathMix& mix, const std::map<int, DenseMatrix>& features) const {
        Tensor encoding;
        for (size_t place = 0; place < mix.paths.size(); ++place) {
            const Tensor& encoder = parameters.values.at("encoder/" + std::to_string(mix.paths[place]));
            const Tensor own = viewOf(features.at(mix.paths[place]));
            Archive::require(own.size(1) == encoder.size(0), "encoder");
            encoding = place == 0 ? own.mm(encoder).mul_(mix.weights[0])
                                  : encoding.addmm_(own, encoder, 1, mix.weights[place]);
        }
        return encoding;
    }

    Parameters parameters;
    int classCount = 0;
    std::unique_ptr<Decoder> decoder;
};

Archive FrozenNetwork::weightsOf(const Archive& model) {
    Archive needed;
    for (const std::string part : {"encoder", "decoder"})
        needed.putSection(part, model.section("weights/" + part));
    return needed;
}

FrozenNetwork::FrozenNetwork(const Archive& weights, const LtsSettings& settings)
    : parts_(std::make_unique<Parts>(weights, settings)) {}

FrozenNetwork::~FrozenNetwork() = default;

DenseMatrix FrozenNetwork::logits(const PathMix& mix, const std::map<int, DenseMatrix>& features) const {
    const Eigen::Index rows = features.begin()->second.rows();
    if (mix.paths.empty() || rows == 0)
        return DenseMatrix::Zero(rows, parts_->classCount);
    return downloadMatrix(parts_->decoder->evaluate(parts_->encodingOf(mix, features)));
}

DenseMatrix FrozenNetwork::representations(const PathMix& mix, const std::map<int, DenseMatrix>& features) const {
    return downloadMatrix(parts_->decoder->represent(parts_->encodingOf(mix, features)));
}

} // namespace mps
