#pragma once

#include "core/base/job.h"
#include "core/data/message.h"

#include <QString>

#include <map>
#include <memory>
#include <span>

namespace mps {

/// A hash of a name's letters and digits, without case or accents. Those of words join to that of their phrase, so
/// "Sri Lanka" and #SriLanka have the same.
struct NameHash {
    uint64_t value = 0;
    uint64_t power = 1;
    int length = 0;

    static NameHash of(std::string_view name);
    NameHash operator+(const NameHash& more) const {
        return {value * more.power + more.value, power * more.power, length + more.length};
    }
};

struct Place {
    enum class Kind : uint8_t { Town, Region, Country, Area, Own };

    std::string name;
    std::string country; ///< Its ISO code. Empty for a sea, a range and the like.
    Location at;
    double population = 0;
    Kind kind = Kind::Town;
};

double kilometresBetween(Location one, Location other);

/// Places by any of their names.
class Gazetteer {
public:
    struct Entry {
        uint64_t hash = 0;
        int place = 0;
        uint8_t words = 0;
        bool isMainName = false;
    };

    /// METAPATH_PLACES, or else the folder that came with the program. Empty where there is none.
    static QString folder();
    /// The one in that folder, which is read once. Null where there is none.
    static std::shared_ptr<const Gazetteer> installed();

    static std::string adviceOnMissing();

    void add(Place place, std::span<const std::string_view> otherNames);
    /// The lines of a file in GeoNames' layout. Throws InputError, naming `file`, where it is none.
    void addGeoNames(std::string_view content, const std::string& file);
    /// Call after the last is added, and before any is found.
    void index();

    [[nodiscard]] std::span<const Entry> find(const NameHash& name) const;
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    /// Null for a code that it does not have.
    [[nodiscard]] const Place* country(const std::string& code) const;

private:
    std::vector<Place> places_;
    std::vector<Entry> entries_;
    std::vector<int> starts_; ///< Of the entries whose hashes begin with each run of bits.
    std::map<std::string, int> countries_;
};

using GazetteerPointer = std::shared_ptr<const Gazetteer>;

} // namespace mps
