#include "core/workflows/stored_vectors.h"

#include "core/features/meanings.h"
#include "core/store/vector_store.h"
#include "core/workflows/runs/few_labels.h"

namespace mps {

StoredVectors::StoredVectors(Workspace workspace, QString folder, ComputeDevice device)
    : workspace_(std::move(workspace)), folder_(std::move(folder)), device_(std::move(device)),
      digest_(SentenceEncoder::digestOfModel(folder_)), name_(digest_ + (device_.storesBFloat16 ? "" : "-float32")) {}

DenseMatrix StoredVectors::computed(const std::vector<std::string_view>& texts, const Job& job) const {
    std::unique_lock lock(mutex_);
    if (!encoder_)
        encoder_ = loadEncoder(folder_, device_);
    lock.unlock();
    DenseMatrix vectors = narrowed(encoder_->encode(texts, job));
    lock.lock();
    for (int place = 0; place < vectors.rows(); ++place)
        added_.addNumbers(keyOf(texts[place]), {vectors.row(place).data(), static_cast<size_t>(vectors.cols())},
                          /*isNarrow=*/true);
    return vectors;
}

DenseMatrix StoredVectors::of(const std::vector<std::string>& texts, const Job& job) const {
    const std::vector<Key> keys = keysOf(texts);
    const KeyedRows stored =
        workspace_.exists() ? workspace_.read([&](Database& database) { return loadVectors(database, name_, keys); })
                            : KeyedRows();
    std::vector<std::string_view> missing;
    for (size_t place = 0; place < keys.size(); ++place)
        if (!stored.find(keys[place]))
            missing.push_back(texts[place]);
    if (missing.size() == texts.size())
        return computed(missing, job);

    const DenseMatrix fresh = missing.empty() ? DenseMatrix() : computed(missing, job);
    DenseMatrix vectors(keys.size(), stored[0].second.size() / 2);
    for (int place = 0, next = 0; place < std::ssize(keys); ++place) {
        if (const std::optional<std::string_view> row = stored.find(keys[place]))
            KeyedRows::readNumbers(*row, {vectors.row(place).data(), static_cast<size_t>(vectors.cols())});
        else
            vectors.row(place) = fresh.row(next++);
    }
    return vectors;
}

void StoredVectors::keep(Database& database, int64_t dataset) const {
    const std::scoped_lock lock(mutex_);
    added_.sort();
    if (added_.size() > 0)
        addVectors(database, dataset, name_, std::exchange(added_, {}));
}

std::vector<int> orderOfEncoding(const Labels& labels) {
    std::vector<int> order = shuffledRows(labels.ofNode.size());
    if (labels.labelledCount() <= fewLabelsAtMost)
        std::ranges::stable_partition(order, [&](int row) { return !labels.ofNode[row].empty(); });
    return order;
}

} // namespace mps
