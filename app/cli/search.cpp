#include "core/workflows/categories/search.h"

#include "app/cli/category_input.h"
#include "app/cli/input.h"

namespace mps {
namespace {

void searchRows(const Arguments& arguments, Console& console) {
    if (arguments.text("query").trimmed().isEmpty() == !arguments.has("like"))
        throw InputError(Text::tr("Give either --query, with some words, or --like."));
    const size_t top = countOf(arguments, "top", 20);
    const DatasetPointer dataset = openInput(arguments, console);
    const std::optional<int> model =
        arguments.has("like") ? dataset->rowWithId(arguments.values.at("like")) : std::nullopt;
    if (arguments.has("like") && !model)
        throw InputError(Text::tr("No message has the id {0}.").with(quotedExcerpt(arguments.values.at("like"))));
    const std::string words = model ? queryLike(dataset->title(*model)) : arguments.values.at("query");

    const std::string encoder = arguments.settings().encoder;
    const bool isByMeaning =
        model || arguments.has("save-as") || (!dataset->graph && !encoderFolder(encoder).isEmpty());
    if (!isByMeaning && !dataset->graph && wantsEncoder(encoder))
        console.remark(adviceOnMissingEncoder().shown());
    const IndexPointer index = isByMeaning ? indexOf(dataset, arguments, console) : nullptr;
    RowSearch exact(dataset);
    TextTable table{{"id", "score", "text"}};
    for (const Hit& hit : searchMessages(index.get(), exact, {words}, top + 1, console.job())) {
        if (std::cmp_equal(table.rows.size(), top))
            break;
        QJsonObject row = jsonOfMessage(*dataset, hit.row);
        row["score"] = std::round(1e4 * hit.score) / 1e4;
        row["exact"] = hit.isExact;
        if (!model || index->firstCopy[hit.row] != index->firstCopy[*model])
            table.rows.append(row);
    }
    if (arguments.has("save-as")) {
        Scheme scheme = storedTeaching(index->workspace, index->datasetId).scheme;
        scheme.add(arguments.text("save-as").simplified().toStdString(), queryLike(words));
        storeTeaching(*index, scheme);
        console.remark(
            Text::tr(
                "The scheme of data set {0} has it now. classify uses that scheme where --categories names no other.")
                .with(index->datasetId));
    }
    printRows(table, arguments, console);
}

} // namespace

Command searchCommand() {
    return {"search", Text::tr("Find messages by what they mean, in any language."),
            meaningOptions(
                {{"--query", Text::tr("What to look for. A quoted phrase, a #tag and an @name must match exactly.")},
                 {"--like", Text::tr("Instead: find more like the message with this id.")},
                 {"--top", Text::tr("How many to list. By default, 20.")},
                 {"--save-as", Text::tr("Add the search to the data set's scheme, as a category of this name.")}}),
            searchRows};
}

} // namespace mps
