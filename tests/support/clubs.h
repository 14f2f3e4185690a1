#pragma once

#include "core/base/random.h"
#include "core/workflows/open_data.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <format>

namespace mps {

/// Tables of people, clubs and towns. Person i is in club i mod 30, and knows four others of that club. Club c plays
/// sport c mod 3, which its features show. A person's income is 50 + 10 × the club's wealth + 5 × their own age, give
/// or take 1. Towns say nothing.
struct Clubs {
    static constexpr int clubCount = 30;
    enum class Label : uint8_t { Sport, Income, None };

    int people = 600;
    Label label = Label::Sport;

    static std::string sportOf(int person) { return std::array{"rowing", "chess", "judo"}[person % 3]; }
    static double ageOf(int person) { return Random::stream(1, person).normal(); }
    static double wealthOf(int club) { return Random::stream(2, club).normal(); }
    static double incomeOf(int person) {
        return 50 + 10 * wealthOf(person % clubCount) + 5 * ageOf(person) + Random::stream(3, person).normal();
    }
    /// From an id such as p17.
    static int numberOf(const std::string& id) { return std::stoi(id.substr(1)); }

    /// Those of fewer people are a part of those of more.
    [[nodiscard]] NamedContents files() const {
        std::string persons = label == Label::None ? "id,name,age\n" : "id,name,age,class\n";
        std::string clubs = "id,name,wealth,boats,boards,mats\n";
        std::string towns = "id,name\n";
        std::string links = "source,target,relation\n";
        for (int club = 0; club < clubCount; ++club) {
            clubs += std::format("c{0},Club {0},{1:.4f},{2:d},{3:d},{4:d}\n", club, wealthOf(club), club % 3 == 0,
                                 club % 3 == 1, club % 3 == 2);
            towns += std::format("t{0},Town {0}\n", club);
        }
        for (int person = 0; person < people; ++person) {
            Random random = Random::stream(4, person);
            persons += std::format("p{0},Person {0},{1:.4f}", person, ageOf(person));
            persons += label == Label::None    ? "\n"
                       : label == Label::Sport ? ',' + sportOf(person) + '\n'
                                               : std::format(",{:.3f}\n", incomeOf(person));
            links += std::format("p{0},c{1},joins\np{0},t{2},lives in\n", person, person % clubCount,
                                 random.below(clubCount));
            std::vector<int> earlier;
            for (int other = person % clubCount; other < person; other += clubCount)
                earlier.push_back(other);
            random.shuffle(earlier);
            earlier.resize(std::min<size_t>(earlier.size(), 4));
            for (const int other : earlier)
                links += std::format("p{},p{},knows\n", person, other);
        }
        return {{"person.csv", persons.c_str()},
                {"club.csv", clubs.c_str()},
                {"town.csv", towns.c_str()},
                {"links.csv", links.c_str()}};
    }

    /// Returns the path of an archive.
    [[nodiscard]] QString write(const Scratch& scratch, const QString& name) const {
        return scratch.write(name + ".zip", packed(files(), Packing::Zip));
    }

    [[nodiscard]] DatasetPointer open() const {
        const Scratch scratch;
        return openData({write(scratch, "clubs")}, {.targetType = "person"}, {});
    }
};

} // namespace mps
