#include "core/io/formats/npy.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/format.h"

#include <QFileInfo>
#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <map>

namespace mps {
namespace {

using ReadValue = float (*)(const char* bytes, bool isBigEndian);

template <typename T>
float readValue(const char* bytes, bool isBigEndian) {
    return static_cast<float>(isBigEndian ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes));
}

const std::map<QString, ReadValue> readers{
    {"f2", readValue<qfloat16>}, {"f4", readValue<float>},   {"f8", readValue<double>},  {"b1", readValue<quint8>},
    {"i1", readValue<qint8>},    {"i2", readValue<qint16>},  {"i4", readValue<qint32>},  {"i8", readValue<qint64>},
    {"u1", readValue<quint8>},   {"u2", readValue<quint16>}, {"u4", readValue<quint32>}, {"u8", readValue<quint64>}};

/// The Python dictionary that describes the array; empty where the file is not of this format.
QString readHeader(QFile& file) {
    const QByteArray start = file.read(8);
    if (start.size() < 8 || !start.startsWith("\x93NUMPY"))
        return {};
    const QByteArray length = file.read(start[6] == 1 ? 2 : 4).leftJustified(4, '\0');
    return QString::fromLatin1(
        file.read(std::min<qint64>(qFromLittleEndian<quint32>(length.constData()), file.size())));
}

} // namespace

DenseMatrix readNpy(const QString& path) {
    static const QRegularExpression typePattern(QStringLiteral(R"('descr':\s*'([<>|=])(\w+)')"));
    static const QRegularExpression shapePattern(
        QStringLiteral(R"('shape':\s*\((\d{1,9})L?,\s*(?:(\d{1,9})L?,?\s*)?\))"));
    static const QRegularExpression columnOrder(QStringLiteral(R"('fortran_order':\s*True)"));
    const std::string name = QFileInfo(path).fileName().toStdString();
    QFile file(path);
    openForReading(file);
    const QString header = readHeader(file);
    if (header.isEmpty())
        throw InputError(Text::tr("{0} is not a .npy file. Save the features with numpy.save.").with(name));
    const QRegularExpressionMatch type = typePattern.match(header);
    const QRegularExpressionMatch shape = shapePattern.match(header);
    const auto reader = readers.find(type.captured(2));
    if (reader == readers.end() || !shape.hasMatch())
        throw InputError(Text::tr("{0} must hold a table of numbers, with one or two dimensions. Its header is {1}.")
                             .with(name, quotedExcerpt(header.toStdString())));

    const qint64 rows = shape.captured(1).toLongLong();
    const qint64 columns = shape.hasCaptured(2) ? shape.captured(2).toLongLong() : 1;
    const qint64 size = type.captured(2).mid(1).toLongLong();
    if (columns < 1 || columns > maximumFeatureWidth)
        throw InputError(
            Text::tr("{0} has {1} columns, and features may have 1 to {2}.").with(name, columns, maximumFeatureWidth));
    if (file.size() - file.pos() < rows * columns * size)
        throw InputError(Text::tr("{0} is cut short: it ends before its {1} rows do.").with(name, rows));

    const bool isBigEndian = type.captured(1) == u">";
    const bool byColumns = header.contains(columnOrder);
    DenseMatrix values(rows, columns);
    for (qint64 outer = 0; outer < (byColumns ? columns : rows); ++outer) {
        const qint64 count = byColumns ? rows : columns;
        const QByteArray bytes = file.read(count * size);
        if (bytes.size() != count * size)
            throw InputError(Text::tr("{0} cannot be read: {1}.").with(name, file.errorString().toStdString()));
        for (qint64 inner = 0; inner < count; ++inner)
            (byColumns ? values(inner, outer) : values(outer, inner)) =
                reader->second(bytes.constData() + inner * size, isBigEndian);
    }
    for (qint64 row = 0; row < rows; ++row)
        if (!values.row(row).allFinite())
            throw InputError(Text::tr("{0}, row {1}: a value is not a finite number. Replace it, with 0 for example.")
                                 .with(name, row + 1));
    return values;
}

QByteArray toNpy(const DenseMatrix& matrix) {
    constexpr size_t headerBytes = 118; // With the ten before it, the values start at a multiple of 64.
    std::string header =
        formatted("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}, {}), }}", matrix.rows(), matrix.cols());
    header.resize(headerBytes - 1, ' ');
    QByteArray file = QByteArray("\x93NUMPY\x01\x00\x76\x00", 10) + QByteArray::fromStdString(header + '\n');
    const qsizetype start = file.size();
    file.resize(start + matrix.size() * static_cast<qsizetype>(sizeof(float)));
    qToLittleEndian<float>(matrix.data(), matrix.size(), file.data() + start);
    return file;
}

Format npyFormat() {
    return {.title = "NumPy",
            .extensions = {"npy"},
            .recognises = [](const InputFile& file) { return file.bytes.startsWith("\x93NUMPY"); },
            .refusal = Text::tr(
                "{0} is a NumPy file, and reading messages from one would run code that it holds. Save them as CSV.")};
}

} // namespace mps
