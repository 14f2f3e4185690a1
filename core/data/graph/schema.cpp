#include "core/data/graph/schema.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace mps {
namespace {

std::string capitalOf(char character) {
    if (character >= 'a' && character <= 'z')
        character = static_cast<char>(character - 'a' + 'A');
    return character >= 'A' && character <= 'Z' ? std::string(1, character) : std::string();
}

} // namespace

std::string NodeType::shownName() const {
    return Text::tr(name.c_str());
}

std::string NodeType::shownNoun() const {
    return Text::tr(noun.c_str());
}

std::string NodeType::shownPlural() const {
    return Text::tr(plural.c_str());
}

bool Schema::isAmbiguous(int relation) const {
    const Relation& own = relations[relation];
    return std::ranges::count_if(relations, [&](const Relation& other) {
               return !other.isDerived && other.source == own.source && other.target == own.target;
           }) > 1;
}

std::vector<std::string> uniqueLetters(const std::vector<std::string>& names) {
    std::vector<std::string> letters(names.size());
    std::set<std::string> taken;
    const auto claim = [&](size_t type, const std::string& letter) {
        if (letters[type].empty() && !letter.empty() && taken.insert(letter).second)
            letters[type] = letter;
    };
    // Initials go first, so that a second choice never displaces one.
    for (size_t type = 0; type < names.size(); ++type)
        claim(type, capitalOf(names[type][0]));
    for (size_t type = 0; type < names.size(); ++type) {
        for (const char character : names[type] + "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
            claim(type, capitalOf(character));
        claim(type, "N" + std::to_string(type));
    }
    return letters;
}

std::vector<std::string> uniqueLetters(std::vector<std::string> names, int first) {
    std::swap(names[0], names[first]);
    std::vector<std::string> letters = uniqueLetters(names);
    std::swap(letters[0], letters[first]);
    return letters;
}

std::string pluralOf(const std::string& noun) {
    if (noun.size() > 1 && noun.ends_with('y') &&
        std::string_view("aeiou").find(noun[noun.size() - 2]) == std::string::npos)
        return noun.substr(0, noun.size() - 1) + "ies";
    return noun.ends_with('s') ? noun : noun + 's';
}

Archive toArchive(const Schema& schema) {
    std::vector<std::string> typeWords;
    std::vector<std::string> relationNames;
    std::vector<int> typeNumbers;
    std::vector<int64_t> relationNumbers;
    for (const NodeType& type : schema.types) {
        typeWords.insert(typeWords.end(), {type.name, type.letter, type.noun, type.plural});
        typeNumbers.insert(typeNumbers.end(), {type.colour, type.count, type.featureWidth});
    }
    for (const Relation& relation : schema.relations) {
        relationNames.push_back(relation.name);
        relationNumbers.insert(relationNumbers.end(),
                               {relation.source, relation.target, relation.links, relation.isDerived});
    }
    Archive archive;
    archive.putLists("type_words", typeWords);
    archive.put("type_numbers", typeNumbers);
    archive.putLists("relation_names", relationNames);
    archive.put("relation_numbers", relationNumbers);
    archive.putValue("target", schema.target);
    return archive;
}

Schema schemaFromArchive(const Archive& archive) {
    const auto words = archive.lists<std::string>("type_words");
    const auto numbers = archive.get<int>("type_numbers");
    const auto names = archive.lists<std::string>("relation_names");
    const auto ends = archive.get<int64_t>("relation_numbers");
    Archive::require(words.size() * 3 == numbers.size() * 4 && ends.size() == names.size() * 4, "schema");

    Schema schema;
    for (size_t i = 0; i < words.size() / 4; ++i)
        schema.types.push_back({words[4 * i], words[4 * i + 1], words[4 * i + 2], words[4 * i + 3], numbers[3 * i],
                                numbers[3 * i + 1], numbers[3 * i + 2]});
    const auto typeNumber = [&](int64_t number) {
        Archive::require(number >= 0 && number < std::ssize(schema.types), "schema");
        return static_cast<int>(number);
    };
    for (size_t i = 0; i < names.size(); ++i)
        schema.relations.push_back(
            {names[i], typeNumber(ends[4 * i]), typeNumber(ends[4 * i + 1]), ends[4 * i + 2], ends[4 * i + 3] != 0});
    schema.target = typeNumber(archive.value<int>("target"));
    return schema;
}

} // namespace mps
