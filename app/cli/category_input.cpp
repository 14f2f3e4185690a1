#include "app/cli/category_input.h"

#include "app/cli/input.h"
#include "core/import/scheme_file.h"

namespace mps {

std::vector<Option> meaningOptions(const std::vector<Option>& more) {
    std::vector<Option> options = importOptions();
    std::ranges::copy(settingOptions({settingNamed("encoder"), settingNamed("encoded-messages"), settingNamed("device"),
                                      settingNamed("precision"), settingNamed("threads")}),
                      std::back_inserter(options));
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Option categoriesOption() {
    return {"--categories", Text::tr("crisis, or a table with the columns category and example. By default, the scheme "
                                     "that the data set had last.")};
}

size_t countOf(const Arguments& arguments, const std::string& name, size_t usual) {
    if (arguments.has(name) && arguments.number(name) < 1)
        throw InputError(Text::tr("--{0} must be at least 1.").with(name));
    return arguments.has(name) ? arguments.number(name) : usual;
}

IndexPointer indexOf(const DatasetPointer& dataset, const Arguments& arguments, Console& console) {
    auto index =
        std::make_shared<const MessageIndex>(arguments.workspace(), dataset, arguments.settings(), console.job());
    if (!arguments.has("dataset"))
        console.remark(
            Text::tr("The workspace keeps these messages and their vectors as data set {0}.").with(index->datasetId));
    return index;
}

std::optional<Scheme> schemeOf(const Arguments& arguments) {
    return arguments.has("categories")
               ? std::optional(readScheme(arguments.text("categories"), arguments.text("encoding").toStdString()))
               : std::nullopt;
}

Sorting sortingOf(const IndexPointer& index, const std::optional<Scheme>& scheme, const Scheme& usual,
                  Console& console) {
    const Teaching teaching = teachingFor(*index, scheme, usual);
    if (teaching.note)
        console.remark(teaching.note->shown());
    return {std::make_shared<const SchemeFit>(index, teaching.scheme, console.job()), teaching.labels, console.job()};
}

QJsonObject jsonOfMessage(const Dataset& dataset, int row) {
    return {{"id", QString::fromUtf8(dataset.idInFile(row))}, {"text", QString::fromUtf8(dataset.title(row))}};
}

void printRows(const TextTable& table, const Arguments& arguments, Console& console) {
    console.clearStatus();
    if (arguments.wantsJson())
        printJson(table.rows);
    else if (table.rows.isEmpty())
        console.remark(Text::tr("There are none."));
    else
        printTable(table);
}

} // namespace mps
