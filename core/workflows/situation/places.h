#pragma once

#include "core/data/dataset.h"
#include "core/features/places/mentions.h"

#include <QJsonObject>
#include <QStringList>

namespace mps {

/// Where the user's own lists of places are kept. Every file there is read.
QString ownPlacesFolder();

/// The installed gazetteer with the user's own lists and these further ones, each a GeoNames file or a table with the
/// columns name, latitude and longitude. Null where there is none at all.
GazetteerPointer openGazetteer(const QStringList& lists, const Job& job);

/// Checks a list, and copies it to the user's own.
void keepPlaceList(const QString& path, const Job& job);

/// The places that a data set's messages name.
struct Places {
    Places() = default;
    /// They are settled by all the messages together.
    Places(DatasetPointer ownDataset, GazetteerPointer ownGazetteer, const Corpus& corpus, const Job& job);

    /// Again, by each message's event.
    void settle(const std::vector<int>& groupOfRow, const Job& job);

    /// place, country, latitude, longitude and messages.
    [[nodiscard]] QJsonObject toJson(int place, int messages) const;
    /// The places that these rows name, each with the number of rows that do, the most named first.
    [[nodiscard]] std::vector<std::pair<int, int>> countsAmong(const std::vector<int>& rows) const;
    [[nodiscard]] std::span<const Mention> mentionsIn(int row) const;

    /// A table of id, name, place, country, latitude and longitude, or for .geojson a point for each mention.
    void save(const QString& path, const Job& job) const;

    DatasetPointer dataset;
    GazetteerPointer gazetteer; ///< Null where there is none, and then there are no mentions.
    std::shared_ptr<const std::vector<PlaceName>> names;
    std::vector<Mention> mentions;
};

bool namesGeoJson(const QString& path);

} // namespace mps
