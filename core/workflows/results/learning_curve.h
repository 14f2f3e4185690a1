#pragma once

#include "core/workflows/results/run_model.h"

namespace mps {

struct CurvePoint {
    int labels = 0; ///< That a model was trained on.
    MeasuredScores scores;
};

/// How the run's model does with an eighth, a quarter, half and all of its labelled training rows, drawn within each
/// class. It is scored on the validation rows, or by cross-validation where the run was.
std::vector<CurvePoint> learningCurve(const RunModel& model, const Job& job);

} // namespace mps
