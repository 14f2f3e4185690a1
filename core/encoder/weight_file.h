#pragma once

#include "core/compute/tensor.h"

#include <QFile>
#include <QJsonObject>

namespace mps {

/// A file of named arrays in the safetensors format, read a part at a time. Threads may share it. What is missing or
/// damaged is an InputError.
class WeightFile {
public:
    explicit WeightFile(const QString& path);

    struct Array {
        std::vector<int64_t> shape;
        at::ScalarType type = at::kFloat;
        int64_t firstByte = 0;
    };

    /// By the end of its name, since some files put the kind of model first.
    [[nodiscard]] Array find(const std::string& name) const;
    /// In float32.
    [[nodiscard]] Tensor read(const Array& array) const;
    void readRow(const Array& matrix, int64_t row, std::span<float> values) const;

private:
    void readBytes(int64_t first, int64_t count, void* target) const;
    [[noreturn]] void failAsDamaged() const;

    QFile file_;
    QJsonObject arrays_;
    int64_t firstByte_ = 0;
};

} // namespace mps
