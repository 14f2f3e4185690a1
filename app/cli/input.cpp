#include "app/cli/input.h"

#include "core/import/timestamps.h"
#include "core/io/decoding.h"
#include "core/io/table.h"
#include "core/settings/import_choices.h"
#include "core/workflows/discovery/stored_discoveries.h"

#include <ranges>

namespace mps {
namespace {

constexpr int skippedRowsShown = 10;

} // namespace

ImportOptions importChoicesOf(const Arguments& arguments) {
    std::map<std::string, std::vector<std::string>> values = arguments.lists;
    for (const auto& [name, value] : arguments.values)
        values[name] = {value};
    return importOptionsOf(values);
}

void tellOfImport(const ImportReport& report, Console& console) {
    for (const SkippedRow& row : report.skipped | std::views::take(skippedRowsShown))
        console.remark(Text::tr("Skipped line {0} of {1}, because {2}: {3}")
                           .with(row.line, row.file, row.reason.shown(), quotedExcerpt(row.content)));
    if (report.skipped.size() > skippedRowsShown)
        console.remark(
            Text::tr("{0} rows were skipped in all. --skipped FILE saves the list.").with(report.skipped.size()));
    for (const std::string& note : shown(report.notes))
        console.remark(note);
}

std::vector<Option> importOptions() {
    std::vector<Option> options{
        {"--labels", Text::tr("A second file with ids and labels.")},
        {"--where", Text::tr("Keep the rows where COLUMN=VALUE or COLUMN!=VALUE. Join values with |. May be repeated."),
         Option::Kind::Repeated},
        {"--skipped", Text::tr("Write the skipped rows to this CSV file.")},
        {"--save-format", Text::tr("Save these choices under a name, to apply to files with the same columns.")}};
    for (const ImportChoice& choice : importChoices()) {
        QStringList values;
        for (const Setting::Choice& value : choice.values | std::views::drop(1) | std::views::take(5))
            values << u'“' + value.name + u'”';
        if (choice.name == u"label-from")
            values << "“none”" << toQt(Text::tr("a column"));
        if (choice.name == u"format")
            values << toQt(Text::tr("a name from “metapath formats”, or a file"));
        const std::string help = choice.help.toStdString();
        options.push_back(
            {"--" + choice.name.toStdString(),
             values.isEmpty() ? help : Text::tr("{0} For example: {1}.").with(help, values.join(", ").toStdString())});
    }
    for (const RoleInfo& info : allRoles())
        options.push_back({"--" + flagOf(info),
                           Text::tr("The column for “{0}”, or none. May be repeated.").with(info.title),
                           Option::Kind::Repeated});
    for (Option& option : options)
        option.group = Text::tr("Import");
    options.insert(
        options.begin(),
        {{"INPUT", Text::tr("Files, folders or archives, read as one data set."), Option::Kind::Repeated},
         {"--dataset", Text::tr("Use the stored data set of this number instead of INPUT.")},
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

bool namesInput(const Arguments& arguments) {
    return arguments.has("INPUT") || arguments.has("dataset") || arguments.has("sample");
}

DatasetPointer openInput(const Arguments& arguments, Console& console, ImportPlan* plan) {
    if (std::ranges::count_if(std::array{"INPUT", "dataset", "sample", "discovery"},
                              std::bind_front(&Arguments::has, &arguments)) != 1)
        throw InputError(Text::tr("Name the input: files, a folder, --dataset or --sample."));
    if (arguments.has("discovery"))
        return withAcceptedLabels(storedDiscovery(arguments.workspace(), arguments.number("discovery"), console.job()));
    if (arguments.has("dataset")) {
        ImportOptions options = importChoicesOf(arguments);
        const Cells columns = options.roles[Role::Label];
        options.roles.clear();
        options.labelSource = LabelSource::Column;
        if (options != ImportOptions() ||
            importChoicesOf(arguments).roles.size() > (arguments.has("label-from") || !columns.empty() ? 1 : 0))
            throw InputError(Text::tr("A stored data set has been imported already. Of the import's flags, only "
                                      "--label-from applies to it."));
        return openStoredData(arguments.workspace(), arguments.number("dataset"),
                              columns.empty() ? arguments.text("label-from").toStdString() : columns.front());
    }
    if (arguments.has("sample"))
        return openSample();

    ImportPlan own;
    plan = plan ? plan : &own;
    DatasetPointer dataset;
    try {
        dataset = openData(arguments.texts("INPUT"), importChoicesOf(arguments), console.job(), plan);
    } catch (const AmbiguousDates& error) {
        throw InputError(Text::tr("{0} Add --date-order day-first or --date-order month-first.").with(error.what()));
    } catch (const WrongEncoding& error) {
        throw InputError(
            Text::tr("{0} Name the encoding that it was saved in, as in --encoding windows-1252, or save it as UTF-8.")
                .with(error.what()));
    } catch (const NoTextColumn& error) {
        throw InputError(Text::tr("{0} The flags are --text-column NAME and --as table.").with(error.what()));
    }
    tellOfImport(dataset->report, console);
    if (arguments.has("skipped"))
        exportSkippedRows(dataset->report, arguments.text("skipped"));
    if (arguments.has("save-format"))
        console.remark(
            Text::tr("Saved the format as {0}")
                .with(saveProfile(plan->asProfile(arguments.text("save-format").toStdString())).toStdString()));
    return dataset;
}

} // namespace mps
