#include "ui/widgets/message_actions.h"

#include "core/reports/numbers.h"
#include "core/workflows/categories/search.h"
#include "ui/session/categoriser.h"
#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/widgets/action_bar.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/table_model.h"

#include <QAction>

namespace mps {
namespace {

struct MessageActions {
    Q_DECLARE_TR_FUNCTIONS(MessageActions)
};

void askForLabel(Categoriser& categories, QWidget* parent, const std::vector<int>& rows) {
    const Scheme scheme = categories.teaching().scheme;
    QStringList names;
    for (const Category& category : scheme.categories)
        names << toQt(category.shownName());
    askForName(parent, MessageActions::tr("Label messages"),
               MessageActions::tr("Chosen messages: %1. Pick their category, or type a new one:")
                   .arg(formatCount(std::ssize(rows))),
               {}, names, [&categories, index = categories.index(), rows, scheme, names](const QString& name) {
                   if (index == categories.index())
                       categories.label(rows, names.contains(name) ? scheme.categories[names.indexOf(name)].name
                                                                   : name.toStdString());
               });
}

} // namespace

QLayout* addMessageActions(Session& session, TableView& list, const std::function<int(int line)>& rowOf) {
    list.setSelectionMode(QAbstractItemView::ExtendedSelection);
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto chosen = [&list, rowOf] {
        std::vector<int> rows = list.chosenRows();
        std::ranges::transform(rows, rows.begin(), rowOf);
        std::erase_if(rows, [](int row) { return row < 0; });
        return rows;
    };
    auto* bar = new ActionBar(&list);
    const QList<QAction*> actions{
        bar->add("labelAs", MessageActions::tr("Label as…"), Qt::CTRL | Qt::Key_L,
                 MessageActions::tr("Give the chosen messages and their copies a category."),
                 [&session, &list, chosen] {
                     session.categories().withIndex(
                         [&session, &list, rows = chosen()] { askForLabel(session.categories(), &list, rows); });
                 }),
        bar->add("moreLikeThis", MessageActions::tr("More like this"), Qt::CTRL | Qt::Key_M,
                 MessageActions::tr("Search for messages with a similar meaning."), [&session, chosen] {
                     session.selector().set({.kind = Filter::Kind::Search,
                                             .values = {queryLike(session.data()->source->title(chosen().at(0)))},
                                             .isByMeaning = true});
                     Q_EMIT session.rowsWanted();
                 })};
    const auto update = [actions, &list, rowOf] {
        const QItemSelection lines = list.selectionModel()->selection();
        for (QAction* action : actions)
            action->setEnabled(!lines.isEmpty() && rowOf(lines.first().top()) >= 0);
    };
    QObject::connect(list.selectionModel(), &QItemSelectionModel::selectionChanged, &list, update);
    QObject::connect(list.model(), &QAbstractItemModel::modelReset, &list, update);
    QObject::connect(&session, &Session::datasetChanged, &list, &QAbstractItemView::clearSelection);
    update();
    return bar;
}

} // namespace mps
