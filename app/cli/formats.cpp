#include "app/cli/command.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mps {
namespace {

void formats(const Arguments& arguments, Console&) {
    QJsonArray json;
    TextRows rows{{Text::tr("Name"), Text::tr("Reads"), ""}};
    for (const ImportProfile& format : allFormats()) {
        json.append(QJsonObject{{"name", QString::fromStdString(format.name)},
                                {"title", QString::fromStdString(format.title)},
                                {"own", format.isUsers}});
        rows.push_back({format.name, format.title, format.isUsers ? std::string(Text::tr("your own")) : ""});
    }
    if (arguments.wantsJson())
        printJson(json);
    else
        printTable(rows);
}

} // namespace

Command formatsCommand() {
    return {"formats", Text::tr("List the export formats that are recognised."), {}, formats};
}

} // namespace mps
