#include "app/cli/command.h"
#include "core/io/format.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mps {
namespace {

void formats(const Arguments& arguments, Console&) {
    QJsonArray json;
    TextRows rows{{Text::tr("Name"), Text::tr("Reads"), ""}};
    for (const ImportProfile& format : allProfiles()) {
        json.append(QJsonObject{{"name", QString::fromStdString(format.name)},
                                {"title", QString::fromStdString(format.title)},
                                {"own", format.isUsers}});
        rows.push_back({format.name, format.title, format.isUsers ? std::string(Text::tr("your own")) : ""});
    }
    if (arguments.wantsJson())
        printJson(json);
    else {
        printTable(formatTable());
        printLine({});
        printTable(rows);
    }
}

} // namespace

Command formatsCommand() {
    return {"formats",
            Text::tr("List the kinds of file, and the platforms' exports that are recognised in them."),
            {},
            formats};
}

} // namespace mps
