#include "core/workflows/results/linear_text_model.h"

#include "core/compute/dense_product.h"
#include "core/evaluation/linear_svm.h"

namespace mps {
namespace {

/// A row has length 1, so leaving out the weights below this moves its scores by a third as much at most, beside a
/// margin of 1. Only a large model has much to gain.
float leastWeightFor(Eigen::Index messages) {
    return std::clamp(static_cast<float>(messages) * 1e-6F, 1e-3F, 1e-2F);
}

SparseMatrix sideBySide(const SparseMatrix& left, const SparseMatrix& right) {
    SparseRows columns;
    columns.append(left.transpose());
    columns.append(right.transpose());
    return columns.finish(static_cast<int>(left.rows())).transpose();
}

} // namespace

void LinearTextModel::freeze(BaselineData& data, const Archive& model, Archive& constants, KeyedTables& tables,
                             const Job& job) {
    if (!model.contains("linear/model"))
        return;
    const LinearFeatures& features = data.features(job);
    const bool hasTime = usesTime(static_cast<Reference>(model.value<int>("linear/model")));
    const auto classes = std::ssize(data.labels.classes);
    const auto dualOf = [&](const std::string& name, bool withTime) {
        SparseMatrix dual =
            model.contains(name + "/values")
                ? getSparseMatrix(model, name)
                : fitLinearSvm(data.blendedRows(withTime, job), data.labels, data.split.train, {}, job, costOf(model))
                      .dual;
        Archive::require(
            dual.rows() == std::ssize(data.labels.ofNode) && dual.cols() == classes && 2 * classes <= UINT16_MAX, name);
        return dual;
    };
    const SparseMatrix dual = dualOf("linear/dual", hasTime);
    SparseMatrix weights = weightsOfDual(data.blendedRows(hasTime, job),
                                         hasTime ? sideBySide(dual, dualOf("linear/timeless_dual", false)) : dual,
                                         leastWeightFor(dual.rows()), job);
    const auto terms = static_cast<int>(features.keys().size());
    weights.prune([&](int term, int column, float) {
        return column < classes || term >= terms || features.inverseFrequency(term) > 0;
    });

    putMatrix(constants, "linear/bias",
              DenseMatrix(DenseMatrix(weights.bottomRows(1)).reshaped<Eigen::RowMajor>(hasTime ? 2 : 1, classes)));
    if (const Eigen::Index width = weights.rows() - 1 - terms; width > 0)
        putMatrix(constants, "linear/meanings",
                  DenseMatrix(BaselineData::weightOfMeanings * weights.middleRows(terms, width)));
    constants.putValue("linear/idf_of_rare_word", features.idfOfRareWord());
    KeyedRows& rows = tables["terms"];
    for (int term = 0; term < terms; ++term)
        if (weights.row(term).nonZeros() > 0 || features.inverseFrequency(term) < features.idfOfRareWord())
            rows.addWeights(features.keys()[term], features.inverseFrequency(term), weights, term);
}

LinearTextModel::LinearTextModel(const Archive& constants, RowLookup lookup) : lookup_(std::move(lookup)) {
    if (constants.contains("linear/bias")) {
        bias_ = getDenseMatrix(constants, "linear/bias");
        idfOfRareWord_ = constants.value<float>("linear/idf_of_rare_word");
    }
    if (constants.contains("linear/meanings"))
        ofMeanings_ = getDenseMatrix(constants, "linear/meanings");
}

LinearTextModel::Scores LinearTextModel::score(const Messages& messages, const DenseMatrix& meanings,
                                               const Job& job) const {
    if (bias_.size() == 0)
        return {};
    const auto columns = static_cast<int>(bias_.size());
    SparseRows weights;
    const auto known = [&](const std::vector<Key>& keys) {
        const std::shared_ptr<const KeyedRows> rows = lookup_("terms", keys);
        std::vector<float> idf;
        for (const Key key : keys) {
            const std::optional<std::string_view> row = rows->find(key);
            idf.push_back(row ? KeyedRows::readWeights(*row, columns, weights) : 0);
            weights.endRow();
        }
        return idf;
    };
    const LinearFeatures features(messages, known, idfOfRareWord_, job);
    for (int column = 0; column < columns; ++column)
        weights.add(column, bias_(column));
    weights.endRow();
    DenseMatrix scores = linearScores(features.rows(readsTime()), weights.finish(columns));
    if (ofMeanings_.size() > 0) {
        Archive::require(ofMeanings_.rows() == meanings.cols() && ofMeanings_.cols() == columns, "linear/meanings");
        scores += times(meanings, ofMeanings_);
    }
    return {scores.leftCols(bias_.cols()), scores.rightCols(bias_.cols())};
}

} // namespace mps
