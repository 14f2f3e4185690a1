#include "core/workflows/runs/baselines.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/evaluation/decision.h"
#include "core/evaluation/linear_svm.h"
#include "core/evaluation/simple_baselines.h"
#include "core/features/linear_features.h"
#include "core/features/meanings.h"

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

class BaselineFitter {
public:
    BaselineFitter(const Labels& labels, const Split& split, const Job& job)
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
        // Classes that overlap, as kinds of message do, are better served by a wider margin.
        constexpr double overlappingBelow = 0.85;
        if (isPartOfRun(reference) &&
            scoreF1(labels_, split_.validation,
                    classesByMargin(svm.scores.topRows(std::ssize(split_.validation)), labels_))
                    .primary < overlappingBelow) {
            result.cost = 0.3F;
            svm = fitLinearSvm(features, labels_, split_.train, heldOut_, job_, result.cost);
        }
        add(reference, classesByMargin(svm.scores, labels_));
        if (reference == result.blended) {
            result.blendedScores = std::move(svm.scores);
            result.blendedDual.swap(svm.dual);
        } else if (reference == Reference::LinearText && result.blended == Reference::LinearTextAndTime) {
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

void addReferences(BaselineFitter& fitter, BaselineData& rows, bool hasTime, const Job& job) {
    const PreparedData& data = rows.prepared;
    fitter.addMajority();
    if (hasTime)
        fitter.addTimeAlone(data.sourceHints().times);
    for (const Reference text : {Reference::LinearText, Reference::LinearTextAndTime})
        if (data.pipeline && fitter.result.blended != text && (hasTime || !usesTime(text)))
            fitter.addLinear(text, rows.features(job).rows(usesTime(text)));
    if (!data.pipeline && data.schema.types[data.schema.target].featureWidth > 0)
        fitter.addLinear(Reference::LinearFeatures, RowSource::of(ownFeatures(*data.graph)));
}

/// Each is fitted once for each fold, and once for the test rows.
void addCrossValidatedReferences(Baselines& baselines, BaselineData& rows, bool hasTime, const Job& job) {
    const auto predictionsOn = [&](const Split& split) {
        const Split own{rows.prepared.rowsInSource(split.train), rows.prepared.rowsInSource(split.validation),
                        rows.prepared.rowsInSource(split.test)};
        BaselineFitter fitter(rows.labels, own, job);
        fitter.result.blended = baselines.blended; // It is cross-validated with the paths.
        addReferences(fitter, rows, hasTime, job);
        return std::move(fitter.result.predictions);
    };
    const std::vector<int>& scored = rows.labelledSplit.validation;
    auto all = predictionsOn(rows.labelledSplit);
    for (const Split& fold : rows.folds) {
        const auto own = predictionsOn(fold);
        const std::vector<std::ptrdiff_t> places = placesAmong(scored, fold.validation);
        for (size_t model = 0; model < all.size(); ++model)
            for (size_t place = 0; place < places.size(); ++place)
                all[model].second.validation[places[place]] = own[model].second.validation[place];
    }
    std::ranges::move(all, std::back_inserter(baselines.predictions));
}

Split splitOfSimpleModels(const PreparedData& data, const RunSettings& settings, const RunRecord& run) {
    const Split own = run.learningSplit();
    return {data.sampledRows.empty() || run.isCrossValidated()
                ? data.rowsInSource(own.train)
                : withoutSurplusCopies(splitOfSource(data, settings).train, data.sourceHints().copyGroups),
            data.rowsInSource(own.validation), data.rowsInSource(own.test)};
}

} // namespace

bool usesTime(const PreparedData& data, const RunSettings& settings) {
    return settings.graph.time &&
           std::ranges::any_of(data.splitHints.times, [](const auto& time) { return time.has_value(); });
}

BaselineData::BaselineData(const PreparedData& data, const RunSettings& settings, const RunRecord& run)
    : prepared(data), split(splitOfSimpleModels(data, settings, run)),
      labels(run.isCrossValidated() ? labelsInSource(run.learningLabels(data.dataset->labels))
                                    : withoutTestLabels(data.source->labels, split)),
      labelledSplit(run.split), propagatesLabels_(settings.lts.propagatesLabels),
      readsMeanings_(data.meanings && (data.sampledRows.empty() || run.isCrossValidated())) {
    if (run.isCrossValidated())
        folds = foldsOf(run.split.train, data.dataset->labels, data.splitHints.copyGroups);
}

Labels BaselineData::labelsInSource(const Labels& ofGraph) const {
    if (prepared.sampledRows.empty())
        return ofGraph;
    Labels all{ofGraph.classes, std::vector<ClassSet>(prepared.source->size())};
    for (size_t place = 0; const int row : prepared.sampledRows)
        all.ofNode[row] = ofGraph.ofNode[place++];
    return all;
}

RowSource BaselineData::blendedRows(bool withTime, const Job& job) {
    RowSource text = features(job).rows(withTime);
    if (!readsMeanings_)
        return text;
    const auto width = static_cast<int>(prepared.meanings->space.width());
    const auto& own = std::get<DenseMatrix>(prepared.graph->features(prepared.schema.target));
    return {text.rowCount, text.columnCount + width, [=, &own, &sample = prepared.sampledRows] {
                return [=, &own, &sample, read = text.makeReader(), columns = std::vector<int>(),
                        values = std::vector<float>()](int row) mutable {
                    const RowSource::Row terms = read(row);
                    columns.assign(terms.columns.begin(), terms.columns.end());
                    values.assign(terms.values.begin(), terms.values.end());
                    const auto place = sample.empty() ? row : std::ranges::lower_bound(sample, row) - sample.begin();
                    for (int column = 0; column < width && place < own.rows(); ++column) {
                        columns.push_back(text.columnCount + column);
                        values.push_back(weightOfMeanings * own(place, own.cols() - width + column));
                    }
                    return RowSource::Row{columns, values};
                };
            }};
}

const OutsideRows& BaselineData::outsideRows(const Job& job) {
    return outside_ ? *outside_ : outside_.emplace(prepared, propagatesLabels_ ? split.train : std::vector<int>(), job);
}

const LinearFeatures& BaselineData::features(const Job& job) {
    return features_ ? *features_ : features_.emplace(prepared.source->messages, job);
}

Baselines fitBaselines(BaselineData& rows, const RunSettings& settings, bool excludesTime, const Job& job) {
    const PreparedData& data = rows.prepared;
    BaselineFitter fitter(rows.labels, rows.split, job);
    const bool hasTime = usesTime(data, settings);
    if (settings.linearModel && data.pipeline) {
        const bool withTime = hasTime && !excludesTime;
        const Reference blended = rows.knowsMore() ? (withTime ? Reference::LinearPartWithTime : Reference::LinearPart)
                                                   : (withTime ? Reference::LinearTextAndTime : Reference::LinearText);
        fitter.result.blended = blended;
        fitter.addLinear(blended, rows.blendedRows(withTime, job));
        if (blended == Reference::LinearPartWithTime)
            fitter.result.timelessDual =
                fitLinearSvm(rows.blendedRows(false, job), rows.labels, rows.split.train, {}, job, fitter.result.cost)
                    .dual;
    }

    const Stopwatch stopwatch;
    if (settings.baselines && rows.folds.empty())
        addReferences(fitter, rows, hasTime, job);
    else if (settings.baselines)
        addCrossValidatedReferences(fitter.result, rows, hasTime, job);
    fitter.result.seconds = stopwatch.seconds();
    return std::move(fitter.result);
}

float costOf(const Archive& model) {
    return model.contains("linear/cost") ? model.value<float>("linear/cost") : 1;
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
        archive.putValue("cost", baselines.cost);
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
        baselines.cost = archive.value<float>("cost");
        baselines.blendedScores = getDenseMatrix(archive, "scores");
        baselines.blendedDual = getSparseMatrix(archive, "dual");
        baselines.timelessDual = getSparseMatrix(archive, "timeless_dual");
    }
    return baselines;
}

} // namespace mps
