#pragma once

#include "core/data/keyed_rows.h"
#include "core/features/vocabulary.h"

namespace mps {

/// What the encoder reads of a message. Links and users' names say nothing of what is meant.
std::string textToEncode(std::string_view text);

/// The directions in which an encoder's vectors of one corpus differ most.
struct MeaningSpace {
    static constexpr int widthAtMost = 128; ///< More gain nothing on validation rows.

    static constexpr int linksOfMessage = 8;

    std::string encoderDigest;
    DenseMatrix centre; ///< One row.
    DenseMatrix axes;   ///< One a column.

    /// The centres of small groups of texts that read alike, one a row. Linking each message to its nearest few joins
    /// it to its nearest neighbours at a cost that is linear, and a model need keep no message's own vector.
    DenseMatrix landmarks;

    static MeaningSpace fit(const DenseMatrix& vectors, const std::string& encoderDigest);
    static int landmarksFor(int64_t texts) { return static_cast<int>(std::clamp<int64_t>(texts / 12, 1, 1024)); }
    [[nodiscard]] Eigen::Index width() const { return axes.cols(); }
    /// To rows of length 1.
    [[nodiscard]] DenseMatrix project(const DenseMatrix& vectors) const;
    /// From projected vectors to their nearest landmarks, the nearer the stronger.
    [[nodiscard]] SparseMatrix linksOf(const DenseMatrix& meanings) const;

    [[nodiscard]] Archive toArchive() const;
    static MeaningSpace fromArchive(const Archive& archive);
};

/// The messages that go to the encoder: the first with each text, up to a number.
struct EncodedSample {
    /// Takes the rows in this order. A limit of 0 takes all.
    EncodedSample(const Messages& messages, const std::vector<int>& order, size_t limit);

    std::vector<int> rows;
    std::vector<std::string> texts;
    bool isWhole = true;
};

/// What the messages of a corpus mean. A sample has the encoder's own vectors. The others get distilled ones, from a
/// ridge regression of those on the messages' words.
class Meanings {
public:
    /// `vectors` are the encoder's, of the sample.
    Meanings(const Messages& messages, const EncodedSample& sample, const DenseMatrix& vectors, MeaningSpace ownSpace,
             const Job& job);
    explicit Meanings(const Archive& archive);
    [[nodiscard]] Archive toArchive() const;

    /// A row of length 1 for each of some messages of the corpus, or of zeros where it has no known word.
    [[nodiscard]] DenseMatrix of(const Messages& messages, const Job& job) const;

    MeaningSpace space;
    DenseMatrix ofClassNames; ///< About their own mean. It may be empty.

private:
    void indexKeys();

    std::vector<Key> keys_; ///< Of the sample's texts.
    std::unordered_map<Key, int> placeOfKey_;
    DenseMatrix ofSample_;
    Vocabulary vocabulary_;
    DenseMatrix ofWords_;
};

/// A matrix as it is after putNarrow() and getNarrow(): rounded to bfloat16.
DenseMatrix narrowed(const DenseMatrix& values);
void putNarrow(Archive& archive, const std::string& name, const DenseMatrix& values);
DenseMatrix getNarrow(const Archive& archive, const std::string& name);

} // namespace mps
