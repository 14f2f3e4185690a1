#include "core/workflows/sweeps/sweep_plan.h"

#include "core/base/errors.h"
#include "core/base/per_language.h"
#include "core/base/text.h"
#include "core/reports/numbers.h"
#include "core/settings/setting.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <numeric>
#include <set>

namespace mps {
namespace {

constexpr int tasksAtMost = 10'000;

QStringList itemsOf(const QString& text) {
    static const QRegularExpression between(QStringLiteral(R"([,;\s]+)"));
    return text.split(between, Qt::SkipEmptyParts);
}

/// In its one spelling, so that 0.50 and .5 are the same value.
QString checkedValue(const QString& name, const QString& value) {
    if (name == removeTop) {
        bool isNumber = false;
        if (const int count = value.toInt(&isNumber); isNumber && count >= 0)
            return QString::number(count);
        throw InputError(
            Text::tr("{0} takes whole numbers from 0, not {1}.").with(removeTop, quotedExcerpt(value.toStdString())));
    }
    const Setting& setting = settingNamed(name);
    RunSettings settings;
    if (setting.kind != Setting::Kind::Switch)
        setting.set(settings, value);
    else if (const qsizetype place =
                 QStringList{"off", "on", "false", "true", "no", "yes", "0", "1"}.indexOf(value.toLower());
             place >= 0)
        setting.set(settings, place % 2 == 1);
    else
        throw InputError(
            Text::tr("The setting “{0}” takes {1}, not {2}.")
                .with(name.toStdString(), setting.allowedValues().toStdString(), quotedExcerpt(value.toStdString())));
    return setting.spelt(settings).toString();
}

} // namespace

SweepAxis SweepAxis::parse(const QString& text) {
    SweepAxis axis{text.section(u'=', 0, 0).trimmed().toLower().remove(QRegularExpression("^-+"))};
    if (axis.setting == u"seed" ||
        (axis.setting != removeTop && std::ranges::count(allSettings(), axis.setting, &Setting::name) == 0))
        throw InputError(Text::tr("{0} is not a setting that a sweep can vary. Seeds are given separately.")
                             .with(quotedExcerpt(axis.setting.toStdString())));
    for (const QString& value : itemsOf(text.section(u'=', 1)))
        axis.values << checkedValue(axis.setting, value);
    if (axis.values.isEmpty())
        throw InputError(
            Text::tr("Give the values of {0} to try, joined with commas.").with(axis.setting.toStdString()));
    if (axis.setting == removeTop)
        axis.values.prepend("0");
    axis.values.removeDuplicates();
    return axis;
}

QString SweepAxis::title() const {
    return setting == removeTop ? QString::fromStdString(Text::tr("Best paths removed")) : settingNamed(setting).label;
}

int SweepPlan::combinationCount() const {
    qsizetype count = 1;
    for (const SweepAxis& axis : axes)
        count = std::min<qsizetype>(count * axis.values.size(), tasksAtMost + 1);
    return static_cast<int>(count);
}

std::vector<int> SweepPlan::placesOf(int combination) const {
    std::vector<int> places(axes.size());
    for (size_t axis = axes.size(); axis-- > 0; combination /= static_cast<int>(axes[axis].values.size()))
        places[axis] = combination % static_cast<int>(axes[axis].values.size());
    return places;
}

QString SweepPlan::describe(int combination) const {
    QStringList parts;
    for (const int place : placesOf(combination))
        parts << axes[parts.size()].setting + u' ' + axes[parts.size()].values[place];
    return parts.join(", ");
}

QString SweepPlan::title() const {
    QStringList names;
    std::ranges::transform(axes, std::back_inserter(names), &SweepAxis::setting);
    names << QString::fromStdString(Text::tr("seeds ({0})").with(seeds.size()));
    return names.join(" × ");
}

RunSettings SweepPlan::settingsOf(int task) const {
    const std::vector<int> places = placesOf(combinationOf(task));
    RunSettings settings = base;
    // A preset brings its own defaults, except for what the user changed in the base.
    if (const auto preset = std::ranges::find(axes, "preset", &SweepAxis::setting); preset != axes.end()) {
        settingNamed("preset").set(settings, preset->values[places[preset - axes.begin()]]);
        settings = RunSettings::of(settings.preset);
        for (const Setting& setting : allSettings())
            if (setting.get(base) != setting.get(RunSettings::of(base.preset)))
                setting.set(settings, setting.spelt(base));
    }
    for (size_t axis = 0; axis < axes.size(); ++axis)
        if (axes[axis].setting != removeTop)
            settingNamed(axes[axis].setting).set(settings, axes[axis].values[places[axis]]);
    settings.lts.seed = seeds[task / combinationCount()];
    return settings;
}

std::pair<int, int> SweepPlan::removalOf(int task) const {
    const std::vector<int> places = placesOf(combinationOf(task));
    int stride = 1;
    for (size_t axis = axes.size(); axis-- > 0; stride *= static_cast<int>(axes[axis].values.size()))
        if (axes[axis].setting == removeTop)
            return {axes[axis].values[places[axis]].toInt(), task - places[axis] * stride};
    return {0, task};
}

void SweepPlan::check() const {
    for (const SweepAxis& axis : axes)
        if (std::ranges::count(axes, axis.setting, &SweepAxis::setting) > 1)
            throw InputError(
                Text::tr("{0} is varied twice. Give all its values at once.").with(axis.setting.toStdString()));
    if (seeds.empty() || combinationCount() * seeds.size() > tasksAtMost)
        throw InputError(Text::tr("A sweep has 1 to {0} runs. Give fewer values or seeds.").with(tasksAtMost));
}

std::string SweepPlan::toJson() const {
    QJsonArray varied;
    for (const SweepAxis& axis : axes)
        varied.append(axis.setting + u'=' + axis.values.join(u','));
    QJsonArray numbers;
    std::ranges::copy(seeds, std::back_inserter(numbers));
    return QJsonDocument(QJsonObject{{"base", mps::toJson(base)}, {"vary", varied}, {"seeds", numbers}})
        .toJson(QJsonDocument::Compact)
        .toStdString();
}

SweepPlan SweepPlan::fromJson(const std::string& json) {
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(json));
    SweepPlan plan{settingsFromJson(document[u"base"].toJson().toStdString())};
    for (const QJsonValueConstRef axis : document[u"vary"].toArray())
        plan.axes.push_back(SweepAxis::parse(axis.toString()));
    for (const QJsonValueConstRef seed : document[u"seeds"].toArray())
        plan.seeds.push_back(seed.toInt());
    plan.check();
    return plan;
}

std::vector<int> parseSeeds(const QString& text) {
    std::set<int> seeds;
    for (const QString& item : itemsOf(text)) {
        RunSettings settings;
        settingNamed("seed").set(settings, item);
        seeds.insert(settings.lts.seed);
    }
    if (seeds.size() != 1 || text.contains(u','))
        return {seeds.begin(), seeds.end()};
    std::vector<int> counted(std::min(*seeds.begin(), tasksAtMost + 1));
    std::iota(counted.begin(), counted.end(), 1);
    return counted;
}

const std::vector<Study>& allStudies() {
    QStringList samplers;
    std::ranges::transform(settingNamed("sampler").choices, std::back_inserter(samplers), &Setting::Choice::name);
    return oncePerLanguage([&] {
        return std::vector<Study>{
            {"gamma-epsilon", toQt(Text::tr("γ × ε")), {"gamma=0.1,0.5,0.9", "epsilon=0.1,0.5,0.9"}},
            {"samplers", toQt(Text::tr("Samplers (the paper's Table 2)")), {"sampler=" + samplers.join(u',')}},
            {"normalisations", toQt(Text::tr("Normalisations (Table 3)")), {"normalisation=l1,l2,softmax"}},
            {"removal", toQt(Text::tr("Removing the best paths (Table 5)")), {"remove-top=0,2,4,6"}},
            {"hops", toQt(Text::tr("Hops (Table 6)")), {"hops=4,5,6,7"}},
            {"hidden", toQt(Text::tr("Hidden width (Figure 2)")), {"hidden=128,256,512,1024"}},
            {"gamma", toQt(Text::tr("γ (Figure 2)")), {"gamma=0.1,0.3,0.5,0.7,0.9"}}};
    });
}

} // namespace mps
