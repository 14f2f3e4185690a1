#pragma once

#include <stdexcept>

namespace mps {

/// A fault in the user's file, settings or workspace. The message names the cause and what to do.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds a job that was asked to stop.
class Cancelled : public std::exception {};

/// Unwinds a run that has saved its state, to go on another time.
class Suspended : public std::exception {};

} // namespace mps
