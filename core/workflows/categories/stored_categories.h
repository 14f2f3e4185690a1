#pragma once

#include "core/io/text_table.h"
#include "core/workflows/categories/sorting.h"

namespace mps {

/// What a data set is sorted by.
struct Teaching {
    Scheme scheme;
    OwnLabels labels;
    std::optional<Note> note;

    /// Makes the edits. The scheme gains the categories that are new, and the labels take its spelling. A row that was
    /// drawn at random stays so. Returns the edits as they were made.
    LabelEdits take(LabelEdits edits);
};

Teaching storedTeaching(const Workspace& workspace, int64_t dataset);

/// Adds the labels of the data set's own label column to the rows that have none. Where none of them is a category of
/// a scheme that has any, they are of something else, such as events, and are left out.
Teaching withLabelsOfFile(Teaching teaching, const Dataset& dataset);

/// With this scheme, or else the stored one, or else `usual`; and with the stored labels and those of the file.
Teaching teachingFor(const MessageIndex& index, const std::optional<Scheme>& scheme, const Scheme& usual);

void storeTeaching(const MessageIndex& index, const Scheme& scheme, const LabelEdits& edits = {});

struct ImportedLabels {
    OwnLabels all;
    int changed = 0; ///< Rows that had another label, or have none now.
    std::vector<std::string> newCategories;
};

/// Stores the edits. A data set without a scheme gets the built-in one, if they name any of its categories.
ImportedLabels importOwnLabels(const Workspace& workspace, int64_t dataset, const LabelEdits& edits);

/// Stores every message's category as a label column that is marked as predicted, and gives the data set with it.
DatasetPointer withPredictedLabels(const Sorting& sorting);
/// The data set with the user's own labels alone.
DatasetPointer withOwnLabels(const Sorting& sorting);

/// id, category, confidence and source, which is `label` or `predicted`.
void exportCategories(const Sorting& sorting, const QString& path, const Job& job,
                      const std::optional<std::vector<int>>& only = {});

/// category, messages, labelled, and where rows have been checked estimate, low and high.
TextTable totalsTable(const Sorting& sorting);

/// One sentence on how far the categories can be trusted.
std::string trustIn(const Sorting& sorting);

} // namespace mps
