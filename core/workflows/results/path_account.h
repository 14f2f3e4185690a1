#pragma once

#include "core/inspection/graph_inspection.h"
#include "core/workflows/runs/run_store.h"

#include <QJsonObject>

namespace mps {

/// What one path is in a run's data, and what it says of the classes.
struct PathAccount {
    struct OfClass {
        std::string name;
        int rows = 0;
        double f1 = 0;
        int group = 0;        ///< Classes that are often taken for each other have the same.
        std::string takenFor; ///< The class that its rows get most often in error. Empty where none does.
    };

    /// `branches` is a path, or the two of a fork. The scores are the probe's, from that path alone.
    PathAccount(const LoadedRun& run, const Stage& branches, const Job& job);

    /// Which classes it tells apart, in a sentence or two.
    [[nodiscard]] std::string verdict() const;
    [[nodiscard]] QJsonObject toJson() const;

    PathDescription path;
    bool countsGuesses = false;
    double reach = 0;                   ///< As in PathProfile.
    std::vector<std::string> instances; ///< On messages, each is a sentence.
    std::vector<OfClass> classes;       ///< The best told first.

private:
    [[nodiscard]] std::string groupsTold() const;
};

} // namespace mps
