#include "core/data/scheme.h"

#include "core/base/errors.h"
#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/data/folding.h"

#include <algorithm>

namespace mps {

std::string nameAsText(std::string name) {
    std::ranges::replace_if(name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    return name;
}

std::string Category::shownName() const {
    static const std::array builtIn{Text::mark("caution and advice"),
                                    Text::mark("infrastructure and utility damage"),
                                    Text::mark("displaced people and evacuations"),
                                    Text::mark("injured or dead people"),
                                    Text::mark("missing or found people"),
                                    Text::mark("requests or urgent needs"),
                                    Text::mark("rescue volunteering or donation effort"),
                                    Text::mark("sympathy and support"),
                                    Text::mark("other relevant information"),
                                    Text::mark("not humanitarian")};
    std::string words = name;
    std::ranges::replace(words, '_', ' ');
    return std::ranges::count(builtIn, words) > 0 ? Text::tr(words.c_str()) : words;
}

std::optional<int> Scheme::find(const std::string& name) const {
    auto own = std::ranges::find(categories, name, &Category::name);
    if (own == categories.end())
        own = std::ranges::find(categories, fold(nameAsText(name)),
                                [](const Category& other) { return fold(nameAsText(other.name)); });
    return own == categories.end() ? std::nullopt : std::optional(static_cast<int>(own - categories.begin()));
}

int Scheme::add(const std::string& name, const std::string& example) {
    const int number = find(name).value_or(categories.size());
    size_t examples = example.empty() ? 0 : 1;
    for (const Category& category : categories)
        examples += category.examples.size();
    if (std::cmp_greater_equal(number, categoriesAtMost) || examples > examplesAtMost)
        throw InputError(Text::tr("A scheme can have {0} categories, and {1} examples in all.")
                             .with(categoriesAtMost, examplesAtMost));
    if (number == std::ssize(categories))
        categories.push_back({name});
    if (!example.empty())
        categories[number].examples.push_back(example);
    return number;
}

LabelEdits applyEdits(const LabelEdits& edits, OwnLabels& labels) {
    LabelEdits back;
    for (const auto& [row, label] : edits) {
        const auto before = labels.extract(row);
        back[row] = before ? std::optional(before.mapped()) : std::nullopt;
        if (label)
            labels[row] = *label;
    }
    return back;
}

Archive toArchive(const Scheme& scheme) {
    Archive archive;
    std::vector<std::string> names;
    for (const auto& [name, examples] : scheme.categories) {
        archive.putLists(formatted("examples/{}", names.size()), examples);
        names.push_back(name);
    }
    archive.putLists("names", names);
    return archive;
}

Scheme schemeFromArchive(const Archive& archive) {
    Scheme scheme;
    if (!archive.arrays.empty())
        for (const std::string& name : archive.lists<std::string>("names"))
            scheme.categories.push_back(
                {name, archive.lists<std::string>(formatted("examples/{}", scheme.categories.size()))});
    return scheme;
}

Archive toArchive(const OwnLabels& labels) {
    NameIndex names;
    std::vector<int> numbers;
    for (const auto& [row, label] : labels)
        numbers.insert(numbers.end(), {row, names.add(label.category), label.isRandom ? 1 : 0});
    Archive archive;
    archive.putLists("names", names.names());
    archive.put("labels", numbers.data(), {std::ssize(labels), 3});
    return archive;
}

OwnLabels ownLabelsFromArchive(const Archive& archive) {
    OwnLabels labels;
    if (archive.arrays.empty())
        return labels;
    const auto names = archive.lists<std::string>("names");
    const auto numbers = archive.get<int>("labels");
    for (size_t first = 0; first + 2 < numbers.size(); first += 3) {
        Archive::require(numbers[first] >= 0 && static_cast<size_t>(numbers[first + 1]) < names.size(), "labels");
        labels[numbers[first]] = {names[numbers[first + 1]], numbers[first + 2] != 0};
    }
    return labels;
}

} // namespace mps
