#include "core/lts/scoreboard.h"

#include "core/lts/importance.h"

#include <algorithm>
#include <cmath>

namespace mps {

Scoreboard::Scoreboard(size_t pathCount, const LtsSettings& settings)
    : rule_(settings.importanceRule), normalisation_(settings.normalisation),
      values_(pathCount, rule_ == ImportanceRule::Published ? 1 / static_cast<double>(pathCount) : 0),
      weights_(pathCount), trials_(pathCount) {}

void Scoreboard::update(const std::vector<int>& paths, std::vector<Trial> trials, double gamma) {
    std::vector<double> accuracy;
    for (size_t i = 0; i < paths.size(); ++i) {
        const int path = paths[i];
        accuracy.push_back(trials[i].accuracy);
        trials_[path] = std::move(trials[i]);
        weights_[path] = gamma * weights_[path] + 1;
        if (rule_ == ImportanceRule::RunningAverage)
            values_[path] += (accuracy.back() - values_[path]) / weights_[path];
    }
    if (rule_ == ImportanceRule::Published)
        values_ = normalise(addAccuracy(values_, gamma, paths, accuracy), normalisation_);
}

MixForecast Scoreboard::forecast(const std::vector<int>& paths, double gamma) const {
    MixForecast forecast{paths, values_, std::vector(paths.size(), 1.0), normalisation_};
    if (rule_ == ImportanceRule::Published) {
        if (!paths.empty())
            forecast.bases = addAccuracy(values_, gamma, {}, {});
        else if (normalisation_ == Normalisation::Softmax)
            forecast.normalisation = Normalisation::L1; // μ is normalised already, and only L1 leaves it so.

        return forecast;
    }
    for (size_t i = 0; i < paths.size(); ++i) {
        forecast.gains[i] = 1 / (gamma * weights_[paths[i]] + 1);
        forecast.bases[paths[i]] *= 1 - forecast.gains[i];
    }
    return forecast;
}

std::vector<double> Scoreboard::importance() const {
    return rule_ == ImportanceRule::Published ? values_ : normalise(values_, normalisation_);
}

std::vector<double> Scoreboard::drawWeights() const {
    if (rule_ == ImportanceRule::Published)
        return values_;
    std::vector<double> hoped = values_;
    for (size_t path = 0; path < hoped.size(); ++path)
        if (weights_[path] == 0)
            hoped[path] = 1;
    return normalise(hoped, normalisation_);
}

bool Scoreboard::areTied(int first, int second) const {
    const RowScores& a = trials_[first].rows;
    const RowScores& b = trials_[second].rows;
    // The published μ is not on the scale of accuracy, so no test applies to it.
    const bool isTestable = rule_ == ImportanceRule::RunningAverage && !a.empty() && !b.empty();
    return std::abs(values_[first] - values_[second]) <= (isTestable ? leastSignificantDifference(a, b) : 0);
}

std::vector<RankedPath> Scoreboard::ranking(const std::vector<int>& selected) const {
    std::vector<RankedPath> paths =
        rankByImportance(importance(), selected, std::bind_front(&Scoreboard::areTied, this));
    for (RankedPath& path : paths)
        if (const Trial& trial = trials_[path.candidate]; !trial.rows.empty())
            path.alone = {trial.accuracy, wilsonInterval(trial.accuracy, trial.rows.size())};
    return paths;
}

void Scoreboard::growTo(size_t pathCount) {
    values_.resize(pathCount, rule_ == ImportanceRule::Published ? 1 / static_cast<double>(pathCount) : 0);
    weights_.resize(pathCount);
    trials_.resize(pathCount);
}

Archive Scoreboard::toArchive() const {
    std::vector<double> accuracy;
    std::vector<RowScores> rows;
    for (const Trial& trial : trials_) {
        accuracy.push_back(trial.accuracy);
        rows.push_back(trial.rows);
    }
    Archive archive;
    archive.put("values", values_);
    archive.put("weights", weights_);
    archive.put("accuracy", accuracy);
    archive.putLists("rows", rows);
    return archive;
}

void Scoreboard::restore(const Archive& archive) {
    values_ = archive.get<double>("values");
    weights_ = archive.get<double>("weights");
    const auto accuracy = archive.get<double>("accuracy");
    const auto rows = archive.lists<RowScores>("rows");
    Archive::require(values_.size() <= trials_.size() && weights_.size() == values_.size(), "scoreboard");
    trials_.resize(values_.size());
    for (size_t path = 0; path < trials_.size(); ++path)
        trials_[path] = {accuracy.at(path), rows.at(path)};
}

} // namespace mps
