#include "app/cli/command.h"

#include "core/base/text.h"
#include "core/io/input.h"
#include "core/settings/setting.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/runs/run_store.h"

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

Workspace Arguments::workspace() const {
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

std::pair<Workspace, int64_t> Arguments::runOrFile(const std::string& name) const {
    if (extensionOf(values.at(name)) == runFileExtension)
        return {Workspace::borrowed(text(name)), 1};
    return {workspace(), Arguments{{{"RUN", values.at(name)}}}.run()};
}

std::vector<int64_t> Arguments::runs() const {
    std::vector<int64_t> numbers;
    for (const QString& each : texts("RUN"))
        numbers.push_back(Arguments{{{"RUN", each.toStdString()}}}.run());
    return numbers;
}

std::vector<RecordKey> Arguments::records() const {
    std::vector<RecordKey> keys;
    for (const auto& [name, kind] : {std::pair{"sweep", RecordKind::Sweep},
                                     {"analysis", RecordKind::Structure},
                                     {"discovery", RecordKind::Discovery}})
        if (has(name))
            keys.push_back({kind, number(name)});
    if (keys.size() != (has("RUN") ? 0 : 1))
        throw InputError(Text::tr("Name a run, or one --sweep, --analysis or --discovery."));
    for (const int64_t id : runs())
        keys.push_back({RecordKind::Run, id});
    return keys;
}

RecordKey Arguments::record() const {
    if (records().size() > 1)
        throw InputError(Text::tr("Name one run."));
    return records().front();
}

RunSettings Arguments::settings() const {
    RunSettings settings = settingsOfValues(values);
    // A fork from an earlier ranking can be pinned by its name alone.
    for (const std::string& name : splitPathNames(settings.pinned))
        if (name.find('(') < name.find('[') && settings.graph.metaGraphs.find(name) == std::string::npos)
            settings.graph.metaGraphs += (settings.graph.metaGraphs.empty() ? "" : ",") + name;
    return settings;
}

RunSettings Arguments::settingsForAllRows() const {
    RunSettings all = settings();
    if (!has("graph-messages"))
        all.graph.messagesAtMost = 0;
    return all;
}

FileUse Arguments::files(const std::string& command) const {
    FileUse use{workspace().path(), texts("INPUT") + texts("FILE") + texts("gazetteer")};
    use.inputs << text("RUN") << text("labels") << text("format") << text("categories") << text("import")
               << text("NAME") << text("pairs") << text("run") << filesReadFor(settings().graph);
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

std::vector<Option> recordOptions(const std::vector<Option>& more) {
    std::vector<Option> options{{"RUN", Text::tr("The run's number."), Option::Kind::Repeated},
                                {"--sweep", Text::tr("Instead of a run: this sweep, with its runs.")},
                                {"--analysis", Text::tr("Instead of a run: this spectral analysis.")},
                                {"--discovery", Text::tr("Instead of a run: this discovery.")}};
    options.insert(options.end(), more.begin(), more.end());
    return options;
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
