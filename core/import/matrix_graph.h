#pragma once

#include "core/data/dataset.h"
#include "core/io/input.h"
#include "core/settings/import_options.h"

namespace mps {

/// A graph whose nodes go by their numbers: the matrices of .mat, .npz and .npy files, or a folder of the Open Graph
/// Benchmark. Of the options, only the target and the matrix of labels apply.
Dataset importMatrices(const Input& input, const ImportOptions& options, const Job& job);

} // namespace mps
