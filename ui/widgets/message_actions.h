#pragma once

#include "core/data/dataset.h"

#include <QLayout>

namespace mps {

class Session;
class TableView;

/// Lets the chosen lines of a list of the open messages be labelled, and searched from, by its context menu and by
/// keys. `rowOf` gives a line's message, or a negative number where it is not one of those. Returns buttons for both.
QLayout* addMessageActions(Session& session, TableView& list, const std::function<int(int line)>& rowOf);

} // namespace mps
