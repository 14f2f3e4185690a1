#include "core/features/places/mentions.h"

#include <cmath>
#include <unordered_map>

namespace mps {
namespace {

// In powers of ten of population. They were chosen on half the crises of one corpus.
constexpr float worthOfCountry = 1.6F;
constexpr float worthOfNearness = 1.4F;
constexpr float worthOfPreposition = 0.9F;
constexpr float leadOfSurePlace = 0.35F;
constexpr float mostShareWithTitle = 0.1F;
constexpr double peopleOfKnownCity = 300'000;
constexpr double nearKilometres = 250;
constexpr size_t anchorsAtMost = 60;

/// The places that a group's messages name beyond doubt.
class Surroundings {
public:
    void add(const Place& place, uint64_t name) {
        auto& [own, count] = byName_[name];
        own = &place;
        ++count;
    }

    void finish() {
        for (const auto& [name, entry] : byName_)
            anchors_.push_back({name, entry.first, std::sqrt(static_cast<double>(entry.second))});
        std::ranges::stable_sort(anchors_, std::greater<>(), &Anchor::weight);
        anchors_.resize(std::min(anchors_.size(), anchorsAtMost));
    }

    /// A name does not vouch for itself.
    [[nodiscard]] float supportFor(const Place& place, uint64_t name) const {
        double total = 1;
        double inCountry = 0;
        double near = 0;
        for (const Anchor& anchor : anchors_) {
            if (anchor.name == name)
                continue;
            total += anchor.weight;
            inCountry += !place.country.empty() && anchor.place->country == place.country ? anchor.weight : 0;
            near += anchor.weight * std::exp(-kilometresBetween(anchor.place->at, place.at) / nearKilometres);
        }
        const auto saturated = [&](double weight) {
            return static_cast<float>(std::sqrt(std::min(1.0, 2.5 * weight / total)));
        };
        return worthOfCountry * saturated(inCountry) + worthOfNearness * saturated(near);
    }

    /// Whether they name many places, and none in this one's country.
    [[nodiscard]] bool areAllAbroadOf(const Place& place, uint64_t name) const {
        constexpr double weightOfMany = 6;
        double total = 0;
        for (const Anchor& anchor : anchors_) {
            if (anchor.name != name && anchor.place->country == place.country)
                return false;
            total += anchor.name == name ? 0 : anchor.weight;
        }
        return total > weightOfMany;
    }

private:
    struct Anchor {
        uint64_t name = 0;
        const Place* place = nullptr;
        double weight = 0;
    };

    std::map<uint64_t, std::pair<const Place*, int>> byName_;
    std::vector<Anchor> anchors_;
};

struct Choice {
    int place = -1;
    float score = 0;
    bool isSure = false;
};

/// Whether a pin on the first will do for the second too.
bool liesIn(const Place& place, const Place& other) {
    const double distance = kilometresBetween(place.at, other.at);
    return distance < 50 || (place.country == other.country && (other.kind == Place::Kind::Country ||
                                                                (other.kind == Place::Kind::Region && distance < 200)));
}

Choice chooseAmong(const Gazetteer& gazetteer, const PlaceName& name,
                   const std::function<float(const Place&)>& support) {
    std::vector<std::pair<float, int>> scores;
    for (const Gazetteer::Entry& entry : name.candidates)
        scores.emplace_back(prominenceOf(gazetteer, entry) + support(gazetteer.places()[entry.place]), entry.place);
    std::ranges::sort(scores, std::greater<>());
    const Place& best = gazetteer.places()[scores.front().second];
    Choice choice{scores.front().second, scores.front().first, true};
    for (const auto& [score, number] : scores | std::views::drop(1)) {
        const Place& rival = gazetteer.places()[number];
        // A region is often named after its chief town, whose pin is right for both.
        if (best.kind == Place::Kind::Region && choice.place == scores.front().second &&
            rival.kind == Place::Kind::Town && score > choice.score - 1.2F && liesIn(rival, best))
            choice.place = number;
        else if (score > choice.score - leadOfSurePlace && !liesIn(best, rival) && !liesIn(rival, best))
            choice.isSure = false;
    }
    return choice;
}

using NameInGroup = std::pair<int, uint64_t>;

/// The share of each name's uses that have this cue, drawn towards a tenth where they are few.
std::unordered_map<uint64_t, float> sharesWith(bool PlaceName::* cue, const std::vector<PlaceName>& names) {
    std::unordered_map<uint64_t, std::pair<float, float>> counts;
    for (const PlaceName& name : names) {
        counts[name.hash.value].first += name.*cue ? 1 : 0;
        ++counts[name.hash.value].second;
    }
    std::unordered_map<uint64_t, float> shares;
    for (const auto& [name, count] : counts)
        shares[name] = (count.first + 0.2F) / (count.second + 2);
    return shares;
}

} // namespace

std::optional<int> evidentPlace(const Gazetteer& gazetteer, const PlaceName& name) {
    if (name.candidates.empty())
        return std::nullopt;
    const Gazetteer::Entry best =
        std::ranges::max(name.candidates, {}, [&](const auto& entry) { return prominenceOf(gazetteer, entry); });
    const float score = prominenceOf(gazetteer, best) + (name.followsPreposition ? worthOfPreposition : 0);
    return score > name.demand + 0.5F ? std::optional(best.place) : std::nullopt;
}

std::vector<Mention> settleMentions(const Gazetteer& gazetteer, const std::vector<PlaceName>& names,
                                    const std::vector<int>& groupOfRow, const Job& job) {
    constexpr int everywhere = -1;
    const auto groupOf = [&](const PlaceName& name) {
        return groupOfRow.empty() ? everywhere : std::max(groupOfRow[name.row], everywhere);
    };
    const std::unordered_map<uint64_t, float> shares = sharesWith(&PlaceName::followsPreposition, names);
    const std::unordered_map<uint64_t, float> titled = sharesWith(&PlaceName::followsTitle, names);
    std::vector<Mention> mentions;
    for (const PlaceName& name : names)
        if (const std::optional<int> place = evidentPlace(gazetteer, name))
            mentions.push_back({name, *place});

    for (int round = 0; round < 2; ++round) {
        std::map<int, Surroundings> around;
        for (const auto& [name, place] : mentions)
            for (const int group : {groupOf(name), everywhere - 1})
                if (place >= 0)
                    around[group].add(gazetteer.places()[place], name.hash.value);
        for (Surroundings& own : around | std::views::values)
            own.finish();
        mentions.clear();
        std::map<NameInGroup, Choice> choices;
        for (const PlaceName& name : names) {
            job.throwIfStopped();
            // Where many write “Hurricane Sandy”, Sandy alone is no town either.
            if (titled.at(name.hash.value) > mostShareWithTitle &&
                shares.at(name.hash.value) < titled.at(name.hash.value))
                continue;
            if (name.candidates.empty()) {
                mentions.push_back({name});
                continue;
            }
            const auto [entry, isNew] = choices.try_emplace({groupOf(name), name.hash.value});
            Choice& choice = entry->second;
            if (isNew)
                choice = chooseAmong(gazetteer, name, [&](const Place& place) {
                    return std::max(around[groupOf(name)].supportFor(place, name.hash.value),
                                    0.6F * around[everywhere - 1].supportFor(place, name.hash.value));
                });
            // A village that the gazetteer lacks may have the name of a town on the other side of the world.
            if (const Place& best = gazetteer.places()[choice.place];
                isNew && best.kind == Place::Kind::Town && best.population < peopleOfKnownCity &&
                around[groupOf(name)].areAllAbroadOf(best, name.hash.value))
                choice.isSure = false;
            // A name that is often used, and never after a preposition, is more likely a person's.
            const float cue = std::max(name.followsPreposition ? 1.0F : -1.0F,
                                       std::clamp(8 * shares.at(name.hash.value) - 1, -1.0F, 1.0F));
            if (choice.score + worthOfPreposition * cue > name.demand)
                mentions.push_back({name, choice.isSure ? choice.place : -1});
        }
    }
    return mentions;
}

} // namespace mps
