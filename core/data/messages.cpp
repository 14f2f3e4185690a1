#include "core/data/messages.h"

#include "core/base/name_index.h"
#include "core/base/parallel.h"
#include "core/data/keyed_rows.h"

#include <numeric>

namespace mps {
namespace {

std::vector<BatchPointer> batchesOf(std::span<const Message> rows, std::span<const std::string> idsInFile) {
    std::vector<BatchPointer> batches;
    for (size_t first = 0; first < rows.size(); first += MessageBatch::usualRows) {
        const size_t count = std::min(MessageBatch::usualRows, rows.size() - first);
        batches.push_back(MessageBatch::of(rows.subspan(first, count),
                                           idsInFile.empty() ? idsInFile : idsInFile.subspan(first, count)));
    }
    return batches;
}

} // namespace

std::vector<int> rowRange(int first, size_t count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

Messages::Messages(std::span<const Message> rows, std::span<const std::string> idsInFile)
    : Messages(batchesOf(rows, idsInFile)) {}

Messages::Messages(const std::vector<BatchPointer>& batches) : batches_(batches) {
    NameIndex names;
    for (const BatchPointer& batch : batches) {
        starts_.push_back(starts_.back() + batch->size());
        std::vector<int>& places = placesOfColumns_.emplace_back();
        for (int place = 0; const FileColumn& column : batch->fileColumns()) {
            const int number = names.add(column.name);
            if (number == std::ssize(fileColumns_))
                fileColumns_.push_back({column.name, column.role});
            places.resize(names.size(), -1);
            places[number] = place++;
        }
    }
}

std::pair<size_t, int> Messages::placeOf(size_t row) const {
    const size_t own = selection_ ? (*selection_)[row] : row;
    const size_t batch = std::ranges::upper_bound(starts_, own) - starts_.begin() - 1;
    return {batch, static_cast<int>(own - starts_[batch])};
}

std::string_view Messages::text(Field::TextField field, size_t row) const {
    const auto [batch, place] = placeOf(row);
    return batches_[batch]->text(field, place);
}

std::vector<std::string> Messages::list(Field::ListField field, size_t row) const {
    const auto [batch, place] = placeOf(row);
    return batches_[batch]->list(field, place);
}

std::optional<double> Messages::time(size_t row) const {
    const auto [batch, place] = placeOf(row);
    return batches_[batch]->time(place);
}

std::optional<Location> Messages::location(size_t row) const {
    const auto [batch, place] = placeOf(row);
    return batches_[batch]->location(place);
}

bool Messages::hasMadeUpId(size_t row) const {
    const auto [batch, place] = placeOf(row);
    return batches_[batch]->hasMadeUpId(place);
}

const Message Messages::operator[](size_t row) const {
    const auto [batch, place] = placeOf(row);
    return batches_[batch]->message(place);
}

QJsonValue Messages::cell(size_t row, size_t fileColumn) const {
    const auto [batch, place] = placeOf(row);
    const std::vector<int>& places = placesOfColumns_[batch];
    if (fileColumn >= places.size() || places[fileColumn] < 0)
        return {};
    return cellAt(*batches_[batch]->fileColumns()[places[fileColumn]].values, place);
}

Messages Messages::select(std::vector<int> rows) const {
    if (selection_)
        std::ranges::transform(rows, rows.begin(), [&](int row) { return (*selection_)[row]; });
    Messages selected = *this;
    selected.selection_ = std::make_shared<const std::vector<int>>(std::move(rows));
    return selected;
}

Messages Messages::changed(const std::function<void(Message&, size_t)>& change, const Job& job,
                           const std::string& stage, FileColumns others) const {
    // A new batch has rows of one old one, whose columns it takes.
    std::vector<size_t> firsts;
    for (size_t row = 0; row < size(); ++row)
        if (row == 0 || row - firsts.back() == MessageBatch::usualRows || placeOf(row).first != placeOf(row - 1).first)
            firsts.push_back(row);
    std::vector<BatchPointer> made(firsts.size());
    firsts.push_back(size());
    forEachInParallel(std::ssize(made), job, stage, [&](size_t number) {
        const MessageBatch& old = *batches_[placeOf(firsts[number]).first];
        std::vector<int> places;
        for (size_t row = firsts[number]; row < firsts[number + 1]; ++row)
            places.push_back(placeOf(row).second);
        std::vector<Message> rows(places.size());
        std::vector<std::string> spelt(places.size());
        // This is parallel where there is one batch, and the loop around it where there are several.
        forEachStretch(rows.size(), 512, {{}, job.stop}, {}, [&](size_t first, size_t end) {
            for (size_t row = first; row < end; ++row) {
                change(rows[row] = old.message(places[row]), firsts[number] + row);
                const bool keepsId = others == FileColumns::Kept && rows[row].id == old.text(Field::Id, places[row]);
                spelt[row] = keepsId ? old.text(Field::IdInFile, places[row]) : rows[row].id;
            }
        });
        std::vector<FileColumn> columns = others == FileColumns::Kept ? old.fileColumns() : std::vector<FileColumn>();
        for (FileColumn& column : columns)
            column.values = rowsOf(column.values, places);
        made[number] = MessageBatch::of(rows, spelt, columns);
    });
    return Messages(made);
}

std::vector<BatchPointer> Messages::batches() const {
    return selection_ ? changed([](Message&, size_t) {}).batches_ : batches_;
}

Messages Messages::followedBy(const Messages& more) const {
    std::vector<BatchPointer> both = batches();
    std::ranges::copy(more.batches(), std::back_inserter(both));
    return Messages(both);
}

std::string Messages::digest() const {
    std::string parts;
    for (const BatchPointer& batch : batches_)
        parts += batch->digest();
    if (selection_)
        parts.append(reinterpret_cast<const char*>(selection_->data()), selection_->size() * sizeof(int));
    return digestOf(parts);
}

bool Messages::operator==(const Messages& other) const {
    bool areEqual = size() == other.size();
    for (size_t row = 0; areEqual && row < size(); ++row)
        areEqual = (*this)[row] == other[row];
    return areEqual;
}

} // namespace mps
