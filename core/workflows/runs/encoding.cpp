#include "core/workflows/runs/encoding.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/compute/dense_product.h"
#include "core/store/vector_store.h"
#include "core/workflows/encoders.h"
#include "core/workflows/runs/few_labels.h"

#include <QFileInfo>

namespace mps {
namespace {

DenseMatrix encodeTexts(const SentenceEncoder& encoder, const std::vector<std::string>& texts, const Job& job) {
    return narrowed(encoder.encode(std::vector<std::string_view>(texts.begin(), texts.end()), job));
}

/// A label such as injured_or_dead_people is a few words.
std::vector<std::string> classNamesAsText(std::vector<std::string> names) {
    for (std::string& name : names)
        std::ranges::replace_if(name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    return names;
}

} // namespace

RunEncoding::RunEncoding(const Workspace& workspace, const PreparedData& data, const RunSettings& settings,
                         const Job& job) {
    const std::string target = std::to_string(data.schema.target);
    if (!data.pipeline || data.meanings || data.givenFeatures.contains(target))
        return;
    const QString folder = encoderFolder(settings.encoder);
    if (folder.isEmpty()) {
        if (wantsEncoder(settings.encoder))
            note = adviceOnMissingEncoder();
        return;
    }
    useThreads(settings.lts.threads);
    const ComputeDevice device = chooseDevice(settings.lts);
    const std::string digest = SentenceEncoder::digestOfModel(folder);
    name_ = digest + (device.storesBFloat16 ? "" : "-float32");

    const Labels& labels = data.dataset->labels;
    std::vector<int> order = shuffledRows(labels.ofNode.size());
    if (data.labelledCount <= fewLabelsAtMost)
        std::ranges::stable_partition(order, [&](int row) { return !labels.ofNode[row].empty(); });
    const EncodedSample sample(data.dataset->messages, order, settings.encodedMessages);
    std::vector<std::string> texts = sample.texts;
    std::ranges::copy(classNamesAsText(labels.classes), std::back_inserter(texts));
    const DenseMatrix all = vectorsOf(texts, workspace, folder, device, job);

    const DenseMatrix vectors = all.topRows(std::ssize(sample.texts));
    Meanings meanings(data.dataset->messages, sample, vectors, MeaningSpace::fit(vectors, digest), job);
    const DenseMatrix names = all.bottomRows(std::ssize(labels.classes));
    meanings.ofClassNames = times(DenseMatrix(names.rowwise() - names.colwise().mean()), meanings.space.axes);
    makeRowsUnitLength(meanings.ofClassNames);
    encoded = withMeanings(data, std::move(meanings), job);
    if (!sample.isWhole)
        note = Text::tr("The encoder read {0} distinct messages. The others got their vectors from their words.")
                   .note(sample.texts.size());
}

DenseMatrix RunEncoding::vectorsOf(const std::vector<std::string>& texts, const Workspace& workspace,
                                   const QString& folder, const ComputeDevice& device, const Job& job) {
    const std::vector<Key> keys = keysOf(texts);
    const KeyedRows stored =
        workspace.exists() ? workspace.read([&](Database& database) { return loadVectors(database, name_, keys); })
                           : KeyedRows();
    std::vector<std::string> missing;
    for (size_t place = 0; place < keys.size(); ++place)
        if (!stored.find(keys[place]))
            missing.push_back(texts[place]);
    const DenseMatrix fresh = missing.empty() ? DenseMatrix() : encodeTexts(*loadEncoder(folder, device), missing, job);
    const size_t width = missing.empty() ? stored[0].second.size() / 2 : fresh.cols();
    DenseMatrix vectors(keys.size(), width);
    for (int place = 0, next = 0; place < std::ssize(keys); ++place) {
        const std::span own(vectors.row(place).data(), width);
        if (const std::optional<std::string_view> row = stored.find(keys[place])) {
            KeyedRows::readNumbers(*row, own);
        } else {
            vectors.row(place) = fresh.row(next++);
            added_.addNumbers(keys[place], own, /*isNarrow=*/true);
        }
    }
    added_.sort();
    return vectors;
}

void RunEncoding::keep(Database& database, int64_t dataset) const {
    if (added_.size() == 0)
        return;
    SQLite::Transaction transaction = database.beginWrite();
    addVectors(database, dataset, name_, added_);
    transaction.commit();
}

StoredEncoding::StoredEncoding(int64_t run, const RunSettings& settings, MeaningSpace space)
    : space_(std::move(space)), limit_(settings.encodedMessages) {
    // The run may come from a machine with other folders.
    const bool isHere = QFileInfo::exists(QString::fromStdString(settings.encoder) + "/config.json");
    for (const QString& folder : {isHere ? encoderFolder(settings.encoder) : QString(), encoderFolder("auto")})
        if (!encoder_ && !folder.isEmpty() && SentenceEncoder::digestOfModel(folder) == space_.encoderDigest)
            encoder_ = loadEncoder(folder, chooseDevice({.precision = settings.lts.precision}));
    if (encoder_)
        return;
    if (settings.encoder == "auto" && encoderFolder("auto").isEmpty())
        throw InputError(adviceOnMissingEncoder().shown());
    throw InputError(Text::tr("Run {0} was trained with another encoder ({1}) than is at hand. Name its folder in "
                              "METAPATH_ENCODER.")
                         .with(run, settings.encoder));
}

Meanings StoredEncoding::meaningsOf(const Messages& messages, const Job& job) const {
    const EncodedSample sample(messages, shuffledRows(messages.size()), limit_);
    return {messages, sample, encodeTexts(*encoder_, sample.texts, job), space_, job};
}

} // namespace mps
