#pragma once

#include "core/base/job.h"

#include <QXmlStreamReader>

namespace mps {

/// Calls `visit` at each start tag, end tag and piece of text. Throws InputError, with the line, for XML that is
/// malformed or nested past the limit.
void walkXml(QXmlStreamReader& xml, const std::string& fileName, const Job& job, const std::function<void()>& visit);

/// By its local name; empty where there is none.
std::string attributeOf(const QXmlStreamReader& xml, QStringView name);

} // namespace mps
