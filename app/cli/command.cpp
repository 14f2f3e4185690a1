#include "app/cli/command.h"

#include "core/base/text.h"
#include "core/workflows/setting.h"
#include "core/workflows/stored_runs.h"

#include <ranges>

namespace mps {
namespace {

constexpr int skippedRowsShown = 10;

DateOrder dateOrderOf(const Arguments& arguments) {
    if (!arguments.has("date-order"))
        return DateOrder::Unknown;
    const QString order = arguments.text("date-order").toLower();
    if (order != u"day-first" && order != u"month-first")
        throw InputError(Text::tr("--date-order takes day-first or month-first."));
    return order == u"day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

} // namespace

QString Arguments::text(const std::string& name) const {
    return has(name) ? QString::fromStdString(values.at(name)) : QString();
}

QString Arguments::workspace() const {
    if (has("workspace") && text("workspace").isEmpty())
        throw InputError(Text::tr("--workspace needs a file name."));
    return has("workspace") ? text("workspace") : defaultWorkspacePath();
}

int64_t Arguments::run() const {
    bool isNumber = false;
    const int64_t number = text("RUN").toLongLong(&isNumber);
    if (!isNumber)
        throw InputError(
            Text::tr("{0} is not a run's number. “metapath runs” lists them.").with(quotedExcerpt(values.at("RUN"))));
    return number;
}

RunSettings Arguments::settings() const {
    RunSettings settings = RunSettings::of(defaultPreset);
    if (has("preset")) {
        settingNamed("preset").set(settings, text("preset"));
        settings = RunSettings::of(settings.preset);
    }
    for (const Setting& setting : allSettings())
        if (const std::string name = setting.name.toStdString(); has(name))
            setting.set(settings, text(name));
    return settings;
}

Option runOption() {
    return {"RUN", Text::tr("The run's number."), Option::Kind::Required};
}

std::vector<Option> inputOptions() {
    std::vector<Option> options{
        {"INPUT", Text::tr("A CSV file of messages, or a graph in the HGB layout as a folder or zip archive.")},
        {"--sample", Text::tr("Use the built-in synthetic messages instead of INPUT."), Option::Kind::Flag},
        {"--label-from", Text::tr("The column that holds the labels.")},
        {"--date-order", Text::tr("day-first or month-first, for dates such as 03/04/2024.")}};
    for (const Setting& setting : allSettings()) {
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

DatasetPointer openInput(const Arguments& arguments, Console& console) {
    if (arguments.has("sample") == arguments.has("INPUT"))
        throw InputError(Text::tr("Name one input: a file, a folder, or --sample."));
    if (arguments.has("sample"))
        return openSample();

    DatasetPointer dataset;
    try {
        dataset = openData(arguments.text("INPUT"),
                           {arguments.text("label-from").toStdString(), dateOrderOf(arguments)}, console.job());
    } catch (const AmbiguousDates& error) {
        throw InputError(Text::tr("{0} Add --date-order day-first or --date-order month-first.").with(error.what()));
    }
    const ImportReport& report = dataset->report;
    for (const SkippedRow& row : report.skipped | std::views::take(skippedRowsShown))
        console.remark(
            Text::tr("Skipped line {0}, because {1}: {2}").with(row.line, row.reason, quotedExcerpt(row.content)));
    if (report.skipped.size() > skippedRowsShown)
        console.remark(
            Text::tr("{0} rows were skipped in all. “inspect --json” lists them.").with(report.skipped.size()));
    for (const std::string& note : report.notes)
        console.remark(note);
    return dataset;
}

} // namespace mps
