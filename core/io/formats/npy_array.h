#pragma once

#include "core/data/graph/matrix.h"

#include <QByteArray>
#include <QString>

namespace mps {

/// The content of a .npy file. An array of objects is never read, as that would run code from the file.
class NpyArray {
public:
    /// Throws InputError for bytes that are no such file, or are cut short.
    NpyArray(QByteArray bytes, const std::string& name);

    /// Of floats, integers or booleans, with up to two dimensions. The others have no rows.
    [[nodiscard]] bool isTable() const { return read_ != nullptr; }
    [[nodiscard]] const QString& header() const { return header_; }
    [[nodiscard]] QByteArrayView data() const { return QByteArrayView(bytes_).sliced(start_); }
    [[nodiscard]] int64_t rows() const { return rows_; }
    [[nodiscard]] int64_t columns() const { return columns_; }
    /// In the file's order.
    [[nodiscard]] double operator[](int64_t place) const {
        return read_(data().data() + place * valueBytes_, isBigEndian_);
    }
    [[nodiscard]] DenseMatrix matrix() const;

private:
    QByteArray bytes_;
    QString header_;
    qsizetype start_ = 0;
    double (*read_)(const char* bytes, bool isBigEndian) = nullptr;
    int64_t valueBytes_ = 0;
    int64_t rows_ = 0;
    int64_t columns_ = 0;
    bool isBigEndian_ = false;
};

} // namespace mps
