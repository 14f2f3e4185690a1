#pragma once

#include "core/figures/figure.h"
#include "core/workflows/privacy.h"

namespace mps {

FigurePointer redactedFigure(const FigurePointer& figure, const Redactor& redactor);

/// Saves a chart, with the names of its classes or events redacted.
void exportFigure(const FigurePointer& figure, const Canvas& canvas, UserNames names, const QString& path,
                  const Job& job);

} // namespace mps
