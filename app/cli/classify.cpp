#include "app/cli/category_input.h"
#include "app/cli/input.h"
#include "core/import/scheme_file.h"
#include "core/reports/numbers.h"
#include "core/workflows/runs/run_json.h"

namespace mps {
namespace {

void classify(const Arguments& arguments, Console& console) {
    if (arguments.has("out"))
        TextTable::requireKnownFormat(arguments.text("out"));
    const std::optional<Scheme> scheme = schemeOf(arguments);
    const IndexPointer index = indexOf(openInput(arguments, console), arguments, console);
    const Sorting sorting = sortingOf(index, scheme, readScheme(crisisScheme), console);
    if (sorting.totals.size() < 2)
        throw InputError(
            Text::tr("Sorting needs at least two categories. Add one for all other messages, or use search."));
    storeTeaching(*index, sorting.fit->scheme);
    const std::string column = withPredictedLabels(sorting)->labelColumn;
    if (arguments.has("out"))
        exportCategories(sorting, arguments.text("out"), console.job());

    console.remark(trustIn(sorting));
    console.remark(Text::tr("To rank meta-paths by these categories: metapath train --dataset {0} --label-from \"{1}\"")
                       .with(index->datasetId, column));
    const TextTable totals = totalsTable(sorting);
    const std::optional<MeasuredScores> accuracy = sorting.accuracy();
    if (arguments.wantsJson())
        printJson(QJsonObject{{"dataset", qint64{index->datasetId}},
                              {"label_column", toQt(column)},
                              {"rows", qint64{std::ssize(sorting.categoryOfRow)}},
                              {"accuracy", accuracy ? toJson(*accuracy) : QJsonValue()},
                              {"categories", totals.rows}});
    else
        printTable(totals);
}

void saveSchemeFile(const Arguments& arguments, Console& console) {
    if (arguments.has("NAME") == arguments.has("dataset"))
        throw InputError(Text::tr("Name a scheme, such as crisis, or a --dataset."));
    const Scheme scheme = arguments.has("NAME")
                              ? readScheme(arguments.text("NAME"))
                              : storedTeaching(arguments.workspace(), arguments.number("dataset")).scheme;
    writeScheme(scheme, arguments.text("out"));
    console.remark(
        Text::tr("Wrote {0} categories to {1}.").with(scheme.categories.size(), arguments.text("out").toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"out", arguments.text("out")}, {"categories", qint64{std::ssize(scheme.categories)}}});
}

} // namespace

Command classifyCommand() {
    return {"classify", Text::tr("Sort messages into categories, with no labels or with a few."),
            meaningOptions({categoriesOption(), {"--out", Text::tr("The .csv, .xlsx or .json file to write.")}}),
            classify};
}

Command schemeCommand() {
    return {"scheme",
            Text::tr("Write a scheme of categories to a file, to edit and share."),
            {{"NAME", Text::tr("crisis, or a scheme's file.")},
             {"--dataset", Text::tr("Instead: the scheme that this data set had last.")},
             {"--out", Text::tr("The .csv, .xlsx or .json file to write."), Option::Kind::Required}},
            saveSchemeFile};
}

} // namespace mps
