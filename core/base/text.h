#pragma once

#include <cstdint>
#include <format>
#include <string>
#include <vector>

namespace mps {

std::string formattedWith(std::string_view pattern, std::format_args values);

/// std::format, compiled once: inline, it adds seconds to the build of every file that calls it.
template <typename... Values>
std::string formatted(std::format_string<const Values&...> pattern, const Values&... values) {
    return formattedWith(pattern.get(), std::make_format_args(values...));
}

/// A sentence that is stored in no language, and is put into the reader's where it is shown. Text::note() makes one.
struct Note {
    /// The English pattern and its values. Anything else is plain text, and is shown as it stands.
    std::string stored;

    static Note of(std::string_view pattern, const std::vector<Note>& values);
    [[nodiscard]] std::string shown() const;
    bool operator==(const Note&) const = default;
};

std::vector<std::string> shown(const std::vector<Note>& notes);

/// A sentence for the user, translatable without Qt. Placeholders are `{0}`, `{1}` and so on.
class Text {
public:
    using Translator = std::string (*)(const char* source);

    /// Call once, before any thread starts.
    static void useTranslator(Translator translator);
    static Text tr(const char* source);
    /// Marks a word that is stored in English, and translated where it is shown.
    static std::string mark(const char* source) { return source; }

    template <typename... Values>
    [[nodiscard]] std::string with(const Values&... values) const {
        return formattedWith(pattern_, std::make_format_args(values...));
    }
    /// The same for keeping. A value may be a note itself, and a placeholder can have no format.
    template <typename... Values>
    [[nodiscard]] Note note(const Values&... values) const {
        return Note::of(source_, {noteOf(values)...});
    }
    operator std::string() const { return pattern_; }

private:
    Text(const char* source, std::string pattern) : source_(source), pattern_(std::move(pattern)) {}

    static Note noteOf(const Note& value) { return value; }
    template <typename Value>
    static Note noteOf(const Value& value) {
        return {formatted("{}", value)};
    }

    std::string source_;
    std::string pattern_;
};

/// While it lives, this thread's text and numbers are English whatever the user's language: files are written so.
class InEnglish {
public:
    explicit InEnglish(bool isOn = true);
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

    static bool isOn();

private:
    bool wasOn_;
};

/// Of ASCII letters only.
std::string inLowerCase(std::string text);

std::string join(const std::vector<std::string>& parts, const std::string& separator);

/// The start of a user's value, on one line and in quotation marks, for an error message.
std::string quotedExcerpt(std::string_view value, size_t longest = 60);

std::string formatBytes(double bytes);

} // namespace mps
