#include "core/features/familiarity.h"

#include <algorithm>

namespace mps {
namespace {

/// A message is familiar from this share of the median likeness of training messages that were held out.
constexpr float shareOfUsualLikeness = 0.2F;
constexpr float weightOfChanceWord = 0.1F;
constexpr int likenessFolds = 5;
constexpr size_t likenessesThatSuffice = 500;

/// Short words are mostly everyday ones, and a small corpus is too small to show that.
std::vector<Tokens> tellingWordsOf(std::vector<Tokens> messages, const Vocabulary& vocabulary) {
    constexpr size_t shortWordBytes = 3;
    for (Tokens& message : messages)
        std::erase_if(message.words, [&](const Word& word) {
            return word.text.size() <= shortWordBytes || vocabulary.stopWords.find(word.text) != NameIndex::absent;
        });
    return messages;
}

} // namespace

Familiarity::Familiarity(const Vocabulary& vocabulary, const std::vector<Tokens>& training,
                         const std::vector<std::vector<int>>& classes, int classCount)
    : vocabulary_(vocabulary) {
    const SparseMatrix weights = vocabulary.weigh(vocabulary.count(tellingWordsOf(training, vocabulary)));
    const auto fitWithout = [&](int fold) {
        std::vector<Link> members;
        for (int row = 0; row < weights.rows(); ++row)
            if (row % likenessFolds != fold)
                for (const int label : classes[row])
                    members.emplace_back(label, row, 1);
        const SparseMatrix ofClass = matrixOfLinks(classCount, static_cast<int>(weights.rows()), members);
        // A word that one message of a class has may be there by chance.
        SparseMatrix isRepeated = ofClass * weights.cwiseSign();
        isRepeated.coeffs() =
            (isRepeated.coeffs() > 1).select(Eigen::ArrayXf::Ones(isRepeated.nonZeros()), weightOfChanceWord);
        SparseMatrix means = SparseMatrix(ofClass * weights).cwiseProduct(isRepeated);
        makeRowsUnitLength(means);
        means_ = means.transpose();
    };
    std::vector<float> usual;
    for (int fold = 0; fold < likenessFolds && usual.size() < likenessesThatSuffice; ++fold) {
        fitWithout(fold);
        std::vector<Tokens> heldOut;
        const size_t step = likenessFolds * (training.size() / (20 * likenessesThatSuffice) + 1);
        for (size_t row = fold; row < training.size(); row += step)
            heldOut.push_back(training[row]);
        std::ranges::copy(likenessOf(heldOut), std::back_inserter(usual));
    }
    std::ranges::sort(usual);
    least_ = shareOfUsualLikeness * usual[usual.size() / 2];
    fitWithout(-1);
}

std::vector<float> Familiarity::likenessOf(const std::vector<Tokens>& messages) const {
    const std::vector<Tokens> telling = tellingWordsOf(messages, vocabulary_);
    const SparseMatrix counts = vocabulary_.count(telling);
    const SparseMatrix cosines = vocabulary_.weigh(counts) * means_;
    std::vector<float> likeness(messages.size());
    for (int row = 0; row < std::ssize(messages); ++row) {
        const Eigen::RowVectorXf own = cosines.row(row);
        const float shareKnown =
            counts.row(row).sum() / static_cast<float>(std::max<size_t>(telling[row].words.size(), 1));
        likeness[row] = (own.maxCoeff() - own.mean()) * std::sqrt(shareKnown);
    }
    return likeness;
}

std::vector<bool> Familiarity::areFamiliar(const std::vector<Tokens>& messages) const {
    std::vector<bool> familiar;
    for (const float likeness : likenessOf(messages))
        familiar.push_back(likeness > least_);
    return familiar;
}

} // namespace mps
