#include "app/cli/category_input.h"
#include "app/cli/input.h"
#include "core/import/scheme_file.h"
#include "core/reports/numbers.h"

namespace mps {
namespace {

void suggest(const Arguments& arguments, Console& console) {
    const size_t count = countOf(arguments, "count", 20);
    const std::optional<Scheme> scheme = schemeOf(arguments);
    const IndexPointer index = indexOf(openInput(arguments, console), arguments, console);
    TextTable table{{"id", "text"}};
    for (const int row : sortingOf(index, scheme, {}, console).suggestions(count, console.job()))
        table.rows.append(jsonOfMessage(*index->dataset, row));
    if (arguments.has("out"))
        TextTable{table.columns + QStringList{"category"}, table.rows}.save(arguments.text("out"));
    printRows(table, arguments, console);
}

void listDoubtful(const Sorting& sorting, const Arguments& arguments, Console& console) {
    TextTable table{{"id", "category", "rival", "text"}};
    for (const DoubtfulLabel& label : sorting.doubtful) {
        QJsonObject row = jsonOfMessage(*sorting.fit->index->dataset, label.row);
        row["category"] = toQt(sorting.fit->scheme.categories[sorting.categoryOfRow[label.row]].name);
        row["rival"] = toQt(sorting.fit->scheme.categories[label.rival].name);
        table.rows.append(row);
    }
    printRows(table, arguments, console);
}

void manageLabels(const Arguments& arguments, Console& console) {
    const std::optional<Scheme> scheme = schemeOf(arguments);
    const DatasetPointer dataset = openInput(arguments, console);
    requireMessages(*dataset);
    const Workspace workspace = arguments.workspace();
    std::vector<Note> notes;
    LabelEdits edits;
    if (arguments.has("import"))
        edits = readOwnLabels(*dataset, arguments.text("import"), notes, arguments.text("encoding").toStdString(),
                              console.job());
    for (const QString& id : arguments.texts("remove")) {
        const std::optional<int> row = dataset->rowWithId(id.toStdString());
        if (!row)
            throw InputError(Text::tr("No message has the id {0}.").with(quotedExcerpt(id.toStdString())));
        edits[*row].reset();
    }
    for (const std::string& note : shown(notes))
        console.remark(note);
    const int64_t id = workspace.keep(*dataset, console.job()).dataset;
    const auto [labels, changed, newCategories] = importOwnLabels(workspace, id, edits);
    console.remark(Text::tr("Labels in data set {0}: {1}. Earlier ones that were changed or removed: {2}.")
                       .with(id, labels.size(), changed));
    if (!newCategories.empty())
        console.remark(Text::tr("New categories: {0}").with(join(newCategories, ", ")));
    if (labels.empty() && std::ranges::count(workspace.datasets(), dataset->name, &DatasetSummary::name) > 1)
        console.remark(Text::tr("Another data set has this name, and may have your labels. “metapath datasets” lists "
                                "it, and append adds new rows to it."));
    if (arguments.has("out"))
        writeOwnLabels(*dataset, labels, arguments.text("out"), console.job());
    if (arguments.has("doubtful")) {
        listDoubtful(sortingOf(indexOf(dataset, arguments, console), scheme, {}, console), arguments, console);
        return;
    }
    std::map<std::string, int> counts;
    for (const OwnLabel& label : labels | std::views::values)
        ++counts[label.category];
    TextTable table{{"category", "labelled"}};
    for (const auto& [name, count] : counts)
        table.rows.append(QJsonObject{{"category", toQt(name)}, {"labelled", count}});
    printRows(table, arguments, console);
}

} // namespace

Command suggestCommand() {
    return {"suggest", Text::tr("List the messages whose labels would teach most."),
            meaningOptions({categoriesOption(),
                            {"--count", Text::tr("How many to list. By default, 20.")},
                            {"--out", Text::tr("The .csv, .xlsx or .json file to write.")}}),
            suggest};
}

Command labelsCommand() {
    return {"labels",
            Text::tr("Count, import, export or check the labels that you have given to a data set's messages."),
            meaningOptions({categoriesOption(),
                            {"--import", Text::tr("Take the labels of a table with the columns id and category.")},
                            {"--out", Text::tr("The .csv, .xlsx or .json file to write.")},
                            {"--remove", Text::tr("Take the label off the message with this id. May be repeated."),
                             Option::Kind::Repeated},
                            {"--doubtful", Text::tr("List the labels that are probably wrong."), Option::Kind::Flag}}),
            manageLabels};
}

} // namespace mps
