#pragma once

#include "app/cli/command.h"
#include "core/workflows/categories/stored_categories.h"
#include "core/workflows/open_data.h"

namespace mps {

/// INPUT, how to read it, the encoder's settings, and then these.
std::vector<Option> meaningOptions(const std::vector<Option>& more);

Option categoriesOption();

/// Of --count or --top.
size_t countOf(const Arguments& arguments, const std::string& name, size_t usual);

/// Stores the input, and says so.
IndexPointer indexOf(const DatasetPointer& dataset, const Arguments& arguments, Console& console);

/// What --categories names. It is read first, so that a fault in it costs no wait.
std::optional<Scheme> schemeOf(const Arguments& arguments);

/// By this scheme, or else the stored one, or else `usual`; and by the stored labels and those of the input.
Sorting sortingOf(const IndexPointer& index, const std::optional<Scheme>& scheme, const Scheme& usual,
                  Console& console);

/// The id and the text of a message.
QJsonObject jsonOfMessage(const Dataset& dataset, int row);

/// As JSON, or as a table.
void printRows(const TextTable& table, const Arguments& arguments, Console& console);

} // namespace mps
