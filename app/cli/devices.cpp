#include "core/workflows/devices.h"

#include "app/cli/command.h"

#include <QJsonArray>

namespace mps {
namespace {

void devices(const Arguments& arguments, Console& console) {
    std::vector<DeviceReport> reports;
    if (arguments.has("check"))
        reports = checkDevices(console.job());
    else
        for (const Setting::Choice& choice : deviceChoices())
            reports.push_back({choice});
    QJsonArray json;
    TextRows rows;
    for (const DeviceReport& report : reports) {
        QJsonObject entry{{"device", report.device.name}, {"description", report.device.label}};
        if (arguments.has("check")) {
            entry["agrees"] = report.agrees;
            entry["seconds_per_epoch"] = report.secondsPerEpoch ? *report.secondsPerEpoch : QJsonValue();
            entry["verdict"] = QString::fromStdString(report.verdict);
        }
        json.append(entry);
        rows.push_back({report.device.name.toStdString(), report.device.label.toStdString(), report.verdict});
    }
    console.clearStatus();
    if (arguments.wantsJson())
        printJson(json);
    else
        printTable(rows);
}

} // namespace

Command devicesCommand() {
    return {"devices",
            Text::tr("List what --device can choose, by name."),
            {{"--check", Text::tr("Train a small model on each, compare it with the CPU's and give the speed."),
              Option::Kind::Flag}},
            devices};
}

} // namespace mps
