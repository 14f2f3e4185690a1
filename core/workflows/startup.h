#pragma once

#include <QString>

#include <exception>

namespace mps {

/// What both programs do first, before any thread starts.
void startUp();

/// What to tell the user of a failure.
QString describeFailure(const std::exception& error);

} // namespace mps
