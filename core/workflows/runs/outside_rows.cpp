#include "core/workflows/runs/outside_rows.h"

#include "core/base/parallel.h"

namespace mps {
namespace {

/// A copy of a row in the graph would hand that row its own label.
std::vector<int> votingRows(const PreparedData& data, const std::vector<int>& training) {
    const std::vector<int>& groups = data.sourceHints().copyGroups;
    std::vector<bool> isInGraph(groups.size());
    for (const int row : data.sampledRows)
        if (groups[row] >= 0)
            isInGraph[groups[row]] = true;
    std::vector<int> rows;
    std::ranges::set_difference(training, data.sampledRows, std::back_inserter(rows));
    std::erase_if(rows, [&](int row) { return groups[row] >= 0 && isInGraph[groups[row]]; });
    return rows;
}

/// Rows by classes, and a last column of ones.
SparseMatrix classesOfRows(const Labels& labels, std::span<const int> rows) {
    const auto classCount = static_cast<int>(labels.classes.size());
    SparseRows marks;
    for (const int row : rows) {
        for (const int label : labels.ofNode[row])
            marks.add(label, 1);
        marks.add(classCount, 1);
        marks.endRow();
    }
    return marks.finish(classCount + 1);
}

} // namespace

OutsideRows::OutsideRows(const PreparedData& data, const std::vector<int>& training, const Job& job)
    : schema_(data.schema) {
    constexpr size_t rowsAtOnce = 250'000;
    if (data.sampledRows.empty())
        return;
    const Pipeline& pipeline = *data.pipeline;
    const std::vector<int> rows = votingRows(data, training);
    std::vector<int> types;
    for (int type = 0; type < std::ssize(schema_.types); ++type) {
        if (type == schema_.target)
            continue;
        types.push_back(type);
        ofType_[type] = {NameIndex(data.graph->nodeNames(type)),
                         SparseMatrix(schema_.types[type].count, std::ssize(data.source->labels.classes) + 1)};
    }
    const Job quiet{{}, job.stop};
    for (size_t first = 0; first < rows.size(); first += rowsAtOnce) {
        job.report(Text::tr("Counting the labels outside the graph"),
                   static_cast<double>(first) / static_cast<double>(rows.size()));
        const std::span part = std::span(rows).subspan(first, std::min(rowsAtOnce, rows.size() - first));
        const Messages messages = data.source->messages.select({part.begin(), part.end()});
        const Corpus corpus = tokenize(messages, quiet);
        const SparseMatrix classes = classesOfRows(data.source->labels, part);
        forEachInParallel(std::ssize(types), quiet, {}, [&](size_t place) {
            NamedLinks& sum = ofType_.at(types[place]);
            const NamedLinks own = pipeline.linksTo(schema_.types[types[place]].letter.at(0), messages, corpus, quiet);
            std::vector<int> columns;
            std::ranges::transform(own.nodes.names(), std::back_inserter(columns),
                                   [&](const std::string& name) { return sum.nodes.add(name); });
            sum.links.conservativeResize(sum.nodes.size(), classes.cols());
            const SparseMatrix toRows = withColumnsMoved(own.links, columns, sum.nodes.size()).transpose();
            sum.links += SparseMatrix(toRows * classes);
        });
    }
}

OutsideLabels OutsideRows::labels() const {
    OutsideLabels labels;
    for (int number = 0; number < std::ssize(schema_.relations); ++number)
        if (const Relation& relation = schema_.relations[number];
            relation.target == schema_.target && ofType_.contains(relation.source))
            labels[number] = ofType_.at(relation.source).links.topRows(schema_.types[relation.source].count);
    return labels;
}

NamedLinks OutsideRows::furtherNodes(int type) const {
    if (!ofType_.contains(type))
        return {};
    const auto& [nodes, votes] = ofType_.at(type);
    const int known = schema_.types[type].count;
    return {NameIndex({nodes.names().begin() + known, nodes.names().end()}), votes.bottomRows(nodes.size() - known)};
}

} // namespace mps
