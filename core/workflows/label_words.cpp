#include "core/workflows/label_words.h"

#include "core/data/folding.h"
#include "core/data/graph/graph.h"
#include "core/reports/numbers.h"

namespace mps {
namespace {

QString asHeading(const std::string& words) {
    const QString text = toQt(words).replace(u'_', u' ').left(30);
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace

LabelWords LabelWords::of(const Dataset& dataset) {
    const QString column = toQt(fold(dataset.labelColumn)).section(" (", 0, 0);
    if (!dataset.graph && (column == u"event" || column == u"discovered"))
        return {toQt(Text::tr("Event")), toQt(Text::tr("Events"))};
    if (column == u"category" || column == u"own labels")
        return {toQt(Text::tr("Category")), toQt(Text::tr("Categories"))};
    // "event" is also what labels are called where nothing names them.
    if (column.size() < 3 || column.contains(u'.') ||
        QStringList{"event", "class", "label", "labels", "none", "file", "folder"}.contains(column))
        return {toQt(Text::tr("Class")), toQt(Text::tr("Classes"))};
    const std::string name = toQt(dataset.labelColumn).section(" (", 0, 0).toStdString();
    return {asHeading(name), asHeading(name.ends_with('s') ? name : pluralOf(name))};
}

QString titleOfRows(const Dataset& dataset) {
    return dataset.graph ? asHeading(dataset.graph->schema().types[dataset.graph->schema().target].shownPlural())
                         : toQt(Text::tr("Messages"));
}

} // namespace mps
