#include "core/workflows/runs/enrichment.h"

#include "core/base/text.h"
#include "core/compute/dense_product.h"
#include "core/data/scheme.h"
#include "core/features/added_types.h"
#include "core/workflows/runs/few_labels.h"
#include "core/workflows/structure/structure.h"

#include <QFileInfo>

namespace mps {
namespace {

bool lacksMeanings(const PreparedData& data) {
    return data.pipeline && !data.meanings && !data.givenFeatures.contains(std::to_string(data.schema.target));
}

bool lacksSpectralEmbedding(const PreparedData& data, const RunSettings& settings) {
    constexpr size_t targetsAtMost = 50'000; // Of more, it would take longer than the run.
    return !data.pipeline && data.spectral.arrays.empty() && data.dataset->size() <= targetsAtMost &&
           settings.guessesLabels && hasFewLabels(data.dataset->labels);
}

} // namespace
DenseMatrix spectralEmbeddingOf(const PreparedData& data, RunSettings settings, const Job& job) {
    settings.spectral = {};
    try {
        const Structure assessed =
            assess(std::make_shared<const PreparedData>(data), settings, {}, job, AssessFor::Embedding);
        return embed(assessed, settings, assessed.suggested(), {}, job).embedding;
    } catch (const InputError&) {
        return DenseMatrix::Zero(std::ssize(*data.dataset), 1);
    }
}

Schema schemaOfRun(const PreparedData& data, const RunSettings& settings) {
    Schema schema = data.schema;
    if (lacksMeanings(data) && !encoderFolder(settings.encoder).isEmpty()) {
        schema.types[schema.target].featureWidth += MeaningSpace::widthAtMost;
        addMeaningNodes(schema);
    } else if (lacksSpectralEmbedding(data, settings)) {
        addSpectralNodes(schema);
    }
    return schema;
}

Enrichment::Enrichment(const Workspace& workspace, const PreparedData& data, const RunSettings& settings,
                       const Job& job) {
    if (lacksSpectralEmbedding(data, settings))
        enriched = withSpectralEmbedding(data, spectralEmbeddingOf(data, settings, job));
    else if (lacksMeanings(data) && !encoderFolder(settings.encoder).isEmpty())
        addMeanings(workspace, data, settings, job);
    else if (lacksMeanings(data) && wantsEncoder(settings.encoder))
        note = adviceOnMissingEncoder();
}

void Enrichment::addMeanings(const Workspace& workspace, const PreparedData& data, const RunSettings& settings,
                             const Job& job) {
    useThreads(settings.lts.threads);
    const StoredVectors& encoder =
        vectors_.emplace(workspace, encoderFolder(settings.encoder), chooseDevice(settings.lts));

    const Labels none{.ofNode = std::vector<ClassSet>(settings.task == Task::Regression ? data.dataset->size() : 0)};
    const Labels& labels = settings.task == Task::Regression ? none : data.dataset->labels;
    const EncodedSample sample(data.dataset->messages, orderOfEncoding(labels), settings.encodedMessages);
    std::vector<std::string> texts = sample.texts;
    std::ranges::transform(labels.classes, std::back_inserter(texts), nameAsText);
    const DenseMatrix all = encoder.of(texts, job);
    const DenseMatrix vectors = all.topRows(std::ssize(sample.texts));

    Meanings meanings(data.dataset->messages, sample, vectors, MeaningSpace::fit(vectors, encoder.digest()), job);
    const DenseMatrix names = all.bottomRows(std::ssize(labels.classes));
    meanings.ofClassNames = times(DenseMatrix(names.rowwise() - names.colwise().mean()), meanings.space.axes);
    makeRowsUnitLength(meanings.ofClassNames);
    enriched = withMeanings(data, std::move(meanings), job);
    if (!sample.isWhole)
        note = Text::tr("The encoder read {0} distinct messages. The others got their vectors from their words.")
                   .note(sample.texts.size());
}

void Enrichment::keep(Database& database, int64_t dataset) const {
    if (!vectors_)
        return;
    SQLite::Transaction transaction = database.beginWrite();
    vectors_->keep(database, dataset);
    transaction.commit();
}

StoredEncoding::StoredEncoding(const Workspace& workspace, int64_t run, const RunSettings& settings, MeaningSpace space)
    : space_(std::move(space)), limit_(settings.encodedMessages) {
    // The run may come from a machine with other folders.
    const bool isHere = QFileInfo::exists(QString::fromStdString(settings.encoder) + "/config.json");
    for (const QString& folder : {isHere ? encoderFolder(settings.encoder) : QString(), encoderFolder("auto")})
        if (!vectors_ && !folder.isEmpty() && SentenceEncoder::digestOfModel(folder) == space_.encoderDigest)
            vectors_.emplace(workspace, folder, chooseDevice({.precision = settings.lts.precision}));
    if (vectors_)
        return;
    if (settings.encoder == "auto" && encoderFolder("auto").isEmpty())
        throw InputError(adviceOnMissingEncoder().shown());
    throw InputError(Text::tr("Run {0} was trained with another encoder ({1}) than is at hand. Name its folder in "
                              "METAPATH_ENCODER.")
                         .with(run, settings.encoder));
}

Meanings StoredEncoding::meaningsOf(const Messages& messages, const Job& job) const {
    Archive::require(vectors_.has_value(), "encoder");
    const EncodedSample sample(messages, shuffledRows(messages.size()), limit_);
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): required above.
    return {messages, sample, vectors_->of(sample.texts, job), space_, job};
}

} // namespace mps
