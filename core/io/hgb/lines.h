#pragma once

#include "core/base/job.h"
#include "core/base/text.h"

#include <charconv>
#include <cmath>

namespace mps {

/// Walks over the tab-separated lines of one file, and words its faults. Blank lines are passed over.
class HgbLines {
public:
    HgbLines(std::string fileName, std::string_view content, const Job& job);

    /// Moves to the next line, which must have at least `fieldsAtLeast` fields.
    bool next(size_t fieldsAtLeast);

    /// Empty past the line's last field.
    [[nodiscard]] std::string_view field(size_t number) const { return number < fields_.size() ? fields_[number] : ""; }
    [[nodiscard]] int64_t integer(std::string_view text) const;

    [[nodiscard]] float real(std::string_view text) const {
        text = trimmed(text);
        double value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(static_cast<float>(value)))
            fail(Text::tr("{0} is not a finite number.").with(quotedExcerpt(text)));
        return static_cast<float>(value);
    }

    /// Calls `use` with each item of a comma-joined list.
    template <typename Use>
    static void forEachItem(std::string_view list, const Use& use) {
        for (size_t start = 0; start < list.size();) {
            size_t end = start;
            while (end < list.size() && list[end] != ',')
                ++end;
            use(list.substr(start, end - start));
            start = end + 1;
        }
    }

    [[noreturn]] void fail(const std::string& cause) const;

private:
    static std::string_view trimmed(std::string_view text) {
        while (text.starts_with(' '))
            text.remove_prefix(1);
        while (text.ends_with(' '))
            text.remove_suffix(1);
        return text;
    }

    std::string fileName_;
    std::string stage_;
    std::string_view content_;
    const Job& job_;
    size_t position_ = 0;
    size_t line_ = 0;
    std::vector<std::string_view> fields_;
};

} // namespace mps
