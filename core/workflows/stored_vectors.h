#pragma once

#include "core/data/keyed_rows.h"
#include "core/workflows/encoders.h"
#include "core/workflows/workspace.h"

#include <mutex>

namespace mps {

/// An encoder that computes no vector which the workspace has, and is not loaded until it must compute one. Threads
/// may share it.
class StoredVectors {
public:
    StoredVectors(Workspace workspace, QString folder, ComputeDevice device);

    [[nodiscard]] const std::string& digest() const { return digest_; }

    /// Rounded as they are stored.
    [[nodiscard]] DenseMatrix of(const std::vector<std::string>& texts, const Job& job) const;

    /// Stores with a data set those that of() has computed. Call it inside a transaction.
    void keep(Database& database, int64_t dataset) const;

private:
    [[nodiscard]] DenseMatrix computed(const std::vector<std::string_view>& texts, const Job& job) const;

    Workspace workspace_;
    QString folder_;
    ComputeDevice device_;
    std::string digest_;
    std::string name_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const SentenceEncoder> encoder_;
    mutable KeyedRows added_;
};

/// The order in which rows go to the encoder, which may not read them all: at random, but a few labelled ones first.
std::vector<int> orderOfEncoding(const Labels& labels);

} // namespace mps
