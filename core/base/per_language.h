#pragma once

#include "core/base/text.h"

#include <map>
#include <mutex>

namespace mps {

/// What `make` returns, made once for each language, because it holds translated text. It lives until the program ends.
template <typename Make>
const auto& oncePerLanguage(const Make& make) {
    static std::recursive_mutex mutex;
    static std::map<std::string, decltype(make())> values;
    //: The name of the language that this is translated into.
    const std::string language = Text::tr("the English language");
    const std::scoped_lock lock(mutex);
    const auto known = values.find(language);
    return (known != values.end() ? known : values.emplace(language, make()).first)->second;
}

} // namespace mps
