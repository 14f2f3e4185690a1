#pragma once

#include "core/base/job.h"
#include "core/settings/import_options.h"

#include <QString>

namespace mps {

/// A public data set that the start page offers.
struct PublicData {
    struct File {
        QString path;
        qint64 bytes = 0;
        QByteArray sha256;
    };

    QString name;
    QString credit;
    QString licence;
    QString address;
    std::vector<File> files;
    ImportOptions options;

    [[nodiscard]] qint64 bytes() const;
    /// In the user's data folder.
    [[nodiscard]] QString defaultFolder() const;
};

/// From the built-in description, or from the file that METAPATH_PUBLIC_DATA names, which may point at a mirror.
PublicData publicData();

/// Fetches the files that the folder lacks. One that does not match its checksum is never written. This is the
/// program's only use of the network.
void download(const PublicData& data, const QString& folder, const Job& job);

} // namespace mps
