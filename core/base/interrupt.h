#pragma once

namespace mps {

/// From now on a first Ctrl-C or SIGTERM is only noted. A second ends the program at once.
void noteInterrupts();
bool wasInterrupted();

/// From now on this signal asks that the run be saved and left, as a scheduler does before it takes a machine back.
void suspendOnSignal(int number);
bool wasAskedToSuspend();

} // namespace mps
