#include "core/store/fingerprint.h"

#include <QCryptographicHash>

#include <format>

namespace mps {

std::string fingerprint(const Archive& archive) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& [name, array] : archive.arrays) {
        hash.addData(std::format("{} {};", name, array.bytes.size()));
        hash.addData(array.bytes);
    }
    return hash.result().toHex().toStdString();
}

} // namespace mps
