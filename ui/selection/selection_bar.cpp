#include "ui/selection/selection_bar.h"

#include "core/reports/numbers.h"
#include "core/workflows/label_words.h"
#include "ui/selection/chip.h"
#include "ui/selection/filter_dialog.h"
#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QMenu>
#include <QPushButton>
#include <QStyle>

namespace mps {

SelectionBar::SelectionBar(Session& session)
    : session_(session), count_(plainLabel()), room_(new QWidget),
      clear_(actionButton("showAll", tr("Show all"), tr("Remove every filter (Ctrl+Shift+A)."),
                          [this] { session_.selector().select({}); })),
      saved_(menuButton("savedSelections", tr("Saved"))) {
    QPushButton* filter =
        actionButton("addFilter", tr("Filter…"),
                     tr("Narrow every page down to an event, a category, a place, an account, a period or "
                        "the values of any column (Ctrl+Shift+F)."),
                     [this] { (new FilterDialog(session_.selector(), this))->open(); });
    filter->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    clear_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    filter->setIcon(iconNamed("filter-outline"));
    clear_->setIcon(iconNamed("filter-off-outline"));
    saved_->setIcon(iconNamed("bookmark-outline"));
    count_->setObjectName("found");
    count_->setWordWrap(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 2, 10, 0);
    layout->addWidget(count_);
    layout->addWidget(room_, 1);
    for (QPushButton* button : {clear_, filter, saved_})
        layout->addWidget(button);
    hide();

    connect(&session.selector(), &Selector::selectionChanged, this, &SelectionBar::showChips);
    connect(&session.selector(), &Selector::rowsChanged, this, &SelectionBar::showCount);
    connect(&session, &Session::previewChanged, this, &SelectionBar::showChips);
    connect(&session, &Session::workspaceChanged, this, &SelectionBar::listSaved);
    connect(saved_->menu(), &QMenu::aboutToShow, this, &SelectionBar::fillMenu);
    listSaved();
}

void SelectionBar::showChips() {
    // One of them may be in the middle of its click.
    for (QWidget* chip : std::exchange(chips_, {})) {
        chip->hide();
        chip->deleteLater();
    }
    const std::vector<Filter> filters =
        session_.preview() ? std::vector<Filter>() : session_.selector().selection().filters;
    for (const Filter& filter : filters) {
        auto* chip = new Chip(filter);
        connect(chip, &Chip::clicked, this,
                [this, filter] { session_.selector().set({filter.kind, {}, filter.column}); });
        chips_.emplace_back(chip)->setParent(this);
        chip->show();
        setTabOrder(clear_->previousInFocusChain(), chip);
    }
    clear_->setHidden(filters.empty());
    setEnabled(!session_.preview());
    setVisible(session_.data() || session_.preview());
    showCount();
}

void SelectionBar::resizeEvent(QResizeEvent*) {
    placeChips();
}

void SelectionBar::placeChips() {
    constexpr int gap = 4;
    constexpr int margin = 10;
    layout()->activate();
    const int lineHeight = saved_->sizeHint().height();
    QRect left = QStyle::visualRect(layoutDirection(), rect(), room_->geometry());
    int line = 0;
    for (QWidget* chip : chips_) {
        const QSize size = chip->sizeHint();
        if (size.width() > left.width()) {
            left = rect().adjusted(margin, 0, -margin, 0);
            ++line;
        }
        const QPoint corner(left.left(), 2 + line * (lineHeight + 2) + (lineHeight - size.height()) / 2);
        chip->setGeometry(QStyle::visualRect(layoutDirection(), rect(), {corner, size}));
        left.setLeft(left.left() + size.width() + gap);
    }
    layout()->setContentsMargins(margin, 2, margin, line * (lineHeight + 2));
}

void SelectionBar::showCount() {
    const Selector& selector = session_.selector();
    const DatasetPointer dataset = session_.shownDataset();
    if (!dataset)
        return;
    const QString name =
        fontMetrics().elidedText(toQt(Text::tr(dataset->name.c_str())), Qt::ElideMiddle, 11 * fontMetrics().height());
    const int total = static_cast<int>(session_.preview() ? dataset->report.imported : std::ssize(*dataset));
    const bool isWhole = session_.preview() || selector.selection().filters.empty();
    const QString some =
        selector.areRowsCurrent() && !isWhole ? formatCount(std::ssize(selector.rows()->rows)) : QStringLiteral("…");
    QString count =
        isWhole ? tr("%Ln message(s)", nullptr, total) : tr("%1 of %Ln message(s)", nullptr, total).arg(some);
    if (dataset->graph)
        count = tr("%1: %2").arg(titleOfRows(*dataset),
                                 isWhole ? formatCount(total) : tr("%1 of %2").arg(some, formatCount(total)));
    count_->setText(keptLeftToRight(name) + " · " + count);
    // It does not narrow while the rows are found, so that the chips stand still.
    count_->setMinimumWidth(
        std::max(count_->sizeHint().width(), selector.areRowsCurrent() ? 0 : count_->minimumWidth()));
    placeChips();
}

// A fault of the workspace is told of by whatever needs it.
void SelectionBar::listSaved() {
    lister_.start([workspace = session_.workspace()](const Job&) { return savedSelections(workspace); },
                  [this](const SavedSelections& selections) { selections_ = selections; });
}

void SelectionBar::fillMenu() {
    QMenu* menu = saved_->menu();
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>());
    QAction* keep = menu->addAction(tr("&Save this selection…"), this, [this] {
        askForName(this, tr("Save the selection"), tr("Name:"), {}, {}, [this](const QString& name) {
            if (selections_.contains(name.toStdString()))
                Q_EMIT session_.failed(
                    tr("A selection is called “%1” already. Delete it, or choose another name.").arg(name));
            else
                save(name.toStdString(), session_.selector().selection());
        });
    });
    keep->setObjectName("saveSelection");
    keep->setEnabled(!session_.selector().selection().filters.empty());
    QMenu* removal = menu->addMenu(tr("&Delete"));
    removal->setEnabled(!selections_.empty());
    menu->addSeparator();
    for (const auto& [name, selection] : selections_) {
        const QString title = toQt(name).left(80).replace(u'&', "&&");
        menu->addAction(title, this, [this, own = selection] { session_.selector().select(own); })
            ->setObjectName("selection " + toQt(name));
        removal->addAction(title, this, [this, own = name] {
            confirmDeletion(this, tr("Delete the saved selection “%1”?").arg(toQt(own)),
                            [this, own] { save(own, {}); });
        });
    }
}

void SelectionBar::save(const std::string& name, const Selection& selection) {
    session_.newRunner().start([workspace = session_.workspace(), name,
                                selection](const Job&) { return saveSelection(workspace, name, selection); },
                               [this, name](const SavedSelections& selections) {
                                   selections_ = selections;
                                   if (selections.contains(name))
                                       Q_EMIT session_.succeeded(tr("Saved the selection “%1”").arg(toQt(name)));
                               });
}

} // namespace mps
