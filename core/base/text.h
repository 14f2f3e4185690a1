#pragma once

#include <cstdint>
#include <format>
#include <string>
#include <vector>

namespace mps {

/// A sentence for the user, translatable without Qt. Placeholders are `{0}`, `{1}` and so on.
class Text {
public:
    using Translator = std::string (*)(const char* source);

    /// Call once, before any thread starts.
    static void useTranslator(Translator translator);
    static Text tr(const char* source);

    template <typename... Values>
    [[nodiscard]] std::string with(const Values&... values) const {
        return std::vformat(pattern_, std::make_format_args(values...));
    }
    operator std::string() const { return pattern_; }

private:
    explicit Text(std::string pattern) : pattern_(std::move(pattern)) {}
    std::string pattern_;
};

std::string join(const std::vector<std::string>& parts, const std::string& separator);

/// The start of a user's value, on one line and in quotation marks, for an error message.
std::string quotedExcerpt(std::string_view value);

std::string formatBytes(double bytes);

} // namespace mps
