#pragma once

#include "core/categories/text_sample.h"
#include "core/features/linear_features.h"
#include "core/settings/run_settings.h"
#include "core/workflows/stored_vectors.h"

#include <unordered_map>

namespace mps {

/// A stored data set of messages, ready to be searched and sorted by meaning. The encoder reads a sample of its texts,
/// and the other messages are judged by their words. It never changes, so threads may share it.
class MessageIndex {
public:
    /// Stores the data set, so that its vectors can be kept. Throws InputError for a graph, and without an encoder.
    /// Some rows of a stored data set name it as `partOf`, and are not stored again.
    MessageIndex(Workspace ownWorkspace, DatasetPointer ownDataset, const RunSettings& settings, const Job& job,
                 std::optional<int64_t> partOf = {});

    /// In the terms of the sample. With `shareOfOwnMean`, the texts are taken partly about their own mean, which
    /// removes the style that written examples share.
    [[nodiscard]] MixedRows featuresOf(const std::vector<std::string>& texts, const Job& job,
                                       float shareOfOwnMean = 0) const;
    [[nodiscard]] MixedRows featuresOf(const std::vector<int>& rows, const Job& job) const;

    /// From scores of the sample to those of some messages. Outside it, they are a ridge regression's on the words.
    [[nodiscard]] DenseMatrix spread(const DenseMatrix& ofSample, const std::vector<int>& rows, const Job& job) const;

    /// With this row, ascending.
    [[nodiscard]] std::vector<int> copiesOf(const std::vector<int>& rows) const;

    /// Also stores the vectors that have been computed since.
    void write(const std::function<void(Database&)>& work) const;

    Workspace workspace;
    DatasetPointer dataset;
    int64_t datasetId = 0;
    std::vector<int> sampledRows;
    std::vector<int> placeOfRow; ///< Of its text in the sample, or negative.
    std::vector<int> firstCopy;  ///< The first row with each row's text, reposts included.
    TextSample sample;

private:
    StoredVectors vectors_;
    Eigen::RowVectorXf centre_;
    std::unordered_map<Key, std::pair<int, float>> terms_; ///< Each one's column and idf.
    float idfOfRareWord_ = 0;
    MixedRows words_; ///< Of all messages. It is empty where the sample has all texts.
    MixedRows wordsOfSample_;
};

using IndexPointer = std::shared_ptr<const MessageIndex>;

} // namespace mps
