#include "core/workflows/results/scoring.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/evaluation/simple_baselines.h"
#include "core/io/table.h"
#include "core/io/text_table.h"
#include "core/reports/privacy/pseudonyms.h"

#include <QJsonObject>

namespace mps {
namespace {

/// Whether to leave out a time that lies outside the period of the event which the text suggests. `lead` is how far the
/// text prefers that event to the one that the model gives with the time, in log-odds.
bool timeMisleads(const TrainingPeriods& periods, double time, int eventOfText, float lead) {
    constexpr float clearLead = 4; // Chosen on validation rows, both from the training period and from after it.
    constexpr double week = 7 * 86'400;
    return lead == 0 || (lead > clearLead && periods.mayGoOnUntil(time, eventOfText)) ||
           periods.distanceTo(time) > week;
}

/// The model holds each message twice, the second time without its time.
void leaveOutMisleadingTimes(ScoredRows& scored, const Job& job) {
    const RunModel& model = *scored.model;
    const size_t count = scored.predictions.size();
    const std::vector<int> timeless = rowRange(model.ownRows() + static_cast<int>(count), count);
    const std::vector<Prediction> ofText = model.predict(timeless, job);
    const TrainingPeriods periods(model.labels(), model.data()->splitHints.times, model.run().learningSplit().train);
    std::vector<int> outside;
    std::vector<int> outsideInModel;
    for (int row = 0; std::cmp_less(row, count); ++row) {
        if (const std::optional<double> time = scored.source->messages[row].time;
            time && !periods.isWithin(*time, ofText[row].label)) {
            outside.push_back(row);
            outsideInModel.push_back(timeless[row]);
        }
    }
    const DenseMatrix logits = model.logits(outsideInModel);
    int leftOut = 0;
    for (int place = 0; const int row : outside) {
        const int event = ofText[row].label;
        const auto own = logits.row(place++);
        if (timeMisleads(periods, scored.source->messages[row].time.value_or(0), event,
                         own[event] - own[scored.predictions[row].label])) {
            scored.predictions[row] = ofText[row];
            scored.rowsInModel[row] = timeless[row];
            ++leftOut;
        }
    }
    if (leftOut > 0)
        scored.notes.push_back(
            Text::tr("Scored without their times, which lie outside their events' training periods: {0} of {1}.")
                .with(leftOut, count));
}

std::optional<MeasuredScores> scoresAgainst(const Dataset& dataset, const ScoredRows& scored, const Job& job) {
    const Labels& given = dataset.labels;
    NameIndex known;
    for (const std::string& name : scored.model->labels().classes)
        known.add(fold(name));
    Labels labels{scored.model->labels().classes};
    labels.ofNode.resize(given.ofNode.size());
    std::vector<int> rows;
    for (size_t row = 0; row < given.ofNode.size(); ++row) {
        ClassSet& classes = labels.ofNode[row];
        for (const int label : given.ofNode[row])
            if (const int own = known.find(fold(given.classes[label])); own != NameIndex::absent)
                classes.push_back(own);
        std::ranges::sort(classes);
        if (!classes.empty())
            rows.push_back(static_cast<int>(row));
    }
    if (rows.empty())
        return std::nullopt;
    const std::vector<int> copies = copyGroups(tokenize(dataset.messages, job));
    dropFurtherCopies(rows, copies);
    std::vector<ClassSet> predicted;
    std::ranges::transform(rows, std::back_inserter(predicted),
                           [&](int row) { return scored.predictions[row].classes; });
    return measureF1(labels, rows, predicted, copies);
}

} // namespace

ScoredRows scoreOwnRows(const ModelPointer& model, const Job& job) {
    const std::vector<int> rows = rowRange(0, model->ownRows());
    return {model, model->data()->dataset, rows, model->predict(rows, job)};
}

ScoredRows scoreNewMessages(const ModelPointer& model, const DatasetPointer& messages, const Job& job) {
    if (messages->graph)
        throw InputError(Text::tr("{0} is a graph, and only messages can be scored.").with(messages->name));
    const Archive& pseudonyms = model->data()->pseudonyms;
    Messages added =
        pseudonyms.arrays.empty() ? messages->messages : Pseudonyms(pseudonyms).apply(messages->messages, job);
    const size_t count = added.size();
    // Each message is added a second time without its time, in case the clock would mislead.
    const bool guardsTime = model->settings().guardsTime && model->readsTime();
    added.reserve(guardsTime ? 2 * count : count);
    for (size_t row = 0; guardsTime && row < count; ++row)
        added.emplace_back(added[row]).time.reset();

    ScoredRows scored{model->with(added, job), messages, rowRange(model->ownRows(), count)};
    scored.predictions = scored.model->predict(scored.rowsInModel, job);
    if (guardsTime)
        leaveOutMisleadingTimes(scored, job);
    scored.scores = scoresAgainst(*messages, scored, job);
    return scored;
}

void exportPredictions(const ScoredRows& scored, const QString& path) {
    const Dataset& source = *scored.source;
    const std::vector<std::string>& classes = scored.model->labels().classes;
    const bool isMultiLabel = scored.model->rule().threshold.has_value();
    TextTable table{{"id", "event", "confidence", "known"}};
    if (isMultiLabel)
        table.columns << "events";
    for (size_t row = 0; row < scored.predictions.size(); ++row) {
        const Prediction& prediction = scored.predictions[row];
        QJsonObject line{{"id", QString::fromStdString(source.idInFile(row))},
                         {"event", QString::fromStdString(classes[prediction.label])},
                         {"confidence", std::round(prediction.confidence * 1e4) / 1e4},
                         {"known", prediction.isKnown}};
        if (isMultiLabel) {
            Cells names;
            std::ranges::transform(prediction.classes, std::back_inserter(names),
                                   [&](int label) { return classes[label]; });
            line["events"] = QString::fromStdString(join(names, "|"));
        }
        table.rows.append(line);
    }
    table.save(path);
}

} // namespace mps
