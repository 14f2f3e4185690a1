#include "core/features/meanings.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/compute/dense_product.h"
#include "core/compute/principal_axes.h"
#include "core/features/embedding.h"

#include <QRegularExpression>

#include <unordered_set>

namespace mps {
namespace {

using NarrowMatrix = Eigen::Matrix<Eigen::bfloat16, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Solves (XᵀX + λ)B = XᵀY by conjugate gradients, for all columns at once.
DenseMatrix ridgeWeights(const SparseMatrix& inputs, const DenseMatrix& targets, const Job& job) {
    constexpr float penalty = 1;
    constexpr int steps = 10;
    const SparseMatrix transposed = inputs.transpose();
    DenseMatrix residual = times(transposed, targets);
    DenseMatrix direction = residual;
    DenseMatrix weights = DenseMatrix::Zero(residual.rows(), residual.cols());
    for (int done = 0; done < steps && residual.squaredNorm() > 1e-12; ++done) {
        job.throwIfStopped();
        const DenseMatrix image = times(transposed, times(inputs, direction)) + penalty * direction;
        const float before = residual.squaredNorm();
        const float step = before / direction.cwiseProduct(image).sum();
        weights += step * direction;
        residual -= step * image;
        direction = residual + residual.squaredNorm() / before * direction;
    }
    return weights;
}

} // namespace

std::string textToEncode(std::string_view text) {
    static const QRegularExpression idle(QStringLiteral(R"(https?://\S+|^RT |(?<!\w)@\w+(?:[.@-]\w+)*:?)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(text).replace(idle, QStringLiteral(" ")).simplified().toStdString();
}

DenseMatrix narrowed(const DenseMatrix& values) {
    return NarrowMatrix(values.cast<Eigen::bfloat16>()).cast<float>();
}

void putNarrow(Archive& archive, const std::string& name, const DenseMatrix& values) {
    const NarrowMatrix narrow = values.cast<Eigen::bfloat16>();
    archive.put(name, reinterpret_cast<const uint8_t*>(narrow.data()), {values.rows(), values.cols(), 2});
}

DenseMatrix getNarrow(const Archive& archive, const std::string& name) {
    const Array& array = archive.array(name, ElementType::Byte);
    Archive::require(array.shape.size() == 3 && array.shape[2] == 2, name);
    NarrowMatrix narrow(array.shape[0], array.shape[1]);
    std::ranges::copy(array.bytes, reinterpret_cast<char*>(narrow.data()));
    return narrow.cast<float>();
}

MeaningSpace MeaningSpace::fit(const DenseMatrix& vectors, const std::string& encoderDigest) {
    const Eigen::RowVectorXf mean = vectors.colwise().mean();
    return {encoderDigest, mean,
            PrincipalAxes::of(vectors.rowwise() - mean).leading(std::min<Eigen::Index>(widthAtMost, vectors.cols()))};
}

DenseMatrix MeaningSpace::project(const DenseMatrix& vectors) const {
    Archive::require(vectors.cols() == axes.rows(), "axes");
    DenseMatrix projected = times(DenseMatrix(vectors.rowwise() - centre.row(0)), axes);
    makeRowsUnitLength(projected);
    return projected;
}

Archive MeaningSpace::toArchive() const {
    Archive archive;
    archive.putLists("encoder", std::vector{encoderDigest});
    putMatrix(archive, "centre", centre);
    putMatrix(archive, "axes", axes);
    return archive;
}

MeaningSpace MeaningSpace::fromArchive(const Archive& archive) {
    MeaningSpace space{archive.lists<std::string>("encoder").at(0), getDenseMatrix(archive, "centre"),
                       getDenseMatrix(archive, "axes")};
    Archive::require(space.centre.rows() == 1 && space.centre.cols() == space.axes.rows(), "centre");
    return space;
}

EncodedSample::EncodedSample(const Messages& messages, const std::vector<int>& order, size_t limit) {
    std::unordered_set<Key> seen;
    for (const int row : order) {
        std::string text = textToEncode(messages.text(row));
        if (!seen.insert(keyOf(text)).second)
            continue;
        isWhole = limit == 0 || rows.size() < limit;
        if (!isWhole)
            return;
        rows.push_back(row);
        texts.push_back(std::move(text));
    }
}

Meanings::Meanings(const Messages& messages, const EncodedSample& sample, const DenseMatrix& vectors,
                   MeaningSpace ownSpace, const Job& job)
    : space(std::move(ownSpace)), keys_(keysOf(sample.texts)), ofSample_(narrowed(space.project(vectors))),
      ofWords_(0, space.width()) {
    indexKeys();
    if (sample.isWhole)
        return;
    const Corpus corpus = tokenize(messages.select(sample.rows), {{}, job.stop});
    vocabulary_ = Vocabulary::fit(corpus);
    ofWords_ = narrowed(ridgeWeights(vocabulary_.weigh(vocabulary_.count(corpus)), ofSample_, job));
}

Meanings::Meanings(const Archive& archive)
    : space(MeaningSpace::fromArchive(archive)), ofClassNames(getDenseMatrix(archive, "class_names")),
      keys_(archive.get<Key>("keys")), ofSample_(getNarrow(archive, "sample")),
      vocabulary_(vocabularyFromArchive(archive.section("vocabulary"))), ofWords_(getNarrow(archive, "words")) {
    Archive::require(ofSample_.rows() == std::ssize(keys_) && ofSample_.cols() == space.width() &&
                         ofWords_.rows() == vocabulary_.words.size() && ofWords_.cols() == space.width() &&
                         (ofClassNames.size() == 0 || ofClassNames.cols() == space.width()),
                     "meanings");
    indexKeys();
}

void Meanings::indexKeys() {
    for (int place = 0; const Key key : keys_)
        placeOfKey_[key] = place++;
}

Archive Meanings::toArchive() const {
    Archive archive = space.toArchive();
    putMatrix(archive, "class_names", ofClassNames);
    archive.put("keys", keys_);
    putNarrow(archive, "sample", ofSample_);
    archive.putSection("vocabulary", mps::toArchive(vocabulary_));
    putNarrow(archive, "words", ofWords_);
    return archive;
}

DenseMatrix Meanings::of(const Messages& messages, const Job& job) const {
    const Job quiet{{}, job.stop};
    DenseMatrix result = ofWords_.rows() > 0
                             ? embed(vocabulary_.weigh(vocabulary_.count(tokenize(messages, quiet))), ofWords_)
                             : DenseMatrix::Zero(std::ssize(messages), space.width());
    forEachStretch(messages.size(), 1024, quiet, {}, [&](size_t first, size_t end) {
        for (size_t row = first; row < end; ++row)
            if (const auto own = placeOfKey_.find(keyOf(textToEncode(messages.text(row)))); own != placeOfKey_.end())
                result.row(static_cast<Eigen::Index>(row)) = ofSample_.row(own->second);
    });
    return result;
}

} // namespace mps
