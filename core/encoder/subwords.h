#pragma once

#include <QDir>

#include <functional>
#include <string_view>
#include <vector>

namespace mps {

/// Cuts a text into the numbered pieces of words that a model knows, between its marks for the start and the end.
/// Threads may share it.
using SubwordCutter = std::function<std::vector<int>(std::string_view text)>;

/// By the vocabulary that the model's folder has: XLM-R's SentencePiece model, or BERT's list of word pieces.
SubwordCutter subwordCutterOf(const QDir& folder);

} // namespace mps
