#pragma once

#include "core/lts/links/pair_walks.h"
#include "core/lts/scalar/scalar_problem.h"

namespace mps {

/// What one state of a graph says of pairs of its nodes. It is for one thread.
class PairReader {
public:
    /// `graph` is that of `links`, perhaps without some. Another reader lends the features of the nodes, which do not
    /// depend on the links.
    PairReader(const LinkGraph& links, Graph graph, Job job, const PairReader* other = nullptr);

    /// The path's normalised walks from source to target on three scales. Where the targets have features, also the
    /// cosine between the target's and those that the path carries to the source.
    DenseMatrix featuresOf(const MetaPath& path, std::span<const NodePair> pairs);
    /// For each end, by each of its main relations: how many links it has, and how many its neighbours have.
    DenseMatrix contextOf(std::span<const NodePair> pairs);
    /// As in Reading.
    std::array<float, 8> signatureOf(const MetaPath& path);
    /// For each source node, of length 1: the mean features of the targets that the path reaches. Targets without any
    /// stand for the leading singular vectors of their links.
    DenseMatrix carriedFeatures(const MetaPath& path);

    std::vector<const Hop*> hopsOf(const MetaPath& path);
    [[nodiscard]] const Graph& graph() const { return graph_; }

private:
    const DenseMatrix& targetFeatures();
    DenseMatrix carried(const MetaPath& path, DenseMatrix values);
    DenseMatrix profilesOf(int type);

    const LinkGraph& links_;
    Graph graph_;
    Job job_;
    std::map<int, Hop> hops_;
    std::shared_ptr<DenseMatrix> targetFeatures_;
};

/// Pairs that are each read in one of several states of the graph.
class PairExamples : public Examples {
public:
    struct Group {
        std::shared_ptr<PairReader> reader;
        std::vector<NodePair> pairs;
    };

    PairExamples() = default;
    explicit PairExamples(Group group) : groups{std::move(group)} {}

    DenseMatrix context() override;
    DenseMatrix featuresOf(const MetaPath& path) override;

    std::vector<Group> groups;

private:
    DenseMatrix stacked(const std::function<DenseMatrix(Group&)>& read);
};

} // namespace mps
