#pragma once

#include <string>
#include <string_view>

namespace mps {

/// JSON for what programs write in its name: NaN and Infinity, half an emoji, a raw tab in a text, a number too long
/// for 64 bits, and Python's way of printing lists and dictionaries. Whatever else is wrong stays wrong.
std::string strictJson(std::string_view loose);

} // namespace mps
