#include "core/io/formats/npy_writer.h"

#include "core/base/text.h"

#include <QtEndian>

namespace mps {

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

} // namespace mps
