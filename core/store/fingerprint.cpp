#include "core/store/fingerprint.h"

#include "core/base/text.h"

#include <QCryptographicHash>

namespace mps {

std::string fingerprint(const Archive& archive) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& [name, array] : archive.arrays) {
        hash.addData(formatted("{} {};", name, array.bytes.size()));
        hash.addData(array.bytes);
    }
    return hash.result().toHex().toStdString();
}

} // namespace mps
