#include "core/io/formats/npy_array.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <map>

namespace mps {
namespace {

template <typename T>
double readValue(const char* bytes, bool isBigEndian) {
    return static_cast<double>(isBigEndian ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes));
}

} // namespace

NpyArray::NpyArray(QByteArray bytes, const std::string& name) : bytes_(std::move(bytes)) {
    static const std::map<QString, decltype(read_)> readers{
        {"f2", readValue<qfloat16>}, {"f4", readValue<float>},   {"f8", readValue<double>},
        {"b1", readValue<quint8>},   {"i1", readValue<qint8>},   {"i2", readValue<qint16>},
        {"i4", readValue<qint32>},   {"i8", readValue<qint64>},  {"u1", readValue<quint8>},
        {"u2", readValue<quint16>},  {"u4", readValue<quint32>}, {"u8", readValue<quint64>}};
    static const QRegularExpression typePattern(QStringLiteral(R"('descr':\s*'([<>|=])(\w+)')"));
    static const QRegularExpression shapePattern(
        QStringLiteral(R"('shape':\s*\((?:(\d{1,9})L?,\s*(?:(\d{1,9})L?,?\s*)?)?\))"));
    if (bytes_.size() < 12 || !bytes_.startsWith("\x93NUMPY"))
        throw InputError(Text::tr("{0} is not a .npy file. Save the features with numpy.save.").with(name));
    const bool isShort = bytes_[6] == 1;
    const qsizetype length = isShort ? qFromLittleEndian<quint16>(bytes_.constData() + 8)
                                     : qFromLittleEndian<quint32>(bytes_.constData() + 8);
    header_ = QString::fromLatin1(bytes_.mid(isShort ? 10 : 12, length));
    start_ = (isShort ? 10 : 12) + header_.size();
    const QRegularExpressionMatch type = typePattern.match(header_);
    const QRegularExpressionMatch shape = shapePattern.match(header_);
    if (!readers.contains(type.captured(2)) || !shape.hasMatch())
        return;
    read_ = readers.at(type.captured(2));
    valueBytes_ = type.captured(2).mid(1).toLongLong();
    isBigEndian_ = type.captured(1) == u">";
    rows_ = shape.hasCaptured(1) ? shape.captured(1).toLongLong() : 1;
    columns_ = shape.hasCaptured(2) ? shape.captured(2).toLongLong() : 1;
    if (data().size() < rows_ * columns_ * valueBytes_)
        throw InputError(Text::tr("{0} is cut short: it ends before its {1} rows do.").with(name, rows_));
}

DenseMatrix NpyArray::matrix() const {
    static const QRegularExpression columnOrder(QStringLiteral(R"('fortran_order':\s*True)"));
    const bool byColumns = header_.contains(columnOrder);
    DenseMatrix values(rows_, columns_);
    for (int64_t place = 0; place < values.size(); ++place)
        values.data()[byColumns ? place % rows_ * columns_ + place / rows_ : place] =
            static_cast<float>((*this)[place]);
    return values;
}

} // namespace mps
