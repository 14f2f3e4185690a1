#pragma once

#include "core/base/job.h"
#include "core/data/graph/matrix.h"
#include "core/evaluation/metrics.h"

#include <optional>

namespace mps {

/// Of a linear SVM on an embedding, as the mean over random splits.
struct ClassifierScores {
    double microF1 = 0;
    double macroF1 = 0;
    double jaccard = 0;
    Interval micro; ///< The mean of the splits' 95% intervals: the splits share their rows, so more do not narrow it.
    Interval macro;
    int rows = 0; ///< That each split tests.
};

/// Of each labelled node's ten nearest, where nodes that share a class count as linked.
struct RetrievalScores {
    double precision = 0;
    double recall = 0;
};

/// Whether there are labels enough for these scores. Of very many, an even sample is used.
bool canScoreEmbedding(const Labels& labels);
ClassifierScores scoreClassifier(const DenseMatrix& embedding, const Labels& labels, double trainingShare, int splits,
                                 const Job& job);
RetrievalScores scoreRetrieval(const DenseMatrix& embedding, const Labels& labels, const Job& job);

/// The other rows of greatest cosine similarity, with it.
std::vector<std::pair<int, float>> nearestRows(const DenseMatrix& embedding, int row, size_t count);

} // namespace mps
