#pragma once

#include "core/base/archive.h"
#include "core/base/random.h"
#include "core/lts/epoch_record.h"

#include <array>
#include <map>

namespace mps {

/// What the trials have shown of a path, or of a fork: two paths back to the target type that must meet in one node.
struct PathEvidence {
    int candidate = -1;     ///< Negative for one that is excluded or skipped.
    bool isDeadEnd = false; ///< It reaches nothing, repeats a shorter path, or is too dense. So would its extensions.
    double weight = 0;      ///< Σ γᵃᵍᵉ over its trials.
    double gain = 0;        ///< The mean of its trials' gains, with those weights.
    double alone = 0;       ///< The share of the loss that it removes alone.
    double accuracy = 0;
    std::array<float, 8> signature{}; ///< As in Reading.

    /// After this, the search takes it for untried.
    [[nodiscard]] bool isForgotten() const { return weight < leastRememberedWeight; }
};

/// The paths that the search has met, as a tree over the schema. Only those are held, however many there could be.
/// A path is a stage of one branch, and a fork one of two.
class PathTree {
public:
    struct Prospect {
        Stage branches;
        double promise = 0;
    };

    /// The schema may gain derived relations later.
    explicit PathTree(const Schema& schema);

    std::map<Stage, PathEvidence> nodes;

    /// An epoch has passed.
    void fade(double gamma);
    /// Those that the search remembers, with what they have shown lately.
    [[nodiscard]] std::vector<Prospect> remembered() const;
    /// The candidates that are untried or forgotten, and the paths of at most `hops` that extend a node by one.
    [[nodiscard]] std::vector<Prospect> untriedPaths(int hops) const;
    [[nodiscard]] std::vector<Prospect> untriedForks() const;
    /// Whether a path that was read like this leads where another does that is no longer.
    [[nodiscard]] bool repeatsShorter(const Stage& branches, const std::array<float, 8>& signature) const;
    /// Extends a path to a type by one of the shortest ways, if there is any.
    void leadOn(MetaPath& path, int type, Random& random) const;
    /// Every path of up to `hops` has the same chance.
    [[nodiscard]] MetaPath uniformPath(int hops, Random& random) const;

    [[nodiscard]] Archive toArchive() const;
    void restore(const Archive& archive);

private:
    [[nodiscard]] const PathEvidence* find(const MetaPath& path) const;
    [[nodiscard]] const std::vector<int>& stepsFrom(const MetaPath& path) const;
    [[nodiscard]] double meritOf(const Stage& branches, const PathEvidence& evidence) const;
    [[nodiscard]] double promiseOf(const MetaPath& path) const;
    [[nodiscard]] double chanceOf(const MetaPath& path) const;
    [[nodiscard]] std::vector<double> meritsOfSteps() const;

    const Schema& schema_;
    std::vector<std::vector<int>> steps_; ///< By type: the relations that leave it.
};

/// The hops of all branches.
size_t sizeOf(const Stage& branches);

} // namespace mps
