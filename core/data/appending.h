#pragma once

#include "core/data/dataset.h"
#include "core/data/keyed_rows.h"

namespace mps {

/// Such as 9.06E+17, whose digits are lost.
bool isRuinedIdentifier(std::string_view identifier);

/// The keys by which a repeat of any of these messages is known.
KeyedRows repeatKeysOf(const Messages& messages);

/// The end of a data set: all that it takes to add to it.
struct DatasetEnd {
    size_t rows = 0;
    std::vector<std::string> classes;
    bool hasSplit = false;
    /// Gives at least those of these keys that the repeatKeysOf() its messages have.
    std::function<KeyedRows(const std::vector<Key>&)> findKeys;
};

/// The rows of `more` that are no repeats, numbered and labelled to follow on: its classes start with those of `end`.
/// Files often number their rows from 1, so a repeat has the id of an earlier row and also its text, or its time and
/// author. Where either has no true id, it has its time, author and text. Throws InputError for a graph.
Dataset continuation(const DatasetEnd& end, const Dataset& more, std::vector<int>* repeats = nullptr);

/// Puts the labels of a continuation after these.
void appendLabels(Labels& labels, const Labels& more);
void appendReport(ImportReport& report, const ImportReport& more);
/// The next version of a data set.
Dataset withMessagesAppended(const Dataset& dataset, const Dataset& more);

} // namespace mps
