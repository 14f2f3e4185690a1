#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/graph/meta_graph.h"

#include <algorithm>

namespace mps {
namespace {

constexpr size_t longestName = 400;
constexpr int mostSteps = 24;

class Parser {
public:
    Parser(const Schema& schema, const std::string& name) : schema_(schema), name_(name), text_(inLowerCase(name)) {}

    MetaGraph parse() {
        const std::string& own = schema_.types[schema_.target].letter;
        if (name_.size() > longestName)
            fail(longestName, Text::tr("it is too long"));
        int type = readType();
        if (type != schema_.target)
            fail(0, Text::tr("it must start at the target type, {0}").with(own));
        MetaGraph stages;
        while (place_ < text_.size()) {
            std::vector<Branch> branches = take('(') ? readBranches() : std::vector<Branch>(1);
            if (branches.size() == 1)
                readVia(branches.front());
            const size_t end = place_;
            const int next = readType();
            Stage& stage = stages.emplace_back();
            for (Branch& branch : branches) {
                branch.back().type = next;
                branch.back().place = end;
                stage.push_back(relationsOf(type, branch));
            }
            keepEqualBranchesTogether(stage);
            type = next;
        }
        if (stages.empty() || type != schema_.target)
            fail(place_, Text::tr("it must lead back to the target type, {0}").with(own));
        return stages;
    }

private:
    struct Hop {
        std::optional<std::string> via;
        int type = 0;
        size_t place = 0;
    };
    using Branch = std::vector<Hop>;

    [[noreturn]] void fail(size_t place, const std::string& cause) const {
        throw InputError(
            Text::tr("The meta-graph {0} has a mistake at the ▸, character {1}: {2}.")
                .with(quotedExcerpt(name_.substr(0, place) + "▸" + name_.substr(place), 120), place + 1, cause));
    }

    [[nodiscard]] bool isAt(char sign) const { return place_ < text_.size() && text_[place_] == sign; }

    bool take(char sign) {
        const bool isThere = isAt(sign);
        place_ += isThere ? 1 : 0;
        return isThere;
    }

    int readType() {
        int found = -1;
        std::vector<std::string> letters;
        for (const NodeType& type : schema_.types) {
            if (text_.substr(place_).starts_with(inLowerCase(type.letter)) &&
                (found < 0 || type.letter.size() > letters[found].size()))
                found = static_cast<int>(letters.size());
            letters.push_back(type.letter);
        }
        if (found < 0)
            fail(place_, Text::tr("a node type belongs here, one of {0}").with(join(letters, ", ")));
        if (++steps_ > mostSteps)
            fail(place_, Text::tr("it is too long"));
        place_ += letters[found].size();
        return found;
    }

    /// Starts a hop, with the name of its relation if one is given.
    void readVia(Branch& branch) {
        branch.emplace_back();
        if (!take('['))
            return;
        const size_t end = text_.find(']', place_);
        if (end == std::string::npos)
            fail(place_ - 1, Text::tr("this bracket is never closed"));
        branch.back().via = text_.substr(place_, end - place_);
        place_ = end + 1;
    }

    /// The last hop of each still lacks its type.
    std::vector<Branch> readBranches() {
        const size_t start = place_ - 1;
        std::vector<Branch> branches(1);
        for (readVia(branches.back()); !take(')'); readVia(branches.back())) {
            if (place_ == text_.size())
                fail(start, Text::tr("this bracket is never closed"));
            if (take('|')) {
                branches.emplace_back();
            } else {
                branches.back().back().place = place_;
                branches.back().back().type = readType();
            }
        }
        // Without a bar, each letter is a branch.
        if (const Branch letters = branches.front(); branches.size() == 1 && !letters.back().via) {
            branches.clear();
            for (size_t hop = 0; hop + 1 < letters.size(); ++hop)
                branches.push_back({letters[hop], {}});
        }
        if (branches.size() < 2)
            fail(start, Text::tr("brackets need two branches or more, such as (AD) or (PV|PT)"));
        return branches;
    }

    [[nodiscard]] MetaPath relationsOf(int type, const Branch& branch) const {
        MetaPath path;
        for (const Hop& hop : branch) {
            std::vector<std::string> names;
            std::vector<int> matches;
            for (int number = 0; number < std::ssize(schema_.relations); ++number) {
                const Relation& relation = schema_.relations[number];
                if (relation.source != type || relation.target != hop.type || relation.isDerived)
                    continue;
                names.push_back('[' + relation.name + ']');
                if (const std::string own = inLowerCase(relation.name); hop.via.value_or(own) == own)
                    matches.push_back(number);
            }
            const std::string& from = schema_.types[type].letter;
            const std::string& to = schema_.types[hop.type].letter;
            if (names.empty())
                fail(hop.place, Text::tr("no relation leads from {0} to {1}").with(from, to));
            if (matches.size() != 1)
                fail(hop.place,
                     Text::tr("name the relation from {0} to {1}, one of {2}").with(from, to, join(names, ", ")));
            path.push_back(matches.front());
            type = hop.type;
        }
        return path;
    }

    static void keepEqualBranchesTogether(Stage& stage) {
        const Stage typed = stage;
        std::ranges::stable_sort(stage, {}, [&](const MetaPath& branch) { return std::ranges::find(typed, branch); });
    }

    const Schema& schema_;
    std::string name_;
    std::string text_;
    size_t place_ = 0;
    int steps_ = 0;
};

MetaGraph withSortedBranches(MetaGraph metaGraph) {
    for (Stage& stage : metaGraph)
        std::ranges::sort(stage);
    return metaGraph;
}

} // namespace

MetaGraph parseMetaGraph(const Schema& schema, const std::string& name) {
    return Parser(schema, name).parse();
}

std::vector<MetaGraph> parseMetaGraphs(const Schema& schema, const std::string& list) {
    std::vector<MetaGraph> all;
    for (const std::string& name : splitPathNames(list))
        if (MetaGraph next = parseMetaGraph(schema, name);
            std::ranges::find(all, withSortedBranches(next), withSortedBranches) == all.end())
            all.push_back(std::move(next));
    return all;
}

} // namespace mps
