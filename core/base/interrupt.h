#pragma once

namespace mps {

/// From now on a first Ctrl-C or SIGTERM is only noted. A second ends the program at once.
void noteInterrupts();
bool wasInterrupted();

} // namespace mps
