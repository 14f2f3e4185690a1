#include "ui/teach/scheme_editor.h"

#include "core/reports/numbers.h"
#include "ui/widgets/labels.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace mps {

ExampleEditor::ExampleEditor(Categoriser& categories) : categories_(categories), lines_(new QPlainTextEdit) {
    lines_->setObjectName("examples");
    lines_->setAccessibleName(tr("Examples"));
    lines_->setTabChangesFocus(true);
    QPushButton* button = actionButton("applyExamples", tr("Sort &again"), {}, [this] { apply(); });
    button->setEnabled(false);
    connect(lines_, &QPlainTextEdit::modificationChanged, button, &QWidget::setEnabled);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        tr("Write what such messages say, one sentence a line, in any language. A few varied ones help most. "
           "The examples of the crisis scheme are model-written."),
        TextStyle::Muted));
    layout->addWidget(lines_, 1);
    layout->addWidget(button, 0, Qt::AlignTrailing);
}

void ExampleEditor::showCategory(const Category& category) {
    if (category == shown_)
        return;
    if (category.name != shown_.name)
        apply();
    shown_ = category;
    lines_->setPlainText(toQt(join(category.examples, "\n")));
    lines_->document()->setModified(false);
}

void ExampleEditor::hideEvent(QHideEvent*) {
    apply();
}

void ExampleEditor::apply() {
    if (!lines_->document()->isModified() || !categories_.teaching().scheme.find(shown_.name))
        return;
    categories_.edit([this](Scheme& scheme, LabelEdits&) {
        scheme.categories[scheme.add(shown_.name)].examples.clear();
        for (const QString& line : lines_->toPlainText().split(u'\n'))
            scheme.add(shown_.name, line.simplified().toStdString());
        lines_->document()->setModified(false);
    });
}

void renameCategory(Categoriser& categories, const std::string& name, const std::string& newName) {
    categories.edit([&](Scheme& scheme, LabelEdits& edits) {
        const int number = scheme.add(name);
        for (const auto& [row, label] : categories.teaching().labels)
            if (scheme.find(label.category) == number)
                edits[row] = newName.empty() ? std::nullopt : std::optional(OwnLabel{newName});
        if (!newName.empty() && scheme.find(newName).value_or(number) == number) {
            scheme.categories[number].name = newName;
            return;
        }
        // The name of another category merges the two.
        const Category gone = scheme.categories[number];
        scheme.categories.erase(scheme.categories.begin() + number);
        for (const std::string& example : newName.empty() ? std::vector<std::string>() : gone.examples)
            scheme.add(newName, example);
    });
}

} // namespace mps
