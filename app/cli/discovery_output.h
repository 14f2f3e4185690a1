#pragma once

#include "app/cli/command.h"
#include "core/workflows/discovery/discovery.h"

namespace mps {

std::vector<Option> discoveryOutputOptions();
/// Absent where --detail was not given. It checks the other options too, so call it before any work.
std::optional<double> detailOf(const Arguments& arguments);
/// Prints the events, and writes the file that --out names.
void printDiscovery(const Discovery& discovery, const Arguments& arguments, Console& console, QJsonObject json = {});

} // namespace mps
