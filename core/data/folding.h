#pragma once

#include <string>
#include <string_view>

namespace mps {

/// The form in which spellings compare equal: no case, compatibility characters, Arabic vowel marks or variants.
std::string fold(std::string_view text);

/// A user, entity or place as a node's name: folded, without a leading @ or #.
std::string nodeKey(std::string_view name);

} // namespace mps
