#pragma once

#include "core/formats/dataset.h"

namespace mps {

/// A new version of a data set, with those messages of `more` after its own that it does not have yet.
/// A row's number or a ruined id says nothing of which message it is, so those go by their content, and get a new id
/// where theirs is taken.
Dataset withMessagesAppended(const Dataset& dataset, const Dataset& more);

} // namespace mps
