#pragma once

#include "core/encoder/sentence_encoder.h"

namespace mps {

// A choice of encoder is "auto", "none" or a folder.

/// Empty for "none", and for "auto" where no encoder is installed. Throws InputError where a named one is not there.
QString encoderFolder(const std::string& choice);
/// Whether the choice asks for one, even if there is none.
bool wantsEncoder(const std::string& choice);
/// How to get the default one.
Note adviceOnMissingEncoder();

/// It is loaded once for as long as anyone holds it.
std::shared_ptr<const SentenceEncoder> loadEncoder(const QString& folder, const ComputeDevice& device);

} // namespace mps
