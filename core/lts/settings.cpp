#include "core/lts/settings.h"

namespace mps {

LtsSettings LtsSettings::recommended() {
    LtsSettings lts;
    lts.importanceRule = ImportanceRule::RunningAverage;
    lts.drawsEachBatch = true;
    lts.finalShare = 0.4;
    lts.validationRows = 4000;
    lts.epochs = 25;
    lts.batchSize = 0;
    lts.learningRate = 0.003;
    lts.hiddenWidth = 0;
    lts.tableWidth = 0;
    lts.labelSmoothing = 0.1;
    lts.pathInputs = PathInputs::Standardised;
    lts.tableRate = 0.05;
    lts.propagatesLabels = true;
    lts.featureDropout = 0.3;
    lts.pathDropout = 0.3;
    lts.aloneShare = 0.3;
    lts.timeDropout = 0.2;
    lts.calibrates = true;
    return lts;
}

} // namespace mps
