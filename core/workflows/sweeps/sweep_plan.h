#pragma once

#include "core/settings/run_settings.h"

#include <QStringList>

namespace mps {

/// Not a setting: how many of the best paths of the same run without it are excluded.
constexpr const char* removeTop = "remove-top";

struct SweepAxis {
    QString setting;
    QStringList values;

    /// From NAME=A,B,C. Throws InputError for an unknown setting or a value that it does not take.
    static SweepAxis parse(const QString& text);
    [[nodiscard]] QString title() const;
};

/// Every combination of the axes' values, each with every seed. A task is one of those runs.
struct SweepPlan {
    RunSettings base;
    std::vector<SweepAxis> axes;
    std::vector<int> seeds;

    [[nodiscard]] int combinationCount() const;
    [[nodiscard]] int taskCount() const { return combinationCount() * static_cast<int>(seeds.size()); }
    /// All combinations get one seed before any gets the next, so that a sweep says something early.
    [[nodiscard]] int combinationOf(int task) const { return task % combinationCount(); }
    /// The place of its value on each axis.
    [[nodiscard]] std::vector<int> placesOf(int combination) const;
    [[nodiscard]] QString describe(int combination) const;
    [[nodiscard]] QString title() const;

    [[nodiscard]] RunSettings settingsOf(int task) const;
    /// How many paths the task removes, and the task whose ranking says which.
    [[nodiscard]] std::pair<int, int> removalOf(int task) const;

    /// Throws InputError for a plan that is too large or contradicts itself.
    void check() const;
    [[nodiscard]] std::string toJson() const;
    static SweepPlan fromJson(const std::string& json);
};

/// "5" is the seeds 1 to 5, and "3,7" or "7," those seeds.
std::vector<int> parseSeeds(const QString& text);

/// A ready-made set of axes.
struct Study {
    QString name;
    QString title;
    QStringList axes;
};

const std::vector<Study>& allStudies();

} // namespace mps
