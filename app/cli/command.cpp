#include "app/cli/command.h"

#include "core/base/text.h"
#include "core/settings/setting.h"
#include "core/workflows/runs/stored_runs.h"

namespace mps {

QString Arguments::text(const std::string& name) const {
    return values.contains(name) ? QString::fromStdString(values.at(name)) : QString();
}

QStringList Arguments::texts(const std::string& name) const {
    QStringList texts;
    if (lists.contains(name))
        std::ranges::transform(lists.at(name), std::back_inserter(texts), QString::fromStdString);
    return texts;
}

int Arguments::choice(const std::string& name, const QStringList& names) const {
    const qsizetype place = names.indexOf(text(name), 0, Qt::CaseInsensitive);
    if (has(name) && place < 0)
        throw InputError(Text::tr("--{0} takes one of: {1}.").with(name, names.join(", ").toStdString()));
    return static_cast<int>(place + 1);
}

QString Arguments::workspace() const {
    if (has("workspace") && text("workspace").isEmpty())
        throw InputError(Text::tr("--workspace needs a file name."));
    return has("workspace") ? text("workspace") : defaultWorkspacePath();
}

int64_t Arguments::number(const std::string& name) const {
    bool isNumber = false;
    const int64_t value = text(name).toLongLong(&isNumber);
    if (!isNumber)
        throw InputError(
            name == "RUN"
                ? Text::tr("{0} is not a run's number. “metapath runs” lists them.")
                      .with(quotedExcerpt(values.at(name)))
                : Text::tr("{0} must be a whole number, not {1}.").with(name, quotedExcerpt(values.at(name))));
    return value;
}

std::vector<int64_t> Arguments::runs() const {
    std::vector<int64_t> numbers;
    for (const QString& each : texts("RUN"))
        numbers.push_back(Arguments{{{"RUN", each.toStdString()}}}.run());
    return numbers;
}

RunSettings Arguments::settings() const {
    RunSettings settings = RunSettings::of(defaultPreset);
    if (has("preset")) {
        settingNamed("preset").set(settings, text("preset"));
        settings = RunSettings::of(settings.preset);
    }
    for (const Setting& setting : everySetting())
        if (const std::string name = setting.name.toStdString(); has(name))
            setting.set(settings, text(name));
    return settings;
}

FileUse Arguments::files(const std::string& command) const {
    FileUse use{workspace(), texts("INPUT") + texts("FILE")};
    use.inputs << text("RUN") << text("labels") << text("format") << filesReadFor(settings().graph);
    const bool writesFolder = command == "download" || text("to").toLower() == u"hgb";
    for (const std::string name : {"out", "skipped", "curves", "ranks", "slurm"})
        if (has(name))
            (name == "slurm" || (name == "out" && writesFolder) ? use.outputFolders : use.outputFiles) << text(name);
    return use;
}

Option realNamesOption() {
    return {"--real-names",
            Text::tr("Keep the names, ids, contact details and coordinates, which are otherwise taken out."),
            Option::Kind::Flag};
}

Option deviceOption() {
    return {"--device", Text::tr("auto, cpu, cuda or cuda:N, in place of the run's own.")};
}

Option runOption() {
    return {"RUN", Text::tr("The run's number."), Option::Kind::Required};
}

std::vector<Option> settingOptions(const std::vector<Setting>& settings) {
    std::vector<Option> options;
    for (const Setting& setting : settings) {
        const std::string name = setting.name.toStdString();
        const std::string group = groupTitle(setting.group).toStdString();
        if (setting.kind == Setting::Kind::Switch)
            options.push_back(
                {formatted("--{0},!--no-{0}", name), setting.help.toStdString(), Option::Kind::Flag, group});
        else
            options.push_back(
                {"--" + name,
                 Text::tr("{0} Takes {1}.").with(setting.help.toStdString(), setting.allowedValues().toStdString()),
                 Option::Kind::Optional, group});
    }
    return options;
}

} // namespace mps
