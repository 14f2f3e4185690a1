#include "core/data/cell.h"

#include "core/data/checked.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariant>
#include <arrow/api.h>
#include <arrow/compute/api_vector.h>
#include <arrow/compute/cast.h>

namespace mps {
namespace {

QJsonValue jsonOf(const arrow::Scalar& value) {
    if (!value.is_valid)
        return {};
    if (const auto* coded = dynamic_cast<const arrow::DictionaryScalar*>(&value))
        return jsonOf(*checked(coded->GetEncodedValue()));
    if (const auto* bytes = dynamic_cast<const arrow::BaseBinaryScalar*>(&value))
        return QString::fromUtf8(bytes->view());
    if (const auto* truth = dynamic_cast<const arrow::BooleanScalar*>(&value))
        return truth->value;
    if (const auto* list = dynamic_cast<const arrow::BaseListScalar*>(&value)) {
        QJsonArray items;
        for (int64_t item = 0; item < list->value->length(); ++item)
            items.append(cellAt(*list->value, item));
        return items;
    }
    if (const auto* structure = dynamic_cast<const arrow::StructScalar*>(&value)) {
        QJsonObject fields;
        for (int field = 0; field < std::ssize(structure->value); ++field)
            fields[QString::fromStdString(value.type->field(field)->name())] = jsonOf(*structure->value[field]);
        return fields;
    }
    QString text = QString::fromStdString(value.ToString());
    bool isNumber = false;
    if (const qint64 whole = text.toLongLong(&isNumber); isNumber && arrow::is_numeric(value.type->id()))
        return whole;
    if (const double real = text.toDouble(); arrow::is_floating(value.type->id()))
        return std::isfinite(real) ? real : QJsonValue();
    return value.type->id() == arrow::Type::TIMESTAMP ? text.replace(u' ', u'T') : text;
}

/// Whether the typed value says what the cell says: 1.50 and 1.5 do, but not 007 and 7, nor a number that lost digits.
bool saysTheSame(const arrow::Array& typed, int64_t row, std::string_view cell) {
    const std::string written = cellOf(cellAt(typed, row));
    if (typed.type_id() == arrow::Type::DOUBLE && cell.find('.') != std::string_view::npos) {
        cell = cell.substr(0, cell.find_last_not_of('0') + 1);
        cell.remove_suffix(cell.ends_with('.') ? 1 : 0);
    }
    if (typed.type_id() == arrow::Type::TIMESTAMP)
        return written.size() == cell.size();
    return std::ranges::equal(written, cell,
                              [](char one, char other) { return std::tolower(one) == std::tolower(other); });
}

} // namespace

QJsonValue cellAt(const arrow::Array& column, int64_t row) {
    if (column.IsNull(row))
        return {};
    if (column.type_id() == arrow::Type::LARGE_STRING)
        return QString::fromUtf8(static_cast<const arrow::LargeStringArray&>(column).GetView(row));
    if (column.type_id() == arrow::Type::INT64)
        return qint64{static_cast<const arrow::Int64Array&>(column).Value(row)};
    return jsonOf(*checked(column.GetScalar(row)));
}

std::string cellOf(const QJsonValue& value) {
    if (value.isArray() || value.isObject())
        return value.toJson(QJsonValue::JsonFormat::Compact).toStdString();
    QString text = (value.isString() ? value.toString() : value.toVariant().toString()).trimmed();
    return (text.contains(u'\r') ? text.replace("\r\n", "\n").replace(u'\r', u'\n') : text).toStdString();
}

ArrowColumn typedColumn(std::span<const std::string_view> cells) {
    arrow::LargeStringBuilder builder;
    for (const std::string_view cell : cells)
        checked(cell.empty() ? builder.AppendNull() : builder.Append(cell));
    ArrowColumn text = checked(builder.Finish());
    const auto first = std::ranges::find_if_not(cells, &std::string_view::empty);
    if (first == cells.end())
        return checked(arrow::MakeArrayOfNull(arrow::null(), std::ssize(cells)));
    for (const auto& type :
         {arrow::int64(), arrow::float64(), arrow::boolean(), arrow::date32(),
          arrow::timestamp(arrow::TimeUnit::SECOND), arrow::timestamp(arrow::TimeUnit::SECOND, "UTC")}) {
        if (!arrow::compute::Cast(*text->Slice(first - cells.begin(), 1), type).ok())
            continue;
        const arrow::Result<ArrowColumn> typed = arrow::compute::Cast(*text, type);
        bool isFaithful = typed.ok();
        for (int64_t row = 0; isFaithful && row < std::ssize(cells); ++row)
            isFaithful = saysTheSame(**typed, row, cells[row]);
        if (isFaithful)
            return *typed;
    }
    return text;
}

ArrowColumn rowsOf(const ArrowColumn& column, std::span<const int> rows) {
    arrow::Int32Builder numbers;
    checked(numbers.AppendValues(rows.data(), std::ssize(rows)));
    return checked(arrow::compute::Take(*column, *checked(numbers.Finish())));
}

} // namespace mps
