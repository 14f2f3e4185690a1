#include "core/lts/links/link_graph.h"

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/base/text.h"

#include <numeric>
#include <ranges>

namespace mps {
namespace {

constexpr size_t linksAtLeast = 30;
constexpr double validationLinksAtMost = 2000;
constexpr double testLinksAtMost = 5000;
/// Two relations that share this much of the links of each are one, but for flaws.
constexpr double shareOfRepeat = 0.9;

std::string nameWithEnds(const Schema& schema, const Relation& relation) {
    return formatted("{}[{}]{}", schema.types[relation.source].letter, relation.name,
                     schema.types[relation.target].letter);
}

SparseMatrix unionOf(const SparseMatrix& one, const SparseMatrix& other) {
    return one.binaryExpr(other, [](float first, float second) { return std::max(first, second); });
}

SparseMatrix patternOf(SparseMatrix links) {
    links.coeffs().setOnes();
    return links;
}

bool allButRepeats(const SparseMatrix& one, const SparseMatrix& other) {
    const SparseMatrix shared = one.cwiseProduct(other);
    return static_cast<double>(shared.nonZeros()) >=
           shareOfRepeat * static_cast<double>(std::max(one.nonZeros(), other.nonZeros()));
}

} // namespace

std::string relationName(const Schema& schema, int relation) {
    const Relation& own = schema.relations[relation];
    const auto namesakes = std::ranges::count(schema.relations, own.name, &Relation::name);
    return namesakes == 1 ? own.name : nameWithEnds(schema, own);
}

std::vector<std::string> relationNames(const Schema& schema) {
    std::vector<std::string> names;
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
        if (!schema.relations[relation].isDerived && !schema.relations[relation].name.starts_with("reverse "))
            names.push_back(relationName(schema, relation));
    return names;
}

int relationNamed(const Schema& schema, const std::string& name) {
    const auto byEnds = [&](std::string NodeType::* word) {
        return [&schema, word](const Relation& own) {
            return schema.types[own.source].*word + '-' + schema.types[own.target].*word;
        };
    };
    const std::array<std::function<std::string(const Relation&)>, 4> spellings{
        &Relation::name, [&](const Relation& own) { return nameWithEnds(schema, own); }, byEnds(&NodeType::letter),
        byEnds(&NodeType::name)};
    for (const auto& spell : spellings) {
        const auto isNamed = [&](const Relation& own) {
            return !own.isDerived && inLowerCase(spell(own)) == inLowerCase(name);
        };
        if (std::ranges::count_if(schema.relations, isNamed) == 1)
            return static_cast<int>(std::ranges::find_if(schema.relations, isNamed) - schema.relations.begin());
    }
    throw InputError((name.empty() ? Text::tr("Choose the relation whose links to predict: {1}.")
                                   : Text::tr("{0} is not the name of one relation. Choose one of: {1}."))
                         .with(quotedExcerpt(name), quotedExcerpt(join(relationNames(schema), ", "), 400)));
}

std::vector<int> predictableRelations(const Graph& graph) {
    std::vector<int> relations;
    for (int relation = 0; const Relation& own : graph.schema().relations) {
        if (const int reverse = graph.reverseOf(relation);
            !own.isDerived && own.links > 0 && (reverse < 0 || reverse >= relation))
            relations.push_back(relation);
        ++relation;
    }
    return relations;
}

LinkGraph::LinkGraph(const Graph& graph, int relation, bool isDirected) : plain_(graph.withoutRelations()) {
    const Relation& predicted = graph.schema().relations[relation];
    plain_.setTarget(predicted.source);
    std::vector numbers(graph.schema().relations.size(), -1);
    for (int number = 0; number < std::ssize(numbers); ++number) {
        const Relation& own = graph.schema().relations[number];
        const SparseMatrix& links = graph.adjacency(number);
        const bool losesDirection = !isDirected && own.source == own.target;
        if (const int reverse = losesDirection ? graph.reverseOf(number) : -1; reverse >= 0 && reverse < number)
            numbers[number] = numbers[reverse];
        else if (!own.isDerived)
            numbers[number] = plain_.addRelation(own.name, own.source, own.target,
                                                 losesDirection ? unionOf(links, links.transpose()) : links);
    }
    relation_ = numbers[relation];
    isSymmetric_ = plain_.reverseOf(relation_) == relation_;

    const SparseMatrix& links = plain_.adjacency(relation_);
    for (int source = 0; source < links.rows(); ++source)
        for (SparseMatrix::InnerIterator link(links, source); link; ++link)
            if (isSymmetric_ ? source < link.index() : predicted.source != predicted.target || source != link.index())
                links_.push_back({source, link.index()});

    const SparseMatrix backwards = links.transpose();
    for (int number = 0; const Relation& own : plain_.schema().relations) {
        if ((own.source == predicted.source && own.target == predicted.target &&
             allButRepeats(plain_.adjacency(number), links)) ||
            (own.source == predicted.target && own.target == predicted.source &&
             allButRepeats(plain_.adjacency(number), backwards)))
            repeats_.push_back(number);
        ++number;
    }
    whole_ = withAnyRelation(plain_);
}

Graph LinkGraph::withAnyRelation(Graph graph) const {
    const Relation predicted = plain_.schema().relations[relation_];
    SparseMatrix any = patternOf(graph.adjacency(relation_));
    bool hasOthers = false;
    for (int number = 0; const Relation& own : plain_.schema().relations) {
        if (own.source == predicted.source && own.target == predicted.target &&
            std::ranges::count(repeats_, number) == 0) {
            any = unionOf(any, patternOf(graph.adjacency(number)));
            hasOthers = true;
        }
        ++number;
    }
    if (hasOthers && predicted.source != predicted.target)
        graph.addRelation(anyRelation, predicted.target, predicted.source, any.transpose());
    if (hasOthers)
        graph.addRelation(anyRelation, predicted.source, predicted.target, any);
    return graph;
}

bool LinkGraph::hasLink(NodePair pair) const {
    const SparseMatrix& links = whole_.adjacency(relation_);
    return pair.source >= 0 &&
           std::binary_search(links.innerIndexPtr() + links.outerIndexPtr()[pair.source],
                              links.innerIndexPtr() + links.outerIndexPtr()[pair.source + 1], pair.target);
}

Graph LinkGraph::without(const std::vector<int>& links) const {
    std::vector<NodePair> hidden;
    std::ranges::transform(links, std::back_inserter(hidden), [&](int link) { return links_[link]; });
    std::ranges::sort(hidden);
    Graph graph = plain_;
    for (const int number : repeats_) {
        const Relation& own = plain_.schema().relations[number];
        SparseMatrix left = plain_.adjacency(number);
        left.prune([&](int from, int to, float) {
            const bool isHidden = own.source == sourceType() && std::ranges::binary_search(hidden, NodePair{from, to});
            const bool isReverse = own.target == sourceType() && std::ranges::binary_search(hidden, NodePair{to, from});
            return !isHidden && !isReverse;
        });
        graph.setAdjacency(number, std::move(left));
    }
    return withAnyRelation(std::move(graph));
}

Split LinkGraph::split(const SplitSettings& settings, uint64_t seed) const {
    const Schema& schema = whole_.schema();
    if (links_.size() < linksAtLeast)
        throw InputError(Text::tr("The relation {0} has {1} links, and predicting them needs at least {2}.")
                             .with(quotedExcerpt(schema.relations[relation_].name), links_.size(), linksAtLeast));
    if (settings.validationShare + settings.testShare > 0.9)
        throw InputError(Text::tr("The validation and test shares leave less than a tenth to train on. Lower one."));
    // A link and its reverse go to one part, as either would give the other away.
    const auto drawOf = [&](int link) {
        const auto [low, high] = std::minmax(links_[link].source, links_[link].target);
        const bool isWithinType = sourceType() == targetType();
        return Random::stream(Random::stream(seed, isWithinType ? low : links_[link].source).next(),
                              isWithinType ? high : links_[link].target)
            .next();
    };
    std::vector<std::pair<uint64_t, int>> order;
    order.reserve(links_.size());
    for (int link = 0; link < std::ssize(links_); ++link)
        order.emplace_back(drawOf(link), link);
    std::ranges::sort(order);

    const auto count = static_cast<double>(links_.size());
    const double tested = std::clamp(settings.testShare * count, 1.0, testLinksAtMost);
    const double validated = std::clamp(settings.validationShare * count, 1.0, validationLinksAtMost);
    Split split;
    std::vector<int>* part = &split.test;
    for (size_t place = 0; place < order.size(); ++place) {
        if (place > 0 && order[place].first != order[place - 1].first)
            part = static_cast<double>(split.test.size()) < tested            ? &split.test
                   : static_cast<double>(split.validation.size()) < validated ? &split.validation
                                                                              : &split.train;
        part->push_back(order[place].second);
    }
    for (std::vector<int>* own : {&split.train, &split.validation, &split.test})
        std::ranges::sort(*own);
    return split;
}

} // namespace mps
