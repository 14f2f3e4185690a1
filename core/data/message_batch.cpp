#include "core/data/message_batch.h"

#include "core/base/errors.h"
#include "core/data/checked.h"
#include "core/data/keyed_rows.h"

#include <arrow/api.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/api.h>

namespace mps {
namespace {

// docs/workspace.md lists the columns.
constexpr std::array textNames{"id", "id_in_file", "user", "text", "place"};
constexpr std::array listNames{"mentions", "entities", "hashtags", "people"};
constexpr std::string_view filePrefix = "file/";

/// Keeps the bytes alive for as long as any column that points into them.
class SharedBytes : public arrow::Buffer {
public:
    explicit SharedBytes(const std::shared_ptr<const std::string>& bytes)
        : Buffer(std::string_view(*bytes)), bytes_(bytes) {}

private:
    std::shared_ptr<const std::string> bytes_;
};

class BatchWriter {
public:
    explicit BatchWriter(std::span<const Message> messages) : messages_(messages) {}

    template <typename Rows, typename TextOf>
    void addTexts(const char* name, const Rows& rows, TextOf textOf, bool evenIfEmpty = false) {
        arrow::LargeStringBuilder builder;
        for (const auto& row : rows)
            checked(builder.Append(std::invoke(textOf, row)));
        if (builder.value_data_length() > 0 || evenIfEmpty)
            add(name, checked(builder.Finish()));
    }

    void addLists(const char* name, std::vector<std::string> Message::* field) {
        const auto items = std::make_shared<arrow::LargeStringBuilder>();
        arrow::LargeListBuilder builder(arrow::default_memory_pool(), items);
        for (const Message& message : messages_) {
            checked(builder.Append());
            for (const std::string& item : message.*field)
                checked(items->Append(item));
        }
        if (items->length() > 0)
            add(name, checked(builder.Finish()));
    }

    template <typename Builder, typename ValueOf>
    void addValues(const char* name, ValueOf valueOf) {
        Builder builder;
        for (const Message& message : messages_) {
            const auto value = std::invoke(valueOf, message);
            checked(value ? builder.Append(*value) : builder.AppendNull());
        }
        if (builder.null_count() < builder.length())
            add(name, checked(builder.Finish()));
    }

    void add(const std::string& name, const ArrowColumn& values, const std::string& role = {}) {
        fields_.push_back(
            arrow::field(name, values->type(), role.empty() ? nullptr : arrow::key_value_metadata({"role"}, {role})));
        columns_.push_back(values);
    }

    [[nodiscard]] std::string bytes() const {
        const auto batch = arrow::RecordBatch::Make(arrow::schema(fields_), std::ssize(messages_), columns_);
        const auto sink = checked(arrow::io::BufferOutputStream::Create());
        const auto writer = checked(arrow::ipc::MakeStreamWriter(sink, batch->schema()));
        checked(writer->WriteRecordBatch(*batch));
        checked(writer->Close());
        return checked(sink->Finish())->ToString();
    }

private:
    std::span<const Message> messages_;
    arrow::FieldVector fields_;
    arrow::ArrayVector columns_;
};

std::optional<double> numberAt(const ArrowColumn& column, int64_t row) {
    if (!column || column->IsNull(row))
        return std::nullopt;
    return static_cast<const arrow::DoubleArray&>(*column).Value(row);
}

} // namespace

BatchPointer MessageBatch::of(std::span<const Message> messages, std::span<const std::string> idsInFile,
                              const std::vector<FileColumn>& others) {
    BatchWriter writer(messages);
    for (const auto& [field, member] :
         {std::pair{Id, &Message::id}, {User, &Message::user}, {Text, &Message::text}, {Place, &Message::place}})
        writer.addTexts(textNames[field], messages, member);
    if (!idsInFile.empty() && !std::ranges::equal(idsInFile, messages, {}, {}, &Message::id))
        writer.addTexts(textNames[IdInFile], idsInFile, std::identity(), true);
    for (const auto& [field, member] : {std::pair{Mentions, &Message::mentions},
                                        {Entities, &Message::entities},
                                        {Hashtags, &Message::hashtags},
                                        {People, &Message::people}})
        writer.addLists(listNames[field], member);
    writer.addValues<arrow::DoubleBuilder>("time", &Message::time);
    for (const auto& [name, member] : {std::pair{"latitude", &Location::latitude}, {"longitude", &Location::longitude}})
        writer.addValues<arrow::DoubleBuilder>(name, [part = member](const Message& message) {
            return message.location ? std::optional((*message.location).*part) : std::nullopt;
        });
    writer.addValues<arrow::BooleanBuilder>(
        "made_up_id", [](const Message& message) { return message.hasMadeUpId ? std::optional(true) : std::nullopt; });
    for (const FileColumn& column : others)
        writer.add(std::string(filePrefix) + column.name, column.values, column.role);
    return std::make_shared<const MessageBatch>(writer.bytes());
}

MessageBatch::MessageBatch(std::string bytes)
    : bytes_(std::make_shared<const std::string>(std::move(bytes))), digest_(digestOf(*bytes_)) {
    try {
        read();
    } catch (const ArrowFault& fault) {
        throw InputError(mps::Text::tr("The table of messages cannot be read: {0}").with(fault.what()));
    }
}

void MessageBatch::read() {
    const auto stream = std::make_shared<arrow::io::BufferReader>(std::make_shared<SharedBytes>(bytes_));
    const auto batch = checked(checked(arrow::ipc::RecordBatchStreamReader::Open(stream))->Next());
    Archive::require(batch != nullptr, "arrow");
    checked(batch->ValidateFull());
    size_ = batch->num_rows();
    const auto own = [&](const char* name, const std::shared_ptr<arrow::DataType>& type) {
        ArrowColumn column = batch->GetColumnByName(name);
        Archive::require(!column || column->type()->Equals(type), name);
        return column;
    };
    std::ranges::transform(textNames, texts_.begin(), [&](const char* name) { return own(name, arrow::large_utf8()); });
    std::ranges::transform(listNames, lists_.begin(),
                           [&](const char* name) { return own(name, arrow::large_list(arrow::large_utf8())); });
    time_ = own("time", arrow::float64());
    latitude_ = own("latitude", arrow::float64());
    longitude_ = own("longitude", arrow::float64());
    madeUpId_ = own("made_up_id", arrow::boolean());
    for (int number = 0; number < batch->num_columns(); ++number)
        if (const arrow::Field& field = *batch->schema()->field(number); field.name().starts_with(filePrefix))
            others_.push_back({field.name().substr(filePrefix.size()),
                               field.HasMetadata() ? field.metadata()->Get("role").ValueOr("") : "",
                               batch->column(number)});
}

std::string_view MessageBatch::text(TextField field, int64_t row) const {
    if (!has(field))
        return field == IdInFile ? text(Id, row) : std::string_view();
    return static_cast<const arrow::LargeStringArray&>(*texts_[field]).GetView(row);
}

std::vector<std::string> MessageBatch::list(ListField field, int64_t row) const {
    std::vector<std::string> items;
    if (!has(field))
        return items;
    const auto& lists = static_cast<const arrow::LargeListArray&>(*lists_[field]);
    for (int64_t item = lists.value_offset(row); item < lists.value_offset(row + 1); ++item)
        items.emplace_back(static_cast<const arrow::LargeStringArray&>(*lists.values()).GetView(item));
    return items;
}

std::optional<double> MessageBatch::time(int64_t row) const {
    return numberAt(time_, row);
}

std::optional<Location> MessageBatch::location(int64_t row) const {
    const std::optional<double> latitude = numberAt(latitude_, row);
    return latitude ? std::optional(Location{*latitude, numberAt(longitude_, row).value_or(0)}) : std::nullopt;
}

bool MessageBatch::hasMadeUpId(int64_t row) const {
    return madeUpId_ && madeUpId_->IsValid(row);
}

Message MessageBatch::message(int64_t row) const {
    return {.id = std::string(text(Id, row)),
            .time = time(row),
            .user = std::string(text(User, row)),
            .text = std::string(text(Text, row)),
            .mentions = list(Mentions, row),
            .entities = list(Entities, row),
            .place = std::string(text(Place, row)),
            .location = location(row),
            .hashtags = list(Hashtags, row),
            .people = list(People, row),
            .hasMadeUpId = hasMadeUpId(row)};
}

} // namespace mps
