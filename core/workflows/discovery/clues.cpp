#include "core/workflows/discovery/clues.h"

#include "core/features/common_words.h"
#include "core/features/hazards.h"
#include "core/features/pipeline.h"

#include <numbers>

namespace mps {
namespace {

/// A row of ones for each post, in the columns that `add(first message, mark)` marks.
template <typename Add>
SparseMatrix marksOf(const Posts& posts, const Add& add) {
    SparseRows rows;
    int width = 0;
    for (const std::vector<int>& copies : posts.messages) {
        add(copies.front(), [&](int column) {
            rows.add(column, 1);
            width = std::max(width, column + 1);
        });
        rows.endRow();
    }
    SparseMatrix marks = rows.finish(width);
    marks.coeffs() = 1;
    return marks;
}

void addWordClues(EventSpace& space, const Corpus& corpus) {
    static const NameIndex personalWords(
        {"i", "me", "my", "i'm", "im", "u", "you", "lol", "haha", "yo", "mi", "je", "eu"});
    const std::vector<std::string>& spellings = corpus.spellings.names();
    std::vector<int> columns;
    std::vector<int> hazards;
    std::vector<bool> areNames;
    for (const std::string& word : spellings) {
        columns.push_back(space.data->pipeline->vocabulary.words.find(word));
        hazards.push_back(hazardNamedBy(word).value_or(-1));
        areNames.push_back(isNameLike(word));
    }
    Posts& posts = space.graph.posts;
    const auto byWord = [&](const auto& columnOf) {
        return marksOf(posts, [&](int message, const auto& mark) {
            for (const Word word : corpus.words[message])
                if (const int column = columnOf(word.number); column >= 0)
                    mark(column);
        });
    };
    posts.clues.words = byWord([&](int word) { return columns[word]; });
    posts.clues.names = byWord([&](int word) { return areNames[word] ? columns[word] : -1; });
    posts.clues.hazards = byWord([&](int word) { return hazards[word] < 0 ? -1 : allHazards()[hazards[word]].family; });
    space.hazards = byWord([&](int word) { return hazards[word]; });
    const SparseMatrix personal = byWord([&](int word) { return personalWords.contains(spellings[word]) ? 0 : -1; });
    posts.clues.arePersonal = personal * Eigen::VectorXf::Ones(personal.cols());

    for (int post = 0; post < posts.size(); ++post) {
        const std::span<const Word> words = corpus.words[posts.messages[post].front()];
        for (size_t next = 1; next < words.size(); ++next)
            if (const int hazard = hazards[words[next - 1].number];
                hazard >= 0 && allHazards()[hazard].family == Hazard::familyOfStorms && words[next].isCapitalised &&
                areNames[words[next].number] && hazards[words[next].number] < 0)
                space.stormNames[post] = spellings[words[next].number];
    }
}

void addPlaceClues(EventSpace& space) {
    Posts& posts = space.graph.posts;
    const auto byPlace = [&](const auto& keyOf) {
        NameIndex keys;
        return marksOf(posts, [&](int message, const auto& mark) {
            for (const Mention& mention : space.places.mentionsIn(message))
                if (const std::string key =
                        mention.place < 0 ? "" : keyOf(space.places.gazetteer->places()[mention.place], keys);
                    !key.empty())
                    mark(keys.add(key));
        });
    };
    posts.clues.places = byPlace([](const Place& place, const NameIndex&) { return place.name + place.country; });
    posts.clues.countries = byPlace([](const Place& place, const NameIndex&) { return place.country; });
    posts.clues.spots = byPlace([&](const Place& place, const NameIndex& keys) -> std::string {
        if (place.kind == Place::Kind::Country || place.kind == Place::Kind::Area)
            return {};
        std::string cell = formatted("{} {}", std::floor(place.at.latitude / 2), std::floor(place.at.longitude / 2));
        const Eigen::Array2f angles =
            Eigen::Array2d(place.at.latitude, place.at.longitude).cast<float>() * std::numbers::pi_v<float> / 180;
        if (!keys.contains(cell))
            posts.clues.spotsOnGlobe.emplace_back(std::cos(angles[0]) * std::cos(angles[1]),
                                                  std::cos(angles[0]) * std::sin(angles[1]), std::sin(angles[0]));
        return cell;
    });
}

} // namespace

void addClues(EventSpace& space, const Corpus& corpus) {
    addWordClues(space, corpus);
    addPlaceClues(space);
    for (const std::vector<int>& copies : space.graph.posts.messages)
        space.graph.posts.clues.authors.push_back(
            space.data->settings.users ? space.data->splitHints.authors[copies.front()] : -1);
}

} // namespace mps
