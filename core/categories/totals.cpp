#include "core/categories/totals.h"

#include <algorithm>
#include <cmath>

namespace mps {

void estimateTotals(std::vector<Total>& totals, const std::vector<Check>& checks) {
    double open = 0;
    for (Total& total : totals) {
        total.estimate = total.labelled + total.predicted;
        open += total.predicted;
    }
    for (int category = 0; category < std::ssize(totals) && checks.size() >= checksAtLeast; ++category) {
        double missed = 0;
        double surplus = 0;
        for (const Check& check : checks) {
            missed += check.truth == category && check.predicted != category ? 1 : 0;
            surplus += check.truth != category && check.predicted == category ? 1 : 0;
        }
        // One more error of each kind keeps the interval honest where none has been seen (Bonett and Price 2012).
        const auto count = static_cast<double>(checks.size());
        const double shift = (missed - surplus) / (count + 2);
        const double reach = 1.96 * std::sqrt(((missed + surplus + 2) / (count + 2) - shift * shift) / (count + 2));
        Total& total = totals[category];
        const auto shifted = [&](double share) {
            return total.labelled + std::clamp(total.predicted + open * share, 0.0, open);
        };
        total.estimate = shifted(shift);
        total.interval = {shifted(shift - reach), shifted(shift + reach)};
    }
}

} // namespace mps
