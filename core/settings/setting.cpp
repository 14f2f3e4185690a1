#include "core/settings/setting.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace mps {
namespace {

/// The value in the form that `store` takes; invalid where it is not allowed.
QVariant checked(const Setting& setting, const QVariant& value) {
    if (setting.kind == Setting::Kind::Switch)
        return value.toBool();
    if (setting.kind == Setting::Kind::List || setting.kind == Setting::Kind::File ||
        setting.kind == Setting::Kind::Encoder || setting.kind == Setting::Kind::Relation)
        return value.toString().trimmed();
    if (setting.kind == Setting::Kind::Device) {
        static const QRegularExpression device(QStringLiteral(R"(\A(auto|cpu|cuda(:[0-9]{1,3})?)\z)"));
        const QString name = value.toString().toLower();
        return device.match(name).hasMatch() ? name : QVariant();
    }
    if (setting.kind == Setting::Kind::Choice) {
        const auto choice = std::ranges::find(setting.choices, value.toString().toLower(), &Setting::Choice::name);
        return choice == setting.choices.end() ? QVariant()
                                               : QVariant(static_cast<int>(choice - setting.choices.begin()));
    }
    if (!setting.automatic.name.isEmpty() && value.toString().toLower() == setting.automatic.name)
        return setting.least;
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    const bool isAllowed = isNumber && number >= setting.least && number <= setting.most &&
                           (setting.kind == Setting::Kind::Real || number == std::floor(number));
    return isAllowed ? QVariant(number) : QVariant();
}

} // namespace

void Setting::set(RunSettings& settings, const QVariant& value) const {
    const QVariant accepted = checked(*this, value);
    if (!accepted.isValid())
        throw InputError(Text::tr("The setting “{0}” takes {1}, not {2}.")
                             .with(name.toStdString(), allowedValues().toStdString(),
                                   quotedExcerpt(value.toString().toStdString())));
    store(settings, accepted);
}

QString Setting::allowedValues() const {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const Choice& choice : choices)
        names.push_back(choice.name.toStdString());
    const auto text = [&]() -> std::string {
        switch (kind) {
        case Kind::Switch:
            return Text::tr("on or off");
        case Kind::Integer:
            if (!automatic.name.isEmpty())
                return Text::tr("{0}, or a whole number from {1:.0f} to {2:.0f}")
                    .with(automatic.name.toStdString(), least + 1, most);
            return Text::tr("a whole number from {0:.0f} to {1:.0f}").with(least, most);
        case Kind::Real:
            return Text::tr("a number from {0} to {1}").with(least, most);
        case Kind::Choice:
            return Text::tr("one of {0}").with(join(names, ", "));
        case Kind::Device:
            return Text::tr("auto, cpu, cuda, or cuda:N for the GPU of that number");
        case Kind::Encoder:
            return Text::tr("auto, none, or a model's folder");
        case Kind::File:
            return Text::tr("a file");
        case Kind::Relation:
            return Text::tr("a relation's name");
        case Kind::List:
            break;
        }
        return Text::tr("names joined with commas");
    };
    return QString::fromStdString(text());
}

QVariant Setting::spelt(const RunSettings& settings) const {
    const QVariant value = get(settings);
    return !automatic.name.isEmpty() && value.toDouble() == least ? automatic.name : value;
}

std::vector<Setting> everySetting() {
    std::vector<Setting> both = allSettings();
    both.insert(both.end(), spectralSettings().begin(), spectralSettings().end());
    return both;
}

const Setting& settingNamed(const QString& name) {
    for (const auto* list : {&allSettings(), &spectralSettings()})
        if (const auto setting = std::ranges::find(*list, name, &Setting::name); setting != list->end())
            return *setting;
    throw std::invalid_argument("no setting " + name.toStdString());
}

QJsonObject toJson(const RunSettings& settings, const std::vector<Setting>& which) {
    QJsonObject json;
    for (const Setting& setting : which)
        json.insert(setting.name, QJsonValue::fromVariant(setting.spelt(settings)));
    return json;
}

RunSettings settingsOfValues(const std::map<std::string, std::string>& values) {
    RunSettings settings = RunSettings::of(defaultPreset);
    if (values.contains("preset")) {
        settingNamed("preset").set(settings, QString::fromStdString(values.at("preset")));
        settings = RunSettings::of(settings.preset);
    }
    for (const Setting& setting : everySetting())
        if (const auto value = values.find(setting.name.toStdString()); value != values.end())
            setting.set(settings, QString::fromStdString(value->second));
    return settings;
}

RunSettings settingsFromJson(const std::string& json) {
    const QJsonObject values = QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    RunSettings settings = RunSettings::of(Preset::Paper);
    for (const Setting& setting : everySetting())
        if (values.contains(setting.name))
            setting.set(settings, values[setting.name].toVariant());
    return settings;
}

} // namespace mps
