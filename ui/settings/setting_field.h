#pragma once

#include "core/settings/setting.h"

#include <QWidget>

class QComboBox;

namespace mps {

/// The editor of one setting, made from its declaration.
class SettingField : public QWidget {
    Q_OBJECT

public:
    enum class Look : uint8_t { Plain, WithSlider };

    explicit SettingField(const Setting& setting, Look look = Look::Plain);

    [[nodiscard]] const Setting& setting() const { return setting_; }
    /// Emits nothing.
    void showValue(const QVariant& value);
    /// For the choice of a relation. Emits nothing.
    void offerRelations(const QStringList& names);
    /// While the user drags or types, the value must not be changed under them.
    [[nodiscard]] bool isBeingEdited() const { return isBeingEdited_ && isBeingEdited_(); }

Q_SIGNALS:
    void edited(const QVariant& value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(QWidget* editor, int stretch = 1);
    void addSwitch();
    void addInteger();
    void addReal(Look look);
    QComboBox& addChoice();
    void addDevice();
    void addText();

    const Setting& setting_;
    std::function<void(const QVariant&)> show_;
    std::function<bool()> isBeingEdited_;
};

/// The settings after an edit. A new preset brings its defaults, but keeps the user's files, paths, split and machine.
RunSettings afterEdit(const RunSettings& settings, const Setting& setting, const QVariant& value);

} // namespace mps
