#include "core/features/meanings.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/compute/dense_product.h"
#include "core/compute/principal_axes.h"
#include "core/compute/ridge.h"
#include "core/features/embedding.h"

#include <QRegularExpression>

#include <unordered_set>

namespace mps {
namespace {

using NarrowMatrix = Eigen::Matrix<Eigen::bfloat16, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Spherical k-means, from the first rows. The centre of very few texts would give them away, so it is left out.
DenseMatrix landmarksAmong(const DenseMatrix& meanings) {
    constexpr int rounds = 4;
    constexpr int textsAtLeast = 5;
    DenseMatrix centres = meanings.topRows(MeaningSpace::landmarksFor(meanings.rows()));
    for (int round = 0; round < rounds; ++round) {
        const SparseMatrix members = nearestRows(meanings, centres, 1).transpose();
        std::vector<int> kept = rowRange(0, members.rows());
        std::erase_if(kept, [&](int centre) { return members.row(centre).nonZeros() < textsAtLeast; });
        if (kept.empty())
            return DenseMatrix::Zero(1, meanings.cols());
        centres = times(members, meanings)(kept, Eigen::placeholders::all);
        makeRowsUnitLength(centres);
    }
    return centres;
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
    MeaningSpace space{
        encoderDigest, mean,
        PrincipalAxes::of(vectors.rowwise() - mean).leading(std::min<Eigen::Index>(widthAtMost, vectors.cols()))};
    space.landmarks = landmarksAmong(space.project(vectors));
    return space;
}

DenseMatrix MeaningSpace::project(const DenseMatrix& vectors) const {
    Archive::require(vectors.cols() == axes.rows(), "axes");
    DenseMatrix projected = times(DenseMatrix(vectors.rowwise() - centre.row(0)), axes);
    makeRowsUnitLength(projected);
    return projected;
}

SparseMatrix MeaningSpace::linksOf(const DenseMatrix& meanings) const {
    constexpr float sharpness = 8;
    SparseMatrix links = nearestRows(meanings, landmarks, linksOfMessage);
    links.coeffs() = (sharpness * (links.coeffs() - 1)).exp();
    return rowNormalised(links);
}

Archive MeaningSpace::toArchive() const {
    Archive archive;
    archive.putLists("encoder", std::vector{encoderDigest});
    putMatrix(archive, "centre", centre);
    putMatrix(archive, "axes", axes);
    if (landmarks.size() > 0)
        putMatrix(archive, "landmarks", landmarks);
    return archive;
}

MeaningSpace MeaningSpace::fromArchive(const Archive& archive) {
    MeaningSpace space{archive.lists<std::string>("encoder").at(0), getDenseMatrix(archive, "centre"),
                       getDenseMatrix(archive, "axes")};
    Archive::require(space.centre.rows() == 1 && space.centre.cols() == space.axes.rows(), "centre");
    space.landmarks =
        archive.contains("landmarks") ? getDenseMatrix(archive, "landmarks") : DenseMatrix(0, space.width());
    Archive::require(space.landmarks.cols() == space.width(), "landmarks");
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
    ofWords_ = narrowed(
        Ridge::fit({{}, vocabulary_.weigh(vocabulary_.count(corpus))}, ofSample_, {.steps = 15}, job).ofSparse);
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
