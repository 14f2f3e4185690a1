#pragma once

#include "core/base/job.h"

#include <QString>

namespace mps {

/// Writes a workspace of an older format to a new file, in today's. The old one is only read.
void writeUpgradedCopy(const QString& old, const QString& copy, const Job& job = {});

/// Brings a workspace of an older format up to date. The new file takes its place only when it is whole, so a crash
/// leaves the old one as it was. Throws InputError while an older program is training in it.
void upgradeWorkspace(const QString& path, const Job& job = {});

} // namespace mps
