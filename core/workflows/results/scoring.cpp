#include "core/workflows/results/scoring.h"

#include "core/base/text.h"
#include "core/evaluation/simple_baselines.h"
#include "core/formats/text_table.h"
#include "core/privacy/pseudonyms.h"

#include <QJsonObject>

namespace mps {
namespace {

/// The same test as in training, with the classes that the text alone suggests in place of labels.
bool comeFromAnotherTime(const RunModel& model, const Messages& added, const std::vector<Prediction>& timeless) {
    Labels labels = model.labels();
    Times times = model.data()->splitHints.times;
    Split split{model.run().split.train};
    labels.ofNode.resize(model.ownRows());
    for (size_t row = 0; row < added.size(); ++row) {
        // Rows of unknown events say nothing of the known ones' periods.
        if (timeless[row].isKnown)
            split.validation.push_back(static_cast<int>(times.size()));
        labels.ofNode.push_back({timeless[row].label});
        times.push_back(added[row].time);
    }
    return heldOutRowsAreFromAnotherTime(labels, times, split);
}

std::optional<Scores> scoresAgainst(const Labels& given, const ScoredRows& scored) {
    NameIndex known;
    for (const std::string& name : scored.model->labels().classes)
        known.add(fold(name));
    Labels labels{scored.model->labels().classes};
    std::vector<ClassSet> predicted;
    for (size_t row = 0; row < given.ofNode.size(); ++row) {
        ClassSet classes;
        for (const int label : given.ofNode[row])
            if (const int own = known.find(fold(given.classes[label])); own != NameIndex::absent)
                classes.push_back(own);
        std::ranges::sort(classes);
        if (!classes.empty()) {
            labels.ofNode.push_back(classes);
            predicted.push_back(scored.predictions[row].classes);
        }
    }
    return predicted.empty() ? std::nullopt : std::optional(scoreF1(labels, rowRange(0, predicted.size()), predicted));
}

} // namespace

ScoredRows scoreOwnRows(const ModelPointer& model, const Job& job) {
    return {model, model->data()->dataset, 0, model->predict(rowRange(0, model->ownRows()), job)};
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

    ScoredRows scored{model->with(added, job), messages, model->ownRows()};
    if (guardsTime) {
        const int firstTimeless = scored.firstRow + static_cast<int>(count);
        std::vector<Prediction> timeless = scored.model->predict(rowRange(firstTimeless, count), job);
        if (comeFromAnotherTime(*model, messages->messages, timeless)) {
            scored.firstRow = firstTimeless;
            scored.predictions = std::move(timeless);
            scored.notes.push_back(Text::tr(
                "These messages come from another period than the training messages, so their times were left out."));
        }
    }
    if (scored.predictions.empty())
        scored.predictions = scored.model->predict(rowRange(scored.firstRow, count), job);
    scored.scores = scoresAgainst(messages->labels, scored);
    return scored;
}

void exportPredictions(const ScoredRows& scored, const QString& path) {
    const Dataset& source = *scored.source;
    const std::vector<std::string>& classes = scored.model->labels().classes;
    const bool isMultiLabel = scored.model->judge().threshold.has_value();
    TextTable table{{"id", "event", "confidence", "known"}};
    if (isMultiLabel)
        table.columns << "events";
    for (size_t row = 0; row < scored.predictions.size(); ++row) {
        const Prediction& prediction = scored.predictions[row];
        const std::string& id =
            source.graph ? source.graph->nodeNames(source.graph->schema().target)[row] : source.messages[row].id;
        QJsonObject line{{"id", QString::fromStdString(id)},
                         {"event", QString::fromStdString(classes[prediction.label])},
                         {"confidence", prediction.confidence},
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
