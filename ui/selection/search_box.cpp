#include "ui/selection/search_box.h"

#include "core/workflows/encoders.h"
#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QShortcut>

namespace mps {

SearchBox::SearchBox(Session& session) {
    setObjectName("search");
    setPlaceholderText(tr("Search (Ctrl+F)"));
    setAccessibleName(tr("Search"));
    setToolTip(plainToolTip(tr("Finds rows with all of these words in their text, author or id. After Enter, "
                               "it also finds messages that mean the same, "
                               "in any language. A quoted phrase, a #tag and an @name must match exactly.")));
    setClearButtonEnabled(true);
    addAction(iconNamed("magnify"), LeadingPosition);
    setFixedWidth(14 * fontMetrics().height());

    const auto search = [this, &session](bool isByMeaning) {
        const QString words = text().trimmed();
        session.selector().set(
            {.kind = Filter::Kind::Search,
             .values = words.isEmpty() ? std::vector<std::string>() : std::vector{words.toStdString()},
             .isByMeaning = isByMeaning});
    };
    connect(this, &QLineEdit::textEdited, this, [search] { search(false); });
    connect(this, &QLineEdit::returnPressed, this, [search, &session] {
        search(session.hasMessages() && wantsEncoder(session.settings().encoder));
        Q_EMIT session.rowsWanted();
    });
    connect(&session.selector(), &Selector::selectionChanged, this, [this, &session] {
        const Filter* own = session.selector().selection().find(Filter::Kind::Search);
        if (const QString words = own != nullptr ? QString::fromStdString(join(own->values, " ")) : QString();
            words != text().trimmed()) {
            setText(words);
            setCursorPosition(0);
        }
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        setFocus();
        selectAll();
    });
}

} // namespace mps
