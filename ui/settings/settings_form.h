#pragma once

#include "ui/session/session.h"
#include "ui/settings/setting_field.h"

#include <QScrollArea>

namespace mps {

/// Every setting of the next run. While one is running, γ and ε steer that run instead.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Editing, Steering, Locked };

    explicit SettingsForm(Session& session);

    [[nodiscard]] bool isSteering() const { return mode_ == Mode::Steering; }
    void setMode(Mode mode, bool usesEpsilon);
    /// The values that the running trainer has. An absent one is left alone.
    void showSteering(const Steering& values);

Q_SIGNALS:
    void steered(const Steering& change);

private:
    QWidget* formFor(Setting::Group group);
    void onEdit(const Setting& setting, const QVariant& value);
    void refresh();
    void listRelations();

    Session& session_;
    std::vector<SettingField*> fields_;
    Mode mode_ = Mode::Editing;
    bool runUsesEpsilon_ = true;
};

/// A field that shows and edits one of the session's settings.
SettingField* boundField(Session& session, const QString& name);

} // namespace mps
