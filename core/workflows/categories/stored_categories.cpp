#include "core/workflows/categories/stored_categories.h"

#include "core/import/scheme_file.h"
#include "core/reports/numbers.h"
#include "core/store/category_store.h"

#include <QtMath>

namespace mps {
namespace {

Dataset labelledBy(const Sorting& sorting, bool withPredicted) {
    Dataset dataset = *sorting.fit->index->dataset;
    Labels& labels = dataset.labels = {.ofNode = std::vector<ClassSet>(dataset.size()), .areDiscovered = withPredicted};
    std::vector<int> classOfCategory;
    for (size_t category = 0; const Total& total : sorting.totals) {
        classOfCategory.push_back(static_cast<int>(labels.classes.size()));
        if (total.labelled + (withPredicted ? total.predicted : 0) > 0)
            labels.classes.push_back(sorting.fit->scheme.categories[category].name);
        ++category;
    }
    for (size_t row = 0; row < labels.ofNode.size(); ++row)
        if (withPredicted || sorting.isOwn[row])
            labels.ofNode[row] = {classOfCategory.at(sorting.categoryOfRow[row])};
    return dataset;
}

} // namespace

LabelEdits Teaching::take(LabelEdits edits) {
    for (auto& [row, label] : edits)
        if (label)
            label = {scheme.categories[scheme.add(label->category)].name,
                     label->isRandom || (labels.contains(row) && labels[row].isRandom)};
    applyEdits(edits, labels);
    return edits;
}

Teaching storedTeaching(const Workspace& workspace, int64_t dataset) {
    return workspace.read([&](Database& database) {
        return Teaching{loadScheme(database, findDataset(database, dataset).id), loadOwnLabels(database, dataset)};
    });
}

Teaching withLabelsOfFile(Teaching teaching, const Dataset& dataset) {
    const Labels& labels = dataset.labels;
    const auto isCategory = [&](const std::string& name) { return teaching.scheme.find(name).has_value(); };
    const bool fits = teaching.scheme.categories.empty() ? labels.classes.size() <= Scheme::categoriesAtMost
                                                         : std::ranges::any_of(labels.classes, isCategory);
    if (!fits && !labels.classes.empty() && !labels.areDiscovered)
        teaching.note = Text::tr("The labels in {0} are not categories of the scheme, so they are left aside.")
                            .note(dataset.labelColumn);
    LabelEdits edits;
    for (int row = 0; row < std::ssize(labels.ofNode) && fits && !labels.areDiscovered; ++row)
        if (const auto own = teaching.labels.find(row);
            !labels.ofNode[row].empty() && (own == teaching.labels.end() || !isCategory(own->second.category)))
            edits[row] = {labels.classes[labels.ofNode[row].front()]};
    teaching.take(edits);
    return teaching;
}

Teaching teachingFor(const MessageIndex& index, const std::optional<Scheme>& scheme, const Scheme& usual) {
    Teaching teaching = storedTeaching(index.workspace, index.datasetId);
    teaching.scheme = scheme.value_or(teaching.scheme.categories.empty() ? usual : teaching.scheme);
    return withLabelsOfFile(std::move(teaching), *index.dataset);
}

void storeTeaching(const MessageIndex& index, const Scheme& scheme, const LabelEdits& edits) {
    index.write([&](Database& database) {
        saveScheme(database, index.datasetId, scheme);
        editOwnLabels(database, index.datasetId, edits);
    });
}

ImportedLabels importOwnLabels(const Workspace& workspace, int64_t dataset, const LabelEdits& edits) {
    ImportedLabels imported;
    workspace.write([&](Database& database) {
        Teaching teaching{loadScheme(database, dataset), loadOwnLabels(database, dataset)};
        const Scheme builtIn = readScheme(crisisScheme);
        if (teaching.scheme.categories.empty() && std::ranges::any_of(edits, [&](const auto& edit) {
                return edit.second && builtIn.find(edit.second->category);
            }))
            teaching.scheme = builtIn;
        const Teaching before = teaching;
        editOwnLabels(database, dataset, teaching.take(edits));
        saveScheme(database, dataset, teaching.scheme);
        for (const auto& [row, label] : before.labels)
            imported.changed += teaching.labels.contains(row) && teaching.labels[row] == label ? 0 : 1;
        for (const Category& category : teaching.scheme.categories | std::views::drop(before.scheme.categories.size()))
            imported.newCategories.push_back(category.name);
        imported.all = std::move(teaching.labels);
    });
    return imported;
}

DatasetPointer withPredictedLabels(const Sorting& sorting) {
    const MessageIndex& index = *sorting.fit->index;
    Dataset dataset = labelledBy(sorting, true);
    index.write([&](Database& database) {
        dataset.labelColumn = savePredictedLabels(database, index.datasetId, dataset.labels);
    });
    return std::make_shared<const Dataset>(std::move(dataset));
}

DatasetPointer withOwnLabels(const Sorting& sorting) {
    Dataset dataset = labelledBy(sorting, false);
    dataset.labelColumn = "own labels";
    requireTrainable(dataset.labels);
    return std::make_shared<const Dataset>(std::move(dataset));
}

void exportCategories(const Sorting& sorting, const QString& path, const Job& job,
                      const std::optional<std::vector<int>>& only) {
    const auto cell = [&](size_t row, qsizetype column) -> QJsonValue {
        if (column == 0)
            return QString::fromUtf8(sorting.fit->index->dataset->idInFile(row));
        if (column == 1)
            return toQt(sorting.fit->scheme.categories.at(sorting.categoryOfRow[row]).name);
        if (column == 2)
            return std::round(1e4 * sorting.confidence[row]) / 1e4;
        return sorting.isOwn[row] ? "label" : "predicted";
    };
    LongTable{{"id", "category", "confidence", "source"}, sorting.categoryOfRow.size(), cell}.among(only).save(path,
                                                                                                               job);
}

TextTable totalsTable(const Sorting& sorting) {
    TextTable table{{"category", "messages", "labelled"}};
    if (sorting.accuracy())
        table.columns << "estimate" << "low" << "high";
    for (const Total& total : sorting.totals) {
        QJsonObject row{{"category", toQt(sorting.fit->scheme.categories[table.rows.size()].name)},
                        {"messages", total.labelled + total.predicted},
                        {"labelled", total.labelled}};
        if (total.interval) {
            row["estimate"] = qRound(total.estimate);
            row["low"] = qFloor(total.interval->low);
            row["high"] = qCeil(total.interval->high);
        }
        table.rows.append(row);
    }
    return table;
}

std::string trustIn(const Sorting& sorting) {
    const std::string aside =
        sorting.labelsAside == 0
            ? ""
            : ' ' + Text::tr("Labels of other schemes, which are kept but not used: {0}.").with(sorting.labelsAside);
    const std::optional<MeasuredScores> accuracy = sorting.accuracy();
    if (!accuracy)
        return Text::tr("The categories are predicted, and unchecked. The Label page measures their accuracy from {0} "
                        "rows drawn at random; {1} have labels so far.")
                   .with(checksAtLeast, sorting.checks.size()) +
               aside;
    return Text::tr("Between {0} and {1} of the predicted categories are right, by {2} rows that were drawn at random "
                    "(95% interval).")
               .with(formatShare(accuracy->primaryInterval.low).toStdString(),
                     formatShare(accuracy->primaryInterval.high).toStdString(), accuracy->rows) +
           aside;
}

} // namespace mps
