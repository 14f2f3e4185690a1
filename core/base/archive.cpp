#include "core/base/archive.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <numeric>

namespace mps {
namespace {

size_t elementSize(ElementType type) {
    if (type == ElementType::Byte)
        return 1;
    return type == ElementType::Int32 || type == ElementType::Float32 ? 4 : 8;
}

} // namespace

void Archive::putNotes(const std::string& name, const std::vector<Note>& notes) {
    std::vector<std::string_view> texts;
    texts.reserve(notes.size());
    for (const Note& note : notes)
        texts.emplace_back(note.stored);
    putLists(name, texts);
}

std::vector<Note> Archive::notes(const std::string& name) const {
    std::vector<Note> found;
    for (std::string& text : lists<std::string>(name))
        found.push_back({std::move(text)});
    return found;
}

void Archive::putSection(const std::string& name, Archive section) {
    const std::string prefix = name + '/';
    for (auto& [key, entry] : section.arrays)
        arrays[prefix + key] = std::move(entry);
}

const Array& Archive::array(const std::string& name, ElementType type) const {
    const auto entry = arrays.find(name);
    require(entry != arrays.end(), name);
    const Array& found = entry->second;
    require(found.type == type && found.bytes.size() == elementCount(found.shape) * elementSize(type), name);
    return found;
}

Archive Archive::section(const std::string& name) const {
    const std::string prefix = name + '/';
    Archive part;
    for (auto entry = arrays.lower_bound(prefix); entry != arrays.end() && entry->first.starts_with(prefix); ++entry)
        part.arrays[entry->first.substr(prefix.size())] = entry->second;
    return part;
}

void Archive::require(bool isSound, const std::string& name) {
    if (!isSound)
        throw InputError(Text::tr("The stored value “{0}” is missing or damaged.").with(name));
}

size_t Archive::elementCount(const std::vector<int64_t>& shape) {
    return std::accumulate(shape.begin(), shape.end(), size_t{1}, std::multiplies<>());
}

} // namespace mps
