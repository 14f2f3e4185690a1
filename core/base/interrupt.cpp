#include "core/base/interrupt.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace mps {
namespace {

std::atomic<bool> interrupted = false;

} // namespace

void noteInterrupts() {
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGINT, SIGTERM})
        sigaction(number, &action, nullptr);
}

bool wasInterrupted() {
    return interrupted;
}

} // namespace mps
