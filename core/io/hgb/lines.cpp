#include "core/io/hgb/lines.h"

namespace mps {

HgbLines::HgbLines(std::string fileName, std::string_view content, const Job& job)
    : fileName_(std::move(fileName)), stage_(Text::tr("Reading {0}").with(fileName_)), content_(content), job_(job) {
    if (const std::string_view byteOrderMark = "\xEF\xBB\xBF"; content_.starts_with(byteOrderMark))
        content_.remove_prefix(byteOrderMark.size());
}

bool HgbLines::next(size_t fieldsAtLeast) {
    while (position_ < content_.size()) {
        if (line_++ % 1024 == 0)
            job_.report(stage_, static_cast<double>(position_) / static_cast<double>(content_.size()));
        const size_t end = std::min(content_.find('\n', position_), content_.size());
        std::string_view line = content_.substr(position_, end - position_);
        position_ = end + 1;
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        if (line.empty())
            continue;
        fields_.clear();
        for (size_t start = 0; start <= line.size(); start += fields_.back().size() + 1)
            fields_.push_back(line.substr(start, line.find('\t', start) - start));
        if (fields_.size() < fieldsAtLeast)
            fail(Text::tr("expected at least {0} fields with tabs between them, but found {1}.")
                     .with(fieldsAtLeast, fields_.size()));
        return true;
    }
    return false;
}

int64_t HgbLines::integer(std::string_view text) const {
    text = trimmed(text);
    int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < 0)
        fail(Text::tr("{0} is not a whole number of 0 or more.").with(quotedExcerpt(text)));
    return value;
}

void HgbLines::fail(const std::string& cause) const {
    throw InputError(Text::tr("{0}, line {1}: {2}").with(fileName_, line_, cause));
}

} // namespace mps
