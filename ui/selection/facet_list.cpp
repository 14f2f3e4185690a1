#include "ui/selection/facet_list.h"

#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/when_shown.h"

namespace mps {

FacetList::FacetList(Session& session, Filter::Kind kind, const QString& name, const QString& title)
    : ValueList(name, title), session_(session), kind_(kind) {
    setAccessibleDescription(tr("Choose a row to filter every page by it. Ctrl adds another."));
    auto* update = new WhenShown(this, [this] { count(); });
    for (const auto signal : {&Session::previewChanged, &Session::datasetChanged})
        connect(&session, signal, this, [this, update] {
            counter_.abandon();
            clearValues();
            update->request();
        });
    connect(&session.selector(), &Selector::rowsChanged, update, &WhenShown::request);
    connect(this, &ValueList::choiceChanged, this, [this] {
        counter_.abandon();
        session_.selector().set({kind_, chosenValues()});
    });
    connect(this, &QTableView::doubleClicked, &session, &Session::rowsWanted);
}

void FacetList::count() {
    const Facets facets = session_.selector().facets();
    if (session_.preview() || !facets.data || !facets.canApply({kind_})) {
        counter_.abandon();
        clearValues();
        return;
    }
    const Filter* own = session_.selector().selection().find(kind_);
    const Filter filter = own != nullptr && !own->isExcluding ? *own : Filter{kind_};
    counter_.start([facets, filter, rows = session_.selector().rows()](
                       const Job& job) { return facets.valuesAmong(rows->ascending(filter.kind), filter, job); },
                   std::bind_front(&ValueList::showValues, this, facets, filter));
}

} // namespace mps
