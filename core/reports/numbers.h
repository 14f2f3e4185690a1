#pragma once

#include "core/evaluation/metrics.h"

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <string>

namespace mps {

/// Translates the words of tables and titles.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// In UTC.
QString formatTime(std::optional<double> time);

// In the user's locale.
QString formatShare(double share);
QString formatCount(qint64 count);
/// As in “20–24 June 2013”, in UTC.
QString formatDays(double first, double last);
QString formatReal(double value, int decimals);
/// Of any size, to four significant digits or as a whole number.
QString formatQuantity(double value);
/// Rounded outwards.
QString formatInterval(const Interval& interval, int decimals);
// With the interval in brackets.
QString formatPrimary(const MeasuredScores& scores, int decimals = 3);
QString formatSecondary(const MeasuredScores& scores, int decimals = 3);
/// The primary score for a headline: the same, or on few rows the interval alone.
QString formatHeadline(const MeasuredScores& scores);

} // namespace mps
