#include "core/figures/numbers.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

QLocale locale() {
    return InEnglish::isOn() ? QLocale(QLocale::English) : QLocale();
}

} // namespace

QString formatTime(std::optional<double> time) {
    return time ? QDateTime::fromSecsSinceEpoch(static_cast<qint64>(*time), QTimeZone::UTC).toString("yyyy-MM-dd HH:mm")
                : QString();
}

QString formatShare(double share) {
    // Neither “none” nor “all” is said of what is only nearly so.
    const double shown = share > 0 && share < 1 ? std::clamp(share, 0.001, 0.999) : share;
    return formatReal(100 * shown, shown > 0 && shown < 1 ? 1 : 0) + locale().percent();
}

QString formatCount(qint64 count) {
    return locale().toString(count);
}

QString formatReal(double value, int decimals) {
    // Not “-0.00”.
    return locale().toString(std::abs(value) * std::pow(10, decimals) < 0.5 ? 0 : value, 'f', decimals);
}

} // namespace mps
