#pragma once

#include "core/evaluation/metrics.h"
#include "core/settings/task.h"

#include <QJsonObject>

namespace mps {

struct Measure {
    const char* name; ///< As scripts see it.
    QString title;    ///< As it stands inside a sentence.
    bool isInUnitsOfData = false;
};

/// The primary one, the secondary one, and then the further ones, as in MeasuredScores.
std::vector<Measure> measuresOf(Task task);

inline QString primaryTitle(Task task) {
    return measuresOf(task)[0].title;
}

inline QString secondaryTitle(Task task) {
    return measuresOf(task)[1].title;
}

/// By its place in that list.
double valueOf(const MeasuredScores& scores, size_t measure);
/// The first two have their intervals in brackets.
QString formatMeasure(const MeasuredScores& scores, Task task, size_t measure, int decimals = 3);
/// Each measure by its title, in one line.
QString formatMeasures(const MeasuredScores& scores, Task task, int decimals = 3);
QJsonObject toJson(const MeasuredScores& scores, Task task = Task::Classification);

} // namespace mps
