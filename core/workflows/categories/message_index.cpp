#include "core/workflows/categories/message_index.h"

#include "core/base/parallel.h"
#include "core/features/meanings.h"
#include "core/workflows/open_data.h"

namespace mps {
namespace {

Messages messagesSaying(const std::vector<std::string>& texts) {
    std::vector<Message> rows(texts.size());
    std::ranges::transform(texts, rows.begin(), [](const std::string& text) { return Message{.text = text}; });
    return Messages(rows);
}

QString requiredEncoder(const Dataset& dataset, const RunSettings& settings) {
    requireMessages(dataset);
    QString folder = encoderFolder(settings.encoder);
    if (folder.isEmpty())
        throw InputError(wantsEncoder(settings.encoder)
                             ? adviceOnMissingEncoder().shown()
                             : Text::tr("This needs a sentence encoder, and the encoder is set to none."));
    return folder;
}

std::vector<int> firstCopiesIn(const Corpus& corpus) {
    std::vector<int> first = copyGroups(corpus);
    std::vector<int> firstOfGroup;
    for (int row = 0; row < std::ssize(first); ++row) {
        if (first[row] == std::ssize(firstOfGroup))
            firstOfGroup.push_back(row);
        first[row] = first[row] < 0 ? row : firstOfGroup[first[row]];
    }
    return first;
}

} // namespace

MessageIndex::MessageIndex(Workspace ownWorkspace, DatasetPointer ownDataset, const RunSettings& settings,
                           const Job& job, std::optional<int64_t> partOf)
    : workspace(std::move(ownWorkspace)), dataset(std::move(ownDataset)),
      vectors_(workspace, requiredEncoder(*dataset, settings), chooseDevice(settings.lts)) {
    useThreads(settings.lts.threads);
    datasetId = partOf ? *partOf : workspace.keep(*dataset, job).dataset;
    const Messages& messages = dataset->messages;
    const EncodedSample encoded(messages, orderOfEncoding(dataset->labels), settings.encodedMessages);
    sampledRows = encoded.rows;
    DenseMatrix meanings = vectors_.of(encoded.texts, job);
    write([](Database&) {});
    centre_ = meanings.colwise().mean();
    // The mean of very few texts is mostly their own.
    centre_ *= static_cast<float>(meanings.rows()) / static_cast<float>(meanings.rows() + 10);
    meanings.rowwise() -= centre_;
    makeRowsUnitLength(meanings);

    job.report(Text::tr("Indexing the text"));
    const Job quiet{{}, job.stop};
    const LinearFeatures features(messagesSaying(encoded.texts), quiet);
    for (int column = 0; const Key key : features.keys()) {
        terms_[key] = {column, features.inverseFrequency(column)};
        ++column;
    }
    idfOfRareWord_ = features.idfOfRareWord();
    sample = TextSample({std::move(meanings), features.matrix()});

    const Corpus corpus = tokenize(messages, quiet);
    firstCopy = firstCopiesIn(corpus);
    placeOfRow.assign(messages.size(), -1);
    const NameIndex texts(encoded.texts);
    forEachStretch(messages.size(), 4096, quiet, {}, [&](size_t first, size_t end) {
        for (size_t row = first; row < end; ++row)
            placeOfRow[row] = texts.find(textToEncode(messages.text(row)));
    });
    if (encoded.isWhole)
        return;
    const Vocabulary vocabulary = Vocabulary::fit(tokenize(messages.select(sampledRows), quiet));
    words_.sparse = vocabulary.weigh(vocabulary.count(corpus));
    wordsOfSample_ = words_.select(sampledRows);
}

MixedRows MessageIndex::featuresOf(const std::vector<std::string>& texts, const Job& job, float shareOfOwnMean) const {
    if (texts.empty())
        return sample.texts.select({});
    const Job quiet{{}, job.stop};
    DenseMatrix meanings = vectors_.of(texts, quiet).rowwise() - centre_;
    meanings.rowwise() -= shareOfOwnMean * meanings.colwise().mean().eval();
    makeRowsUnitLength(meanings);

    std::vector<int> columns;
    const auto known = [&](const std::vector<Key>& keys) {
        std::vector<float> idf;
        for (const Key key : keys) {
            const auto term = terms_.find(key);
            columns.push_back(term == terms_.end() ? -1 : term->second.first);
            idf.push_back(term == terms_.end() ? 0 : term->second.second);
        }
        return idf;
    };
    const SparseMatrix words = LinearFeatures(messagesSaying(texts), known, idfOfRareWord_, quiet).matrix();
    return {meanings, withColumnsMoved(words, columns, static_cast<int>(sample.texts.sparse.cols()))};
}

MixedRows MessageIndex::featuresOf(const std::vector<int>& rows, const Job& job) const {
    std::vector<std::string> texts(rows.size());
    std::ranges::transform(rows, texts.begin(), [&](int row) { return textToEncode(dataset->messages.text(row)); });
    return featuresOf(texts, job);
}

DenseMatrix MessageIndex::spread(const DenseMatrix& ofSample, const std::vector<int>& rows, const Job& job) const {
    DenseMatrix scores(rows.size(), ofSample.cols());
    if (scores.size() > 0 && std::ranges::any_of(rows, [&](int row) { return placeOfRow[row] < 0; })) {
        const Eigen::RowVectorXf mean = ofSample.colwise().mean();
        const Ridge model = Ridge::fit(wordsOfSample_, ofSample.rowwise() - mean, {.penalty = 0.7F}, job);
        scores = rows.size() == placeOfRow.size() && std::ranges::is_sorted(rows) ? model(words_)
                                                                                  : model(words_.select(rows));
        scores.rowwise() += mean;
    }
    for (int place = 0; place < scores.rows(); ++place)
        if (const int own = placeOfRow[rows[place]]; own >= 0)
            scores.row(place) = ofSample.row(own);
    return scores;
}

std::vector<int> MessageIndex::copiesOf(const std::vector<int>& rows) const {
    std::vector<bool> isWanted(firstCopy.size());
    for (const int row : rows)
        isWanted[firstCopy[row]] = true;
    std::vector<int> copies;
    for (int row = 0; row < std::ssize(firstCopy); ++row)
        if (isWanted[firstCopy[row]])
            copies.push_back(row);
    return copies;
}

void MessageIndex::write(const std::function<void(Database&)>& work) const {
    workspace.write([&](Database& database) {
        vectors_.keep(database, findDataset(database, datasetId).id);
        work(database);
    });
}

} // namespace mps
