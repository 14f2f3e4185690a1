#include "app/cli/input.h"

#include "core/import/timestamps.h"
#include "core/io/table.h"
#include "core/workflows/discovery/stored_discoveries.h"

#include <ranges>

namespace mps {
namespace {

constexpr int skippedRowsShown = 10;

std::string flagOf(const RoleInfo& info) {
    return info.name + std::string("-column");
}

ImportOptions choicesOf(const Arguments& arguments) {
    ImportOptions options{.kind = static_cast<DataKind>(arguments.choice("as", {"messages", "graph", "table"})),
                          .format = arguments.text("format").toStdString(),
                          .encoding = arguments.text("encoding").toStdString(),
                          .sheet = arguments.text("sheet").toStdString(),
                          .labelFile = arguments.text("labels").toStdString(),
                          .dateOrder =
                              static_cast<DateOrder>(arguments.choice("date-order", {"day-first", "month-first"})),
                          .targetType = arguments.text("target").toStdString()};
    if (arguments.has("where"))
        options.conditions = arguments.lists.at("where");
    if (const QString separator = arguments.text("separator"); separator == u"tab" || separator == u"\\t")
        options.separator = '\t';
    else if (separator.toUtf8().size() == 1 && separator != u"\"" && separator != u"\n")
        options.separator = separator[0].toLatin1();
    else if (arguments.has("separator"))
        throw InputError(Text::tr("--separator takes one character, or “tab”."));
    for (const RoleInfo& info : allRoles())
        if (arguments.has(flagOf(info)))
            std::ranges::remove_copy(arguments.lists.at(flagOf(info)), std::back_inserter(options.roles[info.role]),
                                     "none");
    if (const QString from = arguments.text("label-from"); from == u"file" || from == u"folder")
        options.labelSource = from == u"file" ? LabelSource::FileName : LabelSource::FolderName;
    else if (arguments.has("label-from"))
        options.roles[Role::Label] = from == u"none" ? Cells() : Cells{from.toStdString()};
    if (options.labelSource != LabelSource::Column && (!options.labelFile.empty() || arguments.has("label-column")))
        throw InputError(Text::tr("The labels are said to come from two places. Choose one."));
    return options;
}

void tellOf(const ImportReport& report, Console& console) {
    for (const SkippedRow& row : report.skipped | std::views::take(skippedRowsShown))
        console.remark(Text::tr("Skipped line {0} of {1}, because {2}: {3}")
                           .with(row.line, row.file, row.reason.shown(), quotedExcerpt(row.content)));
    if (report.skipped.size() > skippedRowsShown)
        console.remark(
            Text::tr("{0} rows were skipped in all. --skipped FILE saves the list.").with(report.skipped.size()));
    for (const std::string& note : shown(report.notes))
        console.remark(note);
}

} // namespace

std::vector<Option> importOptions() {
    std::vector<Option> options{
        {"--as", Text::tr("messages, graph (tables of nodes and links) or table (its columns become node types).")},
        {"--format", Text::tr("A name from “metapath formats”, a format's file, or none.")},
        {"--encoding", Text::tr("Such as UTF-8 or windows-1256.")},
        {"--separator", Text::tr("One character, or “tab”.")},
        {"--sheet", Text::tr("The one sheet of a workbook to read.")},
        {"--label-from", Text::tr("file, folder, none, or the column that holds the labels.")},
        {"--labels", Text::tr("A second file with ids and labels.")},
        {"--where", Text::tr("Keep the rows where COLUMN=VALUE or COLUMN!=VALUE. Join values with |. May be repeated."),
         Option::Kind::Repeated},
        {"--date-order", Text::tr("day-first or month-first, for dates such as 03/04/2024.")},
        {"--target", Text::tr("The node type of a graph that is classified.")},
        {"--skipped", Text::tr("Write the skipped rows to this CSV file.")},
        {"--save-format", Text::tr("Save these choices under a name, to apply to files with the same columns.")}};
    for (const RoleInfo& info : allRoles())
        options.push_back({"--" + flagOf(info),
                           Text::tr("The column for “{0}”, or none. May be repeated.").with(info.title),
                           Option::Kind::Repeated});
    for (Option& option : options)
        option.group = Text::tr("Import");
    options.insert(
        options.begin(),
        {{"INPUT", Text::tr("Files, folders or archives, read as one data set."), Option::Kind::Repeated},
         {"--sample", Text::tr("Use the built-in synthetic messages instead of INPUT."), Option::Kind::Flag}});
    return options;
}

std::vector<Option> inputOptions() {
    std::vector<Option> options = importOptions();
    options.push_back(
        {"--discovery", Text::tr("Instead of INPUT: this discovery's messages, labelled with its accepted events.")});
    std::ranges::move(settingOptions(), std::back_inserter(options));
    return options;
}

DatasetPointer openInput(const Arguments& arguments, Console& console, ImportPlan* plan) {
    if (arguments.has("discovery") && !arguments.has("sample") && !arguments.has("INPUT"))
        return withAcceptedLabels(storedDiscovery(arguments.workspace(), arguments.number("discovery"), console.job()));
    if (arguments.has("discovery") || arguments.has("sample") == arguments.has("INPUT"))
        throw InputError(Text::tr("Name the input: files, a folder, or --sample."));
    if (arguments.has("sample"))
        return openSample();

    ImportPlan own;
    plan = plan ? plan : &own;
    DatasetPointer dataset;
    try {
        dataset = openData(arguments.texts("INPUT"), choicesOf(arguments), console.job(), plan);
    } catch (const AmbiguousDates& error) {
        throw InputError(Text::tr("{0} Add --date-order day-first or --date-order month-first.").with(error.what()));
    } catch (const NoTextColumn& error) {
        throw InputError(Text::tr("{0} The flags are --text-column NAME and --as table.").with(error.what()));
    }
    tellOf(dataset->report, console);
    if (arguments.has("skipped"))
        exportSkippedRows(dataset->report, arguments.text("skipped"));
    if (arguments.has("save-format"))
        console.remark(
            Text::tr("Saved the format as {0}")
                .with(saveFormat(plan->asFormat(arguments.text("save-format").toStdString())).toStdString()));
    return dataset;
}

} // namespace mps
