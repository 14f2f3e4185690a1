#pragma once

#include "core/io/text_table.h"
#include "core/workflows/categories/sorting.h"

namespace mps {

/// What a data set is sorted by.
struct Teaching {
    Scheme scheme;
    OwnLabels labels;
    std::optional<Note> note;

    /// The scheme gains the categories that only labels have.
    void completeScheme();
};

/// What the workspace has of the index's data set.
Teaching storedTeaching(const MessageIndex& index);

/// Adds the labels of the data set's own label column to the rows that have none. Where none of them is a category of
/// a scheme that has any, they are of something else, such as events, and are left out.
Teaching withLabelsOfFile(Teaching teaching, const Dataset& dataset);

void storeTeaching(const MessageIndex& index, const Scheme& scheme, const LabelEdits& edits = {});

/// Stores the edits, and returns all labels of the data set.
OwnLabels importOwnLabels(const Workspace& workspace, int64_t dataset, const LabelEdits& edits);
/// A row that was drawn at random stays so when it gets another category.
LabelEdits keepingDraws(LabelEdits edits, const OwnLabels& labels);

/// Stores every message's category as a label column that is marked as predicted, and gives the data set with it.
DatasetPointer withPredictedLabels(const Sorting& sorting);
/// The data set with the user's own labels alone.
DatasetPointer withOwnLabels(const Sorting& sorting);

/// id, category, confidence and source, which is `label` or `predicted`.
void exportCategories(const Sorting& sorting, const QString& path, const Job& job);

/// category, messages, labelled, and where rows have been checked estimate, low and high.
TextTable totalsTable(const Sorting& sorting);

/// One sentence on how far the categories can be trusted.
std::string trustIn(const Sorting& sorting);

} // namespace mps
