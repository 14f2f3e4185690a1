#pragma once

#include "core/settings/run_settings.h"

#include <QJsonObject>
#include <QVariant>

#include <functional>
#include <map>

namespace mps {

/// The one declaration of a setting, from which its flag, form field, stored value and documentation follow.
struct Setting {
    enum class Kind : uint8_t { Switch, Integer, Real, Choice, List, File, Encoder, Device, Relation };
    enum class Group : uint8_t { Main, Search, Model, Graph, Split, Machine, Spectral };
    struct Choice {
        QString name;
        QString label;
    };

    QString name;
    Group group = Group::Main;
    QString label;
    QString help;
    Kind kind = Kind::Switch;
    double least = 0;
    double most = 0;
    Choice automatic; ///< A word for the least value, where that means something other than its number.
    std::vector<Choice> choices;
    std::function<QVariant(const RunSettings&)> get;
    std::function<void(RunSettings&, const QVariant&)> store;

    /// Takes a value or its text. Throws InputError, naming what is allowed.
    void set(RunSettings& settings, const QVariant& value) const;
    [[nodiscard]] QString allowedValues() const;
    /// The value as the user would type it: with the word for an automatic one.
    [[nodiscard]] QVariant spelt(const RunSettings& settings) const;
};

/// Of a run.
const std::vector<Setting>& allSettings();
const std::vector<Setting>& spectralSettings();
/// Both lists.
std::vector<Setting> everySetting();
const Setting& settingNamed(const QString& name);
QString groupTitle(Setting::Group group);

QJsonObject toJson(const RunSettings& settings, const std::vector<Setting>& which = allSettings());
/// The preset's defaults, with these values by the settings' names. Other names are passed over.
RunSettings settingsOfValues(const std::map<std::string, std::string>& values);
/// A setting that the JSON lacks gets the published default, which is what a run without it had.
RunSettings settingsFromJson(const std::string& json);

} // namespace mps
