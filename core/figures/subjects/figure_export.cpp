#include "core/figures/subjects/figure_export.h"

#include "core/reports/numbers.h"

namespace mps {

FigurePointer redactedFigure(const FigurePointer& figure, const Redactor& redactor) {
    const FigurePointer renamed =
        figure->renamed([&](const QString& name) { return toQt(redactor.label(name.toStdString())); });
    return renamed ? renamed : figure;
}

void exportFigure(const FigurePointer& figure, const Canvas& canvas, UserNames names, const QString& path,
                  const Job& job) {
    saveFigure(figure->namedData ? *redactedFigure(figure, redactorFor(*figure->namedData, names, job)) : *figure,
               canvas, path);
}

} // namespace mps
