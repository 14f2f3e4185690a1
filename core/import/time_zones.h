#pragma once

#include <functional>
#include <string>

namespace mps {

/// The seconds by which a zone's clocks are ahead of UTC, at a time that they show.
using ZoneOffset = std::function<double(double localSeconds)>;

/// Of a name that ICU knows, such as CEST, Europe/Paris or Central European Time. Empty for any other.
const ZoneOffset& offsetOfZone(const std::string& name);

} // namespace mps
