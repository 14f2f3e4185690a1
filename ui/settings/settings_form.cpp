#include "ui/settings/settings_form.h"

#include "core/lts/links/link_graph.h"
#include "core/lts/sampler.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>
#include <QToolButton>

namespace mps {
namespace {

bool isSteerable(const Setting& setting) {
    return setting.name == u"gamma" || setting.name == u"epsilon";
}

} // namespace

SettingsForm::SettingsForm(Session& session) : session_(session) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(formFor(Setting::Group::Main));

    auto* toggle = new QToolButton;
    toggle->setObjectName("advanced");
    toggle->setText(tr("Advanced"));
    toggle->setCheckable(true);
    toggle->setAutoRaise(true);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setIconSize({10, 10});
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout->addWidget(toggle);

    auto* advanced = new QWidget;
    auto* groups = new QVBoxLayout(advanced);
    groups->setContentsMargins({});
    using enum Setting::Group;
    for (const Setting::Group group : {Search, Model, Graph, Split, Machine}) {
        groups->addWidget(plainLabel(groupTitle(group), TextStyle::Heading));
        groups->addWidget(formFor(group));
        groups->addSpacing(6);
    }
    layout->addWidget(advanced);
    layout->addStretch();
    advanced->hide();
    connect(toggle, &QToolButton::toggled, this, [toggle, advanced](bool isOpen) {
        toggle->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        advanced->setVisible(isOpen);
    });

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&session, &Session::settingsChanged, this, &SettingsForm::refresh);
    connect(&session, &Session::graphChanged, this, &SettingsForm::listRelations);
    listRelations();
}

QWidget* SettingsForm::formFor(Setting::Group group) {
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setContentsMargins({});
    for (const Setting& setting : allSettings()) {
        if (setting.group != group)
            continue;
        auto* field = new SettingField(setting, isSteerable(setting) ? SettingField::Look::WithSlider
                                                                     : SettingField::Look::Plain);
        fields_.push_back(field);
        connect(field, &SettingField::edited, this,
                [this, &setting](const QVariant& value) { onEdit(setting, value); });
        if (setting.kind == Setting::Kind::Switch) {
            form->addRow(field);
            continue;
        }
        auto* label = new QLabel(setting.label);
        label->setBuddy(field);
        label->setToolTip(field->toolTip());
        if (isSteerable(setting) || setting.kind == Setting::Kind::Device) {
            form->addRow(label);
            form->addRow(field);
        } else {
            form->addRow(label, field);
        }
    }
    return panel;
}

void SettingsForm::setMode(Mode mode, bool usesEpsilon) {
    if (std::pair(mode, usesEpsilon) == std::pair(mode_, runUsesEpsilon_))
        return;
    mode_ = mode;
    runUsesEpsilon_ = usesEpsilon;
    refresh();
}

void SettingsForm::showSteering(const Steering& values) {
    for (SettingField* field : fields_) {
        const std::optional<double>& value = field->setting().name == u"gamma" ? values.gamma : values.epsilon;
        if (isSteerable(field->setting()) && value && !field->isBeingEdited())
            field->showValue(*value);
    }
}

void SettingsForm::onEdit(const Setting& setting, const QVariant& value) {
    if (mode_ == Mode::Editing || !isSteerable(setting))
        session_.setSettings(afterEdit(session_.settings(), setting, value));
    else if (setting.name == u"gamma")
        Q_EMIT steered({.gamma = value.toDouble()});
    else if (setting.name == u"epsilon")
        Q_EMIT steered({.epsilon = value.toDouble()});
}

void SettingsForm::listRelations() {
    QStringList names;
    if (const PreparedPointer& prepared = session_.data(); prepared && !prepared->pipeline)
        std::ranges::transform(relationNames(prepared->schema), std::back_inserter(names), QString::fromStdString);
    auto* field = findChild<SettingField*>("relation");
    field->offerRelations(names);
    static_cast<QFormLayout*>(field->parentWidget()->layout())->setRowVisible(field, !names.isEmpty());
    refresh();
}

void SettingsForm::refresh() {
    const RunSettings& settings = session_.settings();
    const bool isEditing = mode_ == Mode::Editing;
    const bool hasEpsilon = isEditing ? usesEpsilon(settings.lts.sampler) : runUsesEpsilon_;
    for (SettingField* field : fields_) {
        const Setting& setting = field->setting();
        const bool isFree = setting.kind == Setting::Kind::Relation
                                ? settings.task == Task::Automatic || settings.task == Task::LinkPrediction
                                : mode_ != Mode::Locked || !isSteerable(setting);
        field->setEnabled(isFree && (setting.name == u"beta" ? usesEpsilon(settings.lts.sampler)
                                                             : hasEpsilon || setting.name != u"epsilon"));
        if (isEditing || !isSteerable(setting))
            field->showValue(setting.get(settings));
    }
}

SettingField* boundField(Session& session, const QString& name) {
    auto* field = new SettingField(settingNamed(name));
    const auto show = [field, &session] { field->showValue(field->setting().get(session.settings())); };
    QObject::connect(&session, &Session::settingsChanged, field, show);
    QObject::connect(field, &SettingField::edited, &session, [field, &session](const QVariant& value) {
        session.setSettings(afterEdit(session.settings(), field->setting(), value));
    });
    show();
    return field;
}

} // namespace mps
