#pragma once

#include <QRegularExpression>

#include <functional>

namespace mps {

/// Masks phone numbers and other long numbers, and rounds coordinates to a tenth of a degree.
QString withoutTellingNumbers(const QString& text);

/// Masks the numbers of houses, and the name of someone who is to be called. Numbers must have been masked before.
QString withoutAddresses(QString text);
/// To about 10 km.
double roundedDegrees(double degrees);

/// The text with each match of the pattern, and each stretch between two, rewritten.
QString rewritten(const QString& text, const QRegularExpression& pattern,
                  const std::function<QString(const QRegularExpressionMatch&)>& ofMatch,
                  const std::function<QString(const QString&)>& ofRest = std::identity());

} // namespace mps
