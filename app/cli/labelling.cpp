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
        table.save(arguments.text("out"));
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
    if (dataset->graph)
        throw InputError(Text::tr("{0} is a graph, and this needs messages.").with(dataset->name));
    const Workspace workspace = arguments.workspace();
    std::vector<Note> notes;
    const LabelEdits edits = arguments.has("import")
                                 ? readOwnLabels(*dataset, arguments.text("import"), notes, console.job())
                                 : LabelEdits();
    for (const std::string& note : shown(notes))
        console.remark(note);
    const OwnLabels labels = importOwnLabels(workspace, workspace.keep(*dataset, console.job()).dataset, edits);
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
                            {"--doubtful", Text::tr("List the labels that are probably wrong."), Option::Kind::Flag}}),
            manageLabels};
}

} // namespace mps
