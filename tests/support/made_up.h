#pragma once

#include "core/base/random.h"
#include "core/data/graph/graph.h"
#include "core/lts/task.h"
#include "core/workflows/prepare.h"

#include <QByteArray>

namespace mps {

DenseMatrix randomDense(int rows, int columns, Random& random);
SparseMatrix randomSparse(int rows, int columns, double density, Random& random);

/// Items (dense features), bags (sparse ones) and tags (none), with two relations from item to item, weighted
/// links and nodes without neighbours.
Graph randomGraph(uint64_t seed, int items = 40);
Labels randomLabels(int nodes, int classes, uint64_t seed);

/// An item's class is a pair of bits: one shows only in its group (IG), the other only in its hub (IH).
/// Its noise neighbours (IN) and its own features say nothing.
DatasetPointer plantedDataset(uint64_t seed, bool isMultiLabel = false);

/// A preset with a small network and few epochs.
RunSettings quickSettings(Preset preset);
TrainingTask taskOn(const Graph& graph, const Labels& labels, const RunSettings& settings);

/// A .npy file of the given type, shape and order, such as "<f4", "(2, 3)" and false.
QByteArray npyFile(const QByteArray& type, const QByteArray& shape, bool byColumns, const QByteArray& values);

template <typename T>
QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))};
}

/// The messages of rivalEvents(), as a file would hold them.
QByteArray sampleCsv(int messageCount);
DatasetPointer sampleDataset(int messageCount);

} // namespace mps
