#pragma once

#include <QString>

#include <optional>
#include <string>

namespace mps {

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// In UTC.
QString formatTime(std::optional<double> time);

// In the user's locale.
QString formatShare(double share);
QString formatCount(qint64 count);
QString formatReal(double value, int decimals);

} // namespace mps
