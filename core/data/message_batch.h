#pragma once

#include "core/data/cell.h"
#include "core/data/message.h"

#include <array>

namespace arrow {
class RecordBatch;
}

namespace mps {

/// A column of the user's file, other than those that became the id, the time, the author and the text.
struct FileColumn {
    std::string name;
    std::string role; ///< As in flags, or empty.
    ArrowColumn values;
};

/// Some thousands of messages, as one Arrow record batch. It is held as the bytes that a workspace stores, and never
/// changes. A column of ours that would be empty is left out.
class MessageBatch {
public:
    static constexpr size_t usualRows = 32'768;
    enum TextField : uint8_t { Id, IdInFile, User, Text, Place };
    enum ListField : uint8_t { Mentions, Entities, Hashtags, People };

    /// `idsInFile` is empty where the file spells the ids as the messages have them.
    static std::shared_ptr<const MessageBatch> of(std::span<const Message> messages,
                                                  std::span<const std::string> idsInFile = {},
                                                  const std::vector<FileColumn>& others = {});
    /// From an Arrow IPC stream. Throws InputError where that is not one of ours.
    explicit MessageBatch(std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return *bytes_; }
    [[nodiscard]] const std::string& digest() const { return digest_; }
    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] bool has(TextField field) const { return texts_[field] != nullptr; }
    [[nodiscard]] bool has(ListField field) const { return lists_[field] != nullptr; }
    [[nodiscard]] bool hasTimes() const { return time_ != nullptr; }
    [[nodiscard]] const std::vector<FileColumn>& fileColumns() const { return others_; }

    [[nodiscard]] std::string_view text(TextField field, int64_t row) const;
    [[nodiscard]] std::vector<std::string> list(ListField field, int64_t row) const;
    [[nodiscard]] std::optional<double> time(int64_t row) const;
    [[nodiscard]] std::optional<Location> location(int64_t row) const;
    [[nodiscard]] bool hasMadeUpId(int64_t row) const;
    [[nodiscard]] Message message(int64_t row) const;

private:
    void read();

    std::shared_ptr<const std::string> bytes_;
    std::string digest_;
    size_t size_ = 0;
    std::array<ArrowColumn, 5> texts_;
    std::array<ArrowColumn, 4> lists_;
    ArrowColumn time_, latitude_, longitude_, madeUpId_;
    std::vector<FileColumn> others_;
};

using BatchPointer = std::shared_ptr<const MessageBatch>;

} // namespace mps
