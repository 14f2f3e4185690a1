#include "core/workflows/links/pair_files.h"

#include "core/data/folding.h"
#include "core/evaluation/scalar_metrics.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/import/source_tables.h"
#include "core/lts/links/link_baselines.h"
#include "core/reports/numbers.h"

#include <set>

namespace mps {
namespace {

constexpr size_t predictedRelationsAtMost = 12;

std::optional<bool> readTruth(std::string_view cell) {
    const std::string word = fold(std::string(cell));
    if (std::set<std::string>{"1", "1.0", "true", "yes"}.contains(word))
        return true;
    if (std::set<std::string>{"0", "0.0", "-1", "false", "no"}.contains(word))
        return false;
    return std::nullopt;
}

/// Finds a type's nodes by their ids, or else by names and ids that are theirs alone in any letter case.
class NodeFinder {
public:
    NodeFinder(const Dataset& dataset, int type) {
        const std::vector<std::string>& names = dataset.graph->nodeNames(type);
        for (int node = 0; node < std::ssize(names); ++node) {
            ofId_.try_emplace(keyFor(dataset.idOfNode(type, node)), node);
            for (const std::string& name : {names[node], fold(names[node]), fold(dataset.idOfNode(type, node))})
                if (const auto entry = ofName_.try_emplace(name, node).first; entry->second != node)
                    entry->second = -1;
        }
    }

    int operator()(const std::string& id) const {
        const auto byId = ofId_.find(keyFor(id));
        const auto byName = ofName_.find(ofName_.contains(id) ? id : fold(id));
        return byId != ofId_.end() ? byId->second : byName != ofName_.end() && !id.empty() ? byName->second : -1;
    }

private:
    static std::string keyFor(const std::string& id) { return cleanIdentifier(id).empty() ? id : cleanIdentifier(id); }

    std::unordered_map<std::string, int> ofId_;
    std::unordered_map<std::string, int> ofName_;
};

} // namespace

GivenPairs GivenPairs::read(const Input& input, const Job& job) {
    std::vector<Note> notes;
    GivenPairs pairs;
    for (const SourceTable& source : readTables(input, {.format = noFormat}, notes, job)) {
        const Table& table = source.table;
        if (!table.skipped.empty())
            throw InputError(atLine(table.file, table.skipped.front().line, table.skipped.front().reason.shown()));
        Roles roles = linkEndsOf(source, {});
        if (table.header.size() < 2 || roles.contains(Role::Source) != roles.contains(Role::Target))
            throw InputError(Text::tr("{0} needs the columns source and target. Its header is {1}.")
                                 .with(table.file, quotedExcerpt(join(table.header, ", "))));
        roles.try_emplace(Role::Source, Cells{table.header[0]});
        roles.try_emplace(Role::Target, Cells{table.header[1]});
        const Columns columns(table.header, roles);
        const std::optional<size_t> truth =
            findColumn(table.header, findColumn(table.header, "linked") ? "linked" : "label");
        // Among ids, NA and null are ids too.
        const auto idOf = [&](const TableRow& row, Role role) {
            return std::string(row[columns.numbersOf(role).front()]);
        };
        for (const TableRow row : table.rows())
            pairs.rows.push_back({idOf(row, Role::Source), idOf(row, Role::Target), columns.value(row, Role::Relation),
                                  truth ? readTruth(row[*truth]) : std::nullopt});
    }
    if (pairs.rows.empty())
        throw InputError(Text::tr("{0} has a header but no rows.").with(input.name));
    return pairs;
}

std::vector<std::string> relationsToPredict(const Dataset& dataset, const std::string& named, const GivenPairs* pairs) {
    if (!named.empty() || !dataset.graph)
        return {named};
    const Graph& graph = *dataset.graph;
    std::vector<int> relations;
    NameIndex names;
    for (const GivenPairs::Row& row : pairs ? std::span(pairs->rows) : std::span<const GivenPairs::Row>())
        names.add(row.relation);
    for (const std::string& name : names.names()) {
        if (name.empty() && predictableRelations(graph).size() == 1)
            return {""};
        if (const int relation = relationNamed(graph.schema(), name);
            std::ranges::count(relations, relation) + std::ranges::count(relations, graph.reverseOf(relation)) == 0)
            relations.push_back(relation);
    }
    relations = pairs ? relations : predictableRelations(graph);
    if (relations.empty() || (!pairs && relations.size() > predictedRelationsAtMost))
        return {""};
    std::vector<std::string> all;
    std::ranges::transform(relations, std::back_inserter(all), std::bind_front(relationName, graph.schema()));
    return all;
}

void ScoredPairs::add(const LinkModel& model, const Job& job) {
    model.requireWhole();
    const Dataset& dataset = *model.data()->dataset;
    const Schema& schema = dataset.graph->schema();
    const LinkGraph& links = model.links();
    const NodeFinder findSource(dataset, links.sourceType());
    const NodeFinder findTarget(dataset, links.targetType());
    const int reverse = dataset.graph->reverseOf(model.relation());
    std::map<std::string, int> relations{{"", model.relation()}};
    std::vector<size_t> rows;
    std::vector<NodePair> pairs;
    int lacking = 0;
    for (size_t row = 0; row < pairs_.rows.size(); ++row) {
        GivenPairs::Row& given = pairs_.rows[row];
        if (!relations.contains(given.relation))
            relations[given.relation] = relationNamed(schema, given.relation);
        const int relation = relations[given.relation];
        if (relation != model.relation() && relation != reverse)
            continue;
        const NodePair forwards{findSource(given.source), findTarget(given.target)};
        const NodePair backwards{findSource(given.target), findTarget(given.source)};
        const auto isWhole = [](NodePair pair) { return pair.source >= 0 && pair.target >= 0; };
        pairs.push_back(relation != model.relation() || (!isWhole(forwards) && isWhole(backwards)) ? backwards
                                                                                                   : forwards);
        rows.push_back(row);
        lacking += isWhole(pairs.back()) ? 0 : 1;
        if (given.relation.empty())
            given.relation = relationName(schema, model.relation());
    }
    if (lacking > 0 && std::cmp_equal(lacking, pairs.size()))
        throw InputError(
            Text::tr("No pair names two nodes of the graph. The first has {0} and {1}, and the relation {2} leads from "
                     "{3} to {4}.")
                .with(quotedExcerpt(pairs_.rows[rows[0]].source), quotedExcerpt(pairs_.rows[rows[0]].target),
                      quotedExcerpt(relationName(schema, model.relation())),
                      schema.types[links.sourceType()].shownPlural(), schema.types[links.targetType()].shownPlural()));
    strange_ += lacking;
    for (size_t place = 0; const double score : model.scorer(job).score(pairs)) {
        const bool isKnown = links.hasLink(pairs[place]);
        known_ += isKnown ? 1 : 0;
        scores_[rows[place++]] = isKnown ? 1 : score;
    }
    check(model, rows, pairs, job);
}

void ScoredPairs::check(const LinkModel& model, const std::vector<size_t>& rows, const std::vector<NodePair>& pairs,
                        const Job& job) {
    std::vector<NodePair> judged;
    std::array<std::vector<double>, 2> scores;
    std::array<std::vector<bool>, 2> truths;
    for (size_t place = 0; place < rows.size(); ++place) {
        const std::optional<bool> isLink = pairs_.rows[rows[place]].isLink;
        for (size_t set = 0; isLink && set < (model.links().hasLink(pairs[place]) ? 1U : 2U); ++set) {
            scores[set].push_back(scores_[rows[place]]);
            truths[set].push_back(*isLink);
        }
        if (isLink)
            judged.push_back(pairs[place]);
    }
    if (std::ranges::count(truths[0], true) == 0 || std::ranges::count(truths[0], false) == 0)
        return;
    const LinkBaselines baselines(model.links(), model.graph(), judged);
    checks_.push_back({relationName(model.data()->schema, model.relation()), static_cast<int>(judged.size()),
                       rocAuc(scores[0], truths[0]), rocAuc(baselines.commonNeighbours(job), truths[0]),
                       rocAuc(baselines.summedWalks(job), truths[0]), static_cast<int>(scores[1].size()),
                       std::ranges::count(truths[1], true) > 0 ? rocAuc(scores[1], truths[1]) : NAN});
}

LongTable ScoredPairs::table() const {
    return {
        {"source", "target", "relation", "score"}, scores_.size(), [this](size_t row, qsizetype column) -> QJsonValue {
            const GivenPairs::Row& own = pairs_.rows[row];
            if (column < 3)
                return toQt(column == 0 ? own.source : column == 1 ? own.target : own.relation);
            return std::isnan(scores_[row]) ? QJsonValue() : scores_[row];
        }};
}

std::vector<std::string> ScoredPairs::notes() const {
    std::vector<std::string> notes;
    if (known_ > 0)
        notes.push_back(Text::tr("Pairs that the graph links already, and that therefore score 1: {0}.").with(known_));
    if (strange_ > 0)
        notes.push_back(Text::tr("Pairs with a node that the graph lacks, which is scored as one without links: {0}.")
                            .with(strange_));
    if (const auto others = std::ranges::count_if(scores_, [](double score) { return std::isnan(score); }); others > 0)
        notes.push_back(Text::tr("Pairs of other relations, which have no score: {0}.").with(others));
    return notes;
}

QJsonObject ScoredPairs::toJson() const {
    QJsonArray relations;
    double sum = 0;
    for (const Check& own : checks_) {
        relations.append(QJsonObject{{"relation", toQt(own.relation)},
                                     {"pairs", own.pairs},
                                     {"roc_auc", own.ofAll},
                                     {"common_neighbours", own.commonNeighbours},
                                     {"summed_walks", own.summedWalks},
                                     {"new_pairs", own.newPairs},
                                     {"roc_auc_of_new_pairs", own.ofNew}});
        sum += own.ofAll;
    }
    return checks_.empty()
               ? QJsonObject()
               : QJsonObject{{"relations", relations}, {"mean_roc_auc", sum / static_cast<double>(checks_.size())}};
}

} // namespace mps
