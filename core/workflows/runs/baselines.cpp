#include "core/workflows/runs/baselines.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/evaluation/decision.h"
#include "core/evaluation/linear_svm.h"
#include "core/evaluation/simple_baselines.h"
#include "core/features/linear_features.h"

#include <algorithm>

namespace mps {
namespace {

/// Dense columns may be in any unit, so they are standardised. Empty for a type without features.
SparseMatrix ownFeatures(const Graph& graph) {
    const Features& features = graph.features(graph.schema().target);
    SparseMatrix rows;
    if (const auto* sparse = std::get_if<SparseMatrix>(&features)) {
        rows = *sparse;
    } else if (const auto* dense = std::get_if<DenseMatrix>(&features)) {
        DenseMatrix centred = dense->rowwise() - dense->colwise().mean();
        for (auto column : centred.colwise())
            column *= column.maxCoeff() > column.minCoeff() ? 1 / column.norm() : 0;
        rows = centred.sparseView();
    }
    makeRowsUnitLength(rows);
    return rows;
}

class Fitter {
public:
    Fitter(const Labels& labels, const Split& split, const Job& job)
        : labels_(labels), split_(split), job_(job), heldOut_(split.validation) {
        heldOut_.insert(heldOut_.end(), split.test.begin(), split.test.end());
    }

    void addMajority() {
        add(Reference::Majority, std::vector(heldOut_.size(), majorityClasses(labels_, split_.train)));
    }

    void addTimeAlone(const Times& times) {
        add(Reference::TimeAlone, predictByTime(labels_, times, split_.train, heldOut_));
    }

    void addLinear(Reference reference, const RowSource& features) {
        LinearSvm svm = fitLinearSvm(features, labels_, split_.train, heldOut_, job_);
        add(reference, decide(svm.scores, labels_.isMultiLabel() ? std::optional(0.0F) : std::nullopt));
        if (reference == result.blended) {
            result.blendedScores = std::move(svm.scores);
            result.blendedDual.swap(svm.dual);
        } else if (reference == Reference::LinearText && result.blended) {
            result.timelessDual.swap(svm.dual);
        }
    }

    Baselines result;

private:
    void add(Reference reference, const std::vector<ClassSet>& predicted) {
        const auto test = predicted.begin() + std::ssize(split_.validation);
        result.predictions.push_back({reference, {{predicted.begin(), test}, {test, predicted.end()}}});
    }

    const Labels& labels_;
    const Split& split_;
    const Job& job_;
    std::vector<int> heldOut_;
};

} // namespace

bool usesTime(const PreparedData& data, const RunSettings& settings) {
    return settings.graph.time &&
           std::ranges::any_of(data.splitHints.times, [](const auto& time) { return time.has_value(); });
}

BaselineData::BaselineData(const PreparedData& data, const RunSettings& settings, const RunRecord& run)
    : prepared(data),
      split{data.sampledRows.empty()
                ? run.learningSplit().train
                : withoutSurplusCopies(splitOfSource(data, settings).train, data.sourceHints().copyGroups),
            data.rowsInSource(run.split.validation), data.rowsInSource(run.split.test)},
      labels(withoutTestLabels(data.source->labels, split)), propagatesLabels_(settings.lts.propagatesLabels) {}

const OutsideRows& BaselineData::outsideRows(const Job& job) {
    return outside_ ? *outside_ : outside_.emplace(prepared, propagatesLabels_ ? split.train : std::vector<int>(), job);
}

const LinearFeatures& BaselineData::features(const Job& job) {
    return features_ ? *features_ : features_.emplace(prepared.source->messages, job);
}

Baselines fitBaselines(BaselineData& rows, const RunSettings& settings, bool excludesTime, const Job& job) {
    const PreparedData& data = rows.prepared;
    Fitter fitter(rows.labels, rows.split, job);
    const Messages& messages = data.source->messages;
    const bool hasTime = usesTime(data, settings);
    const auto addTextModel = [&](Reference reference) {
        fitter.addLinear(reference, rows.features(job).rows(reference == Reference::LinearTextAndTime));
    };
    if (settings.linearModel && !messages.empty()) {
        const Reference blended = hasTime && !excludesTime ? Reference::LinearTextAndTime : Reference::LinearText;
        fitter.result.blended = blended;
        addTextModel(blended);
    }

    const Stopwatch stopwatch;
    if (settings.baselines) {
        fitter.addMajority();
        if (hasTime)
            fitter.addTimeAlone(data.sourceHints().times);
        if (!messages.empty() && fitter.result.blended != Reference::LinearText)
            addTextModel(Reference::LinearText);
        if (hasTime && fitter.result.blended != Reference::LinearTextAndTime)
            addTextModel(Reference::LinearTextAndTime);
        if (messages.empty() && data.schema.types[data.schema.target].featureWidth > 0)
            fitter.addLinear(Reference::LinearFeatures, RowSource::of(ownFeatures(*data.graph)));
    }
    fitter.result.seconds = stopwatch.seconds();
    return std::move(fitter.result);
}

LinearRefit linearRefit(BaselineData& data, const Baselines& baselines, const Job& job) {
    return [&](const std::vector<int>& training, const std::vector<int>& scored) {
        if (!baselines.blended)
            return DenseMatrix();
        const Job quiet{{}, job.stop};
        return fitLinearSvm(data.features(quiet).rows(baselines.blended == Reference::LinearTextAndTime), data.labels,
                            data.prepared.rowsInSource(training), data.prepared.rowsInSource(scored), quiet)
            .scores;
    };
}

Archive toArchive(const Baselines& baselines) {
    Archive archive;
    std::vector<Reference> references;
    for (const auto& [reference, predicted] : baselines.predictions) {
        references.push_back(reference);
        archive.putLists(formatted("{}/validation", referenceName(reference)), predicted.validation);
        archive.putLists(formatted("{}/test", referenceName(reference)), predicted.test);
    }
    archive.put("references", references);
    if (baselines.blended) {
        archive.putValue("blended", *baselines.blended);
        putMatrix(archive, "scores", baselines.blendedScores);
        putMatrix(archive, "dual", baselines.blendedDual);
        putMatrix(archive, "timeless_dual", baselines.timelessDual);
    }
    return archive;
}

Baselines baselinesFromArchive(const Archive& archive) {
    Baselines baselines;
    for (const Reference reference : archive.get<Reference>("references")) {
        HeldOutPredictions& predicted = baselines.predictions.emplace_back(reference, HeldOutPredictions()).second;
        predicted.validation = archive.lists<ClassSet>(formatted("{}/validation", referenceName(reference)));
        predicted.test = archive.lists<ClassSet>(formatted("{}/test", referenceName(reference)));
    }
    if (archive.contains("blended")) {
        baselines.blended = archive.value<Reference>("blended");
        baselines.blendedScores = getDenseMatrix(archive, "scores");
        baselines.blendedDual = getSparseMatrix(archive, "dual");
        baselines.timelessDual = getSparseMatrix(archive, "timeless_dual");
    }
    return baselines;
}

} // namespace mps
