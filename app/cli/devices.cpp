#include "app/cli/command.h"
#include "core/workflows/setting.h"

#include <QJsonArray>

namespace mps {
namespace {

void devices(const Arguments& arguments, Console&) {
    QJsonArray json;
    TextRows rows;
    for (const Setting::Choice& choice : deviceChoices()) {
        json.append(QJsonObject{{"device", choice.name}, {"description", choice.label}});
        rows.push_back({choice.name.toStdString(), choice.label.toStdString()});
    }
    if (arguments.wantsJson())
        printJson(json);
    else
        printTable(rows);
}

} // namespace

Command devicesCommand() {
    return {"devices", Text::tr("List what --device can choose, by name."), {}, devices};
}

} // namespace mps
