#include "core/base/interrupt.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace mps {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> askedToSuspend = false;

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

void suspendOnSignal(int number) {
    struct sigaction action{};
    action.sa_handler = [](int) { askedToSuspend = true; };
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
}

bool wasAskedToSuspend() {
    return askedToSuspend;
}

} // namespace mps
