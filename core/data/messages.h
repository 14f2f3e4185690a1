#pragma once

#include "core/base/job.h"
#include "core/data/message_batch.h"

#include <algorithm>

namespace mps {

/// `count` numbers from `first`.
std::vector<int> rowRange(int first, size_t count);

enum class FileColumns : uint8_t { Kept, Dropped };

/// A table of messages that grows by the batch, or a selection of its rows. Copies share the batches.
class Messages {
public:
    using Field = MessageBatch;

    Messages() = default;
    Messages(std::initializer_list<Message> rows) : Messages(std::span(rows)) {}
    explicit Messages(std::span<const Message> rows, std::span<const std::string> idsInFile = {});
    explicit Messages(const std::vector<BatchPointer>& batches);

    [[nodiscard]] size_t size() const { return selection_ ? selection_->size() : starts_.back(); }
    [[nodiscard]] bool empty() const { return size() == 0; }

    [[nodiscard]] std::string_view id(size_t row) const { return text(Field::Id, row); }
    /// Exactly as the file spells it.
    [[nodiscard]] std::string_view idInFile(size_t row) const { return text(Field::IdInFile, row); }
    [[nodiscard]] std::string_view user(size_t row) const { return text(Field::User, row); }
    [[nodiscard]] std::string_view text(size_t row) const { return text(Field::Text, row); }
    [[nodiscard]] std::string_view text(Field::TextField field, size_t row) const;
    [[nodiscard]] std::vector<std::string> list(Field::ListField field, size_t row) const;
    [[nodiscard]] std::optional<double> time(size_t row) const;
    [[nodiscard]] std::optional<Location> location(size_t row) const;
    [[nodiscard]] bool hasMadeUpId(size_t row) const;
    /// A copy, which is const so that nobody takes a change to it for a change to the table.
    [[nodiscard]] const Message operator[](size_t row) const;

    /// Whether any row may have a value there.
    template <typename Kind>
    [[nodiscard]] bool has(Kind field) const {
        return std::ranges::any_of(batches_, [field](const BatchPointer& batch) { return batch->has(field); });
    }
    [[nodiscard]] bool hasTimes() const { return std::ranges::any_of(batches_, &MessageBatch::hasTimes); }

    /// The names and roles of the file's other columns, from all files that have been added.
    [[nodiscard]] const std::vector<FileColumn>& fileColumns() const { return fileColumns_; }
    /// Null where the row's file lacks the column.
    [[nodiscard]] QJsonValue cell(size_t row, size_t fileColumn) const;

    /// These rows, in this order, without a copy.
    [[nodiscard]] Messages select(std::vector<int> rows) const;
    /// A copy in which `change(message, row)` has been at each row. It is called from several threads.
    /// With the file's other columns goes its spelling of the ids.
    [[nodiscard]] Messages changed(const std::function<void(Message&, size_t)>& change, const Job& job = {},
                                   const std::string& stage = {}, FileColumns others = FileColumns::Kept) const;
    [[nodiscard]] Messages followedBy(const Messages& more) const;
    /// Those that hold exactly its rows. For a selection they are made anew.
    [[nodiscard]] std::vector<BatchPointer> batches() const;
    /// Equal for tables that were made in the same way from the same rows.
    [[nodiscard]] std::string digest() const;

    /// Of the values that have a role.
    bool operator==(const Messages& other) const;

private:
    /// The number of a batch, and a row in it.
    [[nodiscard]] std::pair<size_t, int> placeOf(size_t row) const;

    std::vector<BatchPointer> batches_;
    std::vector<size_t> starts_{0};
    std::shared_ptr<const std::vector<int>> selection_; ///< Null for all rows.
    std::vector<FileColumn> fileColumns_;
    std::vector<std::vector<int>> placesOfColumns_; ///< By batch and file column.
};

} // namespace mps
