#pragma once

#include "core/data/dataset.h"
#include "core/data/scheme.h"

#include <QString>

namespace mps {

constexpr const char* crisisScheme = "crisis";

/// The built-in scheme of this name, or a table with the column `category` and, if wanted, `example` or `description`.
/// A category may have several rows, and a row without one goes on with the category above.
/// `encoding` applies to a file that is not UTF-8.
Scheme readScheme(const QString& nameOrPath, const std::string& encoding = {}, const Job& job = {});

void writeScheme(const Scheme& scheme, const QString& path);

/// From a table of ids and categories, whose rows without a category are passed over. `notes` gets what could not be
/// joined.
LabelEdits readOwnLabels(const Dataset& dataset, const QString& path, std::vector<Note>& notes,
                         const std::string& encoding, const Job& job);

/// The column `id`, as the data's file spells it, and `category`.
void writeOwnLabels(const Dataset& dataset, const OwnLabels& labels, const QString& path, const Job& job);

} // namespace mps
