#include "core/encoder/weight_file.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <unistd.h>

namespace mps {

WeightFile::WeightFile(const QString& path) : file_(path) {
    constexpr int64_t headerBytesAtMost = 10'000'000;
    openForReading(file_);
    int64_t headerBytes = 0;
    readBytes(0, sizeof headerBytes, &headerBytes);
    if (headerBytes < 2 || headerBytes > headerBytesAtMost)
        failAsDamaged();
    QByteArray header(headerBytes, ' ');
    readBytes(sizeof headerBytes, headerBytes, header.data());
    arrays_ = QJsonDocument::fromJson(header).object();
    firstByte_ = headerBytes + static_cast<int64_t>(sizeof headerBytes);
}

void WeightFile::failAsDamaged() const {
    throw InputError(Text::tr("{0} is damaged, or holds another kind of model.").with(file_.fileName().toStdString()));
}

void WeightFile::readBytes(int64_t first, int64_t count, void* target) const {
    if (pread(file_.handle(), target, count, first) != count)
        failAsDamaged();
}

WeightFile::Array WeightFile::find(const std::string& name) const {
    static const std::map<QString, at::ScalarType> types{
        {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};
    const QStringList names = arrays_.keys();
    const auto own = std::ranges::find_if(names, [ending = '.' + QString::fromStdString(name)](const QString& each) {
        return ('.' + each).endsWith(ending);
    });
    const QJsonValue entry = own == names.end() ? QJsonValue() : arrays_[*own];
    const auto type = types.find(entry["dtype"].toString());
    if (type == types.end())
        failAsDamaged();
    const auto first = static_cast<double>(firstByte_) + entry["data_offsets"][0].toDouble(-1e18);
    Array array{{}, type->second};
    auto bytes = static_cast<double>(at::elementSize(array.type));
    for (const auto size : entry["shape"].toArray())
        bytes *= static_cast<double>(array.shape.emplace_back(std::max(size.toInt(), 0)));
    if (first < 0 || bytes == 0 || first + bytes > static_cast<double>(file_.size()))
        failAsDamaged();
    array.firstByte = static_cast<int64_t>(first);
    return array;
}

Tensor WeightFile::read(const Array& array) const {
    const Tensor values = at::empty(array.shape, array.type);
    readBytes(array.firstByte, static_cast<int64_t>(values.nbytes()), values.data_ptr());
    return converted(values, at::kFloat);
}

void WeightFile::readRow(const Array& matrix, int64_t row, std::span<float> values) const {
    if (row < 0 || row >= matrix.shape.front())
        failAsDamaged();
    const auto bytes = static_cast<int64_t>(values.size() * at::elementSize(matrix.type));
    const Array own{{std::ssize(values)}, matrix.type, matrix.firstByte + row * bytes};
    if (matrix.type == at::kFloat)
        readBytes(own.firstByte, bytes, values.data());
    else
        std::ranges::copy(download<float>(read(own)), values.begin());
}

} // namespace mps
