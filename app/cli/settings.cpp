#include "app/cli/command.h"
#include "core/settings/setting.h"

namespace mps {
namespace {

QString defaultOf(const Setting& setting, const RunSettings& preset) {
    const QVariant value = setting.spelt(preset);
    if (setting.kind != Setting::Kind::Switch)
        return value.toString();
    return QString::fromStdString(value.toBool() ? Text::tr("on") : Text::tr("off"));
}

/// The output is docs/settings.md.
void settings(const Arguments& arguments, Console&) {
    std::vector<RunSettings> presets;
    QJsonObject json;
    QString header = QString::fromStdString(Text::tr("| Flag | Meaning | Takes |"));
    QString rule = "|---|---|---|";
    for (const Setting::Choice& choice : settingNamed("preset").choices) {
        presets.push_back(RunSettings::of(static_cast<Preset>(presets.size())));
        json[choice.name] = toJson(presets.back());
        header += " `" + choice.name + "` |";
        rule += "---|";
    }
    if (arguments.wantsJson()) {
        printJson(json);
        return;
    }
    printLine(Text::tr("# Settings"));
    printLine("");
    printLine(Text::tr("`metapath settings` prints this page. The last columns are the defaults of each preset."));
    std::optional<Setting::Group> group;
    for (const Setting& setting : everySetting()) {
        if (std::exchange(group, setting.group) != setting.group)
            for (const QString& line : QStringList{"", "## " + groupTitle(setting.group), "", header, rule})
                printLine(line.toStdString());
        const QString flag = setting.kind == Setting::Kind::Switch ? "`--%1`, `--no-%1`" : "`--%1`";
        QStringList cells{flag.arg(setting.name), setting.help, setting.allowedValues()};
        for (const RunSettings& preset : presets)
            cells << defaultOf(setting, preset);
        printLine("| " + cells.join(" | ").toStdString() + " |");
    }
}

} // namespace

Command settingsCommand() {
    return {"settings", Text::tr("List every setting with its range and defaults."), {}, settings};
}

} // namespace mps
