#include "core/inspection/health.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/data/graph/graph.h"

#include <algorithm>
#include <utility>

namespace mps {
namespace {

/// A class this small may have no validation row at all.
constexpr int tinyClassBelow = 10;

template <typename Test>
std::vector<int> rowsWhere(size_t count, const Test& test) {
    std::vector<int> rows;
    for (int row = 0; std::cmp_less(row, count); ++row)
        if (test(row))
            rows.push_back(row);
    return rows;
}

std::vector<int> namesakeGroups(const Graph& graph) {
    NameIndex names;
    std::vector<int> groups;
    for (const std::string& name : graph.nodeNames(graph.schema().target))
        groups.push_back(name.empty() ? -1 : names.add(name));
    return groups;
}

void addCopies(const Dataset& dataset, const std::vector<int>& groups, std::vector<Finding>& findings) {
    struct Group {
        int size = 0;
        const ClassSet* label = nullptr;
        bool conflicts = false;
    };
    std::vector<Group> ofNumber(groups.size());
    for (size_t row = 0; row < groups.size(); ++row) {
        if (groups[row] < 0)
            continue;
        Group& group = ofNumber[groups[row]];
        ++group.size;
        if (const ClassSet& label = dataset.labels.ofNode[row]; !label.empty()) {
            group.conflicts = group.conflicts || (group.label && *group.label != label);
            group.label = &label;
        }
    }
    const auto together = [&](const auto& test) {
        std::vector<int> rows =
            rowsWhere(groups.size(), [&](int row) { return groups[row] >= 0 && test(ofNumber[groups[row]]); });
        std::ranges::stable_sort(rows, {},
                                 [&](int row) { return std::pair(-ofNumber[groups[row]].size, groups[row]); });
        return rows;
    };
    findings.push_back(
        {Finding::Kind::Copies, dataset.graph ? Text::tr("Share a name") : Text::tr("Copies and reposts"),
         dataset.graph
             ? Text::tr("If these are one thing listed twice, they flatter the score.")
             : Text::tr(
                   "These start with the same words as another message. The default split keeps them on one side."),
         together([](const Group& group) { return group.size > 1; })});
    findings.push_back({Finding::Kind::ConflictingLabels, Text::tr("Conflicting labels"),
                        Text::tr("Copies of these have another label, so some may be wrong."),
                        together([](const Group& group) { return group.conflicts; })});
}

std::vector<int> targetsWithoutLinks(const Graph& graph) {
    const Schema& schema = graph.schema();
    return rowsWhere(schema.types[schema.target].count, [&](int node) {
        for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
            if (schema.relations[relation].source == schema.target &&
                graph.adjacency(relation).row(node).nonZeros() > 0)
                return false;
        return true;
    });
}

} // namespace

std::vector<Finding> checkHealth(const Dataset& dataset, const std::vector<int>& copyGroups) {
    using enum Finding::Kind;
    const Labels& labels = dataset.labels;
    const Messages& messages = dataset.messages;
    const size_t count = labels.ofNode.size();
    const std::vector<int> sizes = labels.classSizes();
    std::vector<Finding> findings;
    addCopies(dataset, dataset.graph ? namesakeGroups(*dataset.graph) : copyGroups, findings);
    findings.push_back(
        {TinyClasses, Text::tr("In tiny classes"),
         Text::tr("Their classes have fewer than {0} rows, so macro F1 will vary with the split.").with(tinyClassBelow),
         rowsWhere(count, [&](int row) {
             return std::ranges::any_of(labels.ofNode[row], [&](int label) { return sizes[label] < tinyClassBelow; });
         })});
    findings.push_back({NoLabel, Text::tr("No label"),
                        Text::tr("These join the graph, but are neither trained on nor scored."),
                        rowsWhere(count, [&](int row) { return labels.ofNode[row].empty(); })});
    if (dataset.graph) {
        findings.push_back({NoLinks, Text::tr("No links"), Text::tr("No path leads anywhere from these."),
                            targetsWithoutLinks(*dataset.graph)});
        return findings;
    }
    findings.push_back({NoTime, Text::tr("No time"), Text::tr("No path through time leads from these."),
                        rowsWhere(count, [&](int row) { return !messages.time(row); })});
    findings.push_back({NoAuthor, Text::tr("No author"), Text::tr("These link only to the users that they name."),
                        rowsWhere(count, [&](int row) { return messages.user(row).empty(); })});
    return findings;
}

} // namespace mps
