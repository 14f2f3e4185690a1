#include "core/workflows/results/node_matching.h"

#include "core/base/name_index.h"
#include "core/data/keyed_rows.h"
#include "core/import/cell_values.h"

namespace mps {
namespace {

using NodeKeys = std::vector<std::string>;

/// Some nodes are renamed or corrected from one export to the next.
constexpr double shareBorneOut = 0.9;

/// The second node with a key is the second known one with it. An empty key matches nothing.
std::vector<int> matchedBy(const NodeKeys& known, const NodeKeys& given) {
    NameIndex keys;
    std::vector<std::vector<int>> nodesOfKey;
    for (int node = static_cast<int>(known.size()); node-- > 0;) {
        const int key = keys.add(known[node]);
        nodesOfKey.resize(keys.size());
        nodesOfKey[key].push_back(node);
    }
    std::vector matches(given.size(), -1);
    for (size_t node = 0; node < given.size(); ++node) {
        if (const int key = given[node].empty() ? NameIndex::absent : keys.find(given[node]);
            key >= 0 && !nodesOfKey[key].empty()) {
            matches[node] = nodesOfKey[key].back();
            nodesOfKey[key].pop_back();
        }
    }
    return matches;
}

bool isBorneOut(const std::vector<int>& matches, const NodeKeys& known, const NodeKeys& given) {
    double matched = 0;
    double agreeing = 0;
    for (size_t node = 0; node < matches.size(); ++node) {
        matched += matches[node] >= 0 ? 1 : 0;
        agreeing += matches[node] >= 0 && known[matches[node]] == given[node] ? 1 : 0;
    }
    return agreeing >= shareBorneOut * matched;
}

bool tellNodesApart(const NodeKeys& keys) {
    return NameIndex(keys).size() >= shareBorneOut * static_cast<double>(keys.size());
}

/// Rounded, as features that were brought to another scale differ in their last digits. Empty without any.
NodeKeys keysOfFeatures(const Features& features) {
    if (std::holds_alternative<std::monostate>(features))
        return {};
    const auto* dense = std::get_if<DenseMatrix>(&features);
    const SparseMatrix values = dense ? dense->sparseView() : std::get<SparseMatrix>(features);
    NodeKeys keys;
    for (int node = 0; node < values.rows(); ++node) {
        std::string key;
        for (SparseMatrix::InnerIterator entry(values, node); entry; ++entry)
            if (const double rounded = std::round(entry.value() * 997.0); rounded != 0)
                key += formatted("{}:{} ", entry.index(), rounded);
        keys.push_back(digestOf(key));
    }
    return keys;
}

NodeKeys cleanedIds(const NodeKeys& ids) {
    NodeKeys cleaned;
    for (const std::string& id : ids)
        cleaned.push_back(cleanIdentifier(id).empty() ? id : cleanIdentifier(id));
    return cleaned;
}

bool hasNames(const MatchedSide& side) {
    return side.names != side.ids && std::ranges::any_of(side.names, std::not_fn(&std::string::empty));
}

/// Of the kind that a program gives by counting.
bool areRunningNumbers(const NodeKeys& ids) {
    const std::optional<double> first = ids.empty() ? std::nullopt : readNumber(ids.front());
    return first && readNumber(ids.back()) == *first + static_cast<double>(ids.size() - 1);
}

} // namespace

NodeMatch matchNodes(const MatchedSide& known, const MatchedSide& given) {
    using enum NodeMatch::Basis;
    std::vector<int> byIds = matchedBy(cleanedIds(known.ids), cleanedIds(given.ids));
    const bool sharesIds = std::ranges::any_of(byIds, [](int node) { return node >= 0; });
    if (hasNames(known) && hasNames(given))
        return sharesIds && isBorneOut(byIds, known.names, given.names) ? NodeMatch{Ids, byIds}
               : sharesIds || areRunningNumbers(given.ids) ? NodeMatch{Names, matchedBy(known.names, given.names)}
                                                           : NodeMatch{Ids, byIds};
    if (sharesIds && !(areRunningNumbers(known.ids) && areRunningNumbers(given.ids)))
        return {Ids, byIds};
    // The names in a run's file may be all that it has kept.
    if (std::vector<int> byNames = matchedBy(known.names, given.names);
        !sharesIds && hasNames(given) && std::ranges::max(byNames) >= 0)
        return {Names, byNames};

    const NodeKeys knownKeys = keysOfFeatures(known.features);
    const NodeKeys givenKeys = keysOfFeatures(given.features);
    if (!knownKeys.empty() && !givenKeys.empty() && !(sharesIds && isBorneOut(byIds, knownKeys, givenKeys)) &&
        (sharesIds || !areRunningNumbers(known.ids) || known.names.front().empty()))
        return tellNodesApart(knownKeys) ? NodeMatch{Values, matchedBy(knownKeys, givenKeys)}
                                         : NodeMatch{Nothing, std::vector(given.ids.size(), -1)};
    // Nameless nodes are numbered on from those of the type before.
    if (knownKeys.empty() && std::ranges::all_of(given.names, &std::string::empty)) {
        for (int node = 0; node < std::ssize(byIds); ++node)
            byIds[node] = node < std::ssize(known.ids) ? node : -1;
        return {Order, byIds};
    }
    return {Ids, byIds};
}

} // namespace mps
