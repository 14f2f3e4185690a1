#include "core/io/formats/npy.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/format.h"
#include "core/io/formats/npy_array.h"
#include "core/io/input.h"

#include <QFileInfo>
#include <QtEndian>

namespace mps {

DenseMatrix readNpy(const QString& path) {
    const std::string name = QFileInfo(path).fileName().toStdString();
    const NpyArray array(readFile(path), name);
    if (!array.isTable())
        throw InputError(Text::tr("{0} must hold a table of numbers, with one or two dimensions. Its header is {1}.")
                             .with(name, quotedExcerpt(array.header().toStdString())));
    if (array.columns() < 1 || array.columns() > maximumFeatureWidth)
        throw InputError(Text::tr("{0} has {1} columns, and features may have 1 to {2}.")
                             .with(name, array.columns(), maximumFeatureWidth));
    DenseMatrix values = array.matrix();
    for (qint64 row = 0; row < values.rows(); ++row)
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
    const auto readMatrices = [](const InputFile& file, const Job&) {
        const NpyArray array(file.bytes, file.name);
        if (array.header().contains("|O"))
            throw InputError(Text::tr("{0} is a NumPy file, and reading messages from one would run code that it "
                                      "holds. Save them as CSV.")
                                 .with(file.name));
        requireMatrixSize(file.name, file.bytes.size(), static_cast<double>(array.rows()),
                          static_cast<double>(array.columns()), 0);
        return std::vector<GraphMatrix>{{stemOf(file.name), array.isTable() ? Features(array.matrix()) : Features()}};
    };
    return {.title = "One NumPy matrix",
            .extensions = {"npy"},
            .recognises = [](const InputFile& file) { return file.bytes.startsWith("\x93NUMPY"); },
            .readMatrices = readMatrices,
            .standing = Format::Standing::Last};
}

} // namespace mps
