#include "ui/train/add_path_dialog.h"

#include "core/reports/numbers.h"
#include "core/settings/run_settings.h"
#include "ui/charts/schema_diagram.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace mps {

AddPathDialog::AddPathDialog(Schema schema, std::optional<int> lastType, QWidget* parent)
    : QDialog(parent), schema_(std::move(schema)), lastType_(lastType), name_(new QLineEdit), meaning_(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add a path"));
    Schema plain = schema_;
    std::erase_if(plain.relations, [](const Relation& relation) { return relation.isDerived; });
    auto* diagram = new SchemaDiagram(SchemaDiagram::Use::Walking);
    diagram->setSchema(plain);
    name_->setObjectName("pathName");
    name_->setAccessibleName(tr("The path's name"));
    name_->setLayoutDirection(Qt::LeftToRight);
    QPushButton* back = actionButton("hopBack", tr("One hop &back"), {},
                                     [this] { setPath({path_.begin(), path_.end() - (path_.empty() ? 0 : 1)}); });
    back->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (const auto& [name, text, kind] : {std::tuple{"tryPath", tr("&Try it"), PathMove::Kind::Add},
                                           {"pinPath", tr("&Pin it"), PathMove::Kind::Pin},
                                           {"banPath", tr("Ba&n it"), PathMove::Kind::Ban}}) {
        actions_ << buttons->addButton(text, QDialogButtonBox::AcceptRole);
        actions_.back()->setObjectName(name);
        connect(actions_.back(), &QPushButton::clicked, this, [this, kind] { Q_EMIT chosen({kind, path_}); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new Card(tr("Click the node types one after another, or type the path's name below."), diagram),
                      1);
    layout->addLayout(rowOf({name_, back}));
    layout->addWidget(meaning_);
    layout->addWidget(buttons);
    resize(720, 600);

    connect(diagram, &SchemaDiagram::typeChosen, this, &AddPathDialog::extendTo);
    connect(name_, &QLineEdit::textChanged, this, &AddPathDialog::readName);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setPath({});
    name_->setFocus();
}

void AddPathDialog::extendTo(int type) {
    auto* ways = new QMenu(this);
    ways->setAttribute(Qt::WA_DeleteOnClose);
    for (int number = 0; number < std::ssize(schema_.relations) && std::ssize(path_) < maximumHops; ++number) {
        const Relation& relation = schema_.relations[number];
        MetaPath longer = path_;
        longer.push_back(number);
        if (!relation.isDerived && relation.source == endType(schema_, path_) && relation.target == type)
            ways->addAction(toQt(relation.name).replace(u'&', "&&"), this, [this, longer] { setPath(longer); });
    }
    if (ways->actions().size() > 1) {
        ways->popup(QCursor::pos());
        return;
    }
    if (ways->isEmpty())
        meaning_->setText(
            tr("No relation leads from %1 to %2.")
                .arg(toQt(schema_.types[endType(schema_, path_)].shownName()), toQt(schema_.types[type].shownName())));
    else
        ways->actions().front()->trigger();
    ways->deleteLater();
}

void AddPathDialog::setPath(const MetaPath& path) {
    name_->setText(toQt(pathName(schema_, path)));
}

void AddPathDialog::readName() {
    bool isPath = true;
    try {
        path_ = pathNamed(schema_, name_->text().trimmed().toStdString());
        isPath = !lastType_ || (!path_.empty() && endType(schema_, path_) == *lastType_);
        meaning_->setText(
            isPath ? toQt(describePath(schema_, path_).sentence)
                   : tr("Go on until the path ends at %1.").arg(toQt(schema_.types[*lastType_].shownName())));
    } catch (const InputError& error) {
        meaning_->setText(error.what());
        isPath = false;
    }
    for (QPushButton* action : actions_)
        action->setEnabled(isPath);
}

} // namespace mps
