#include "core/features/places/gazetteer.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/data/installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <charconv>
#include <cmath>
#include <mutex>
#include <numbers>

namespace mps {
namespace {

constexpr uint64_t hashBase = 0x9E3779B97F4A7C15ULL;
constexpr unsigned bucketBits = 20;

/// A short name's hash has small steps in it, so it is mixed before its first bits choose a bucket.
uint64_t mixed(const NameHash& name) {
    return (name.value + 1) * hashBase;
}

void split(std::string_view text, char separator, std::vector<std::string_view>& parts) {
    parts.clear();
    for (const auto part : std::views::split(text, separator))
        parts.emplace_back(part.begin(), part.end());
}

double numberIn(std::string_view cell) {
    double value = NAN;
    std::from_chars(cell.data(), cell.data() + cell.size(), value);
    return value;
}

Place::Kind kindOfFeature(std::string_view code) {
    return code.starts_with("PCL") ? Place::Kind::Country
           : code == "ADM1"        ? Place::Kind::Region
           : code == "RGN"         ? Place::Kind::Area
                                   : Place::Kind::Town;
}

} // namespace

NameHash NameHash::of(std::string_view name) {
    NameHash hash;
    const auto add = [&](char32_t letter) { hash = hash + NameHash{letter, hashBase, 1}; };
    if (std::ranges::all_of(name, [](char byte) { return byte > 0; })) {
        for (const char byte : name)
            if (std::isalnum(byte) != 0)
                add(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        return hash;
    }
    for (const QChar letter : QString::fromStdString(fold(name)).normalized(QString::NormalizationForm_D))
        if (letter.isLetterOrNumber() || letter.isSurrogate() ||
            (letter.isMark() && letter.script() != QChar::Script_Inherited))
            add(letter.unicode());
    return hash;
}

double kilometresBetween(Location one, Location other) {
    constexpr double degree = std::numbers::pi / 180;
    const auto haversine = [](double angle) { return std::pow(std::sin(angle * degree / 2), 2); };
    return 12'742 *
           std::asin(std::sqrt(std::min(1.0, haversine(one.latitude - other.latitude) +
                                                 std::cos(one.latitude * degree) * std::cos(other.latitude * degree) *
                                                     haversine(one.longitude - other.longitude))));
}

QString Gazetteer::folder() {
    const QString chosen = qEnvironmentVariable("METAPATH_PLACES", installedPart("places"));
    return chosen != u"none" && QDir(chosen).exists("gazetteer.txt") ? QDir(chosen).canonicalPath() : QString();
}

GazetteerPointer Gazetteer::installed() {
    static std::mutex mutex;
    static std::map<QString, GazetteerPointer> loaded;
    const std::scoped_lock lock(mutex);
    const QString own = folder();
    if (QFile file(own + "/gazetteer.txt"); !own.isEmpty() && !loaded.contains(own) && file.open(QIODevice::ReadOnly)) {
        const auto gazetteer = std::make_shared<Gazetteer>();
        const QByteArray content = file.readAll();
        gazetteer->addGeoNames({content.data(), static_cast<size_t>(content.size())}, file.fileName().toStdString());
        gazetteer->index();
        loaded[own] = gazetteer;
    }
    return loaded[own];
}

std::string Gazetteer::adviceOnMissing() {
    return Text::tr("No gazetteer is at hand. ./run makes one where it can fetch its sources, or METAPATH_PLACES can "
                    "name its folder.");
}

void Gazetteer::add(Place place, std::span<const std::string_view> otherNames) {
    const auto addName = [&](std::string_view name, bool isMain) {
        const auto words =
            1 + std::ranges::count_if(name, [](char byte) { return byte == ' ' || byte == '-' || byte == '.'; });
        if (const NameHash hash = NameHash::of(name); hash.length > 1)
            entries_.push_back({mixed(hash), static_cast<int>(places_.size()), static_cast<uint8_t>(words), isMain});
    };
    addName(place.name, true);
    for (const std::string_view name : otherNames)
        addName(name, false);
    places_.push_back(std::move(place));
}

void Gazetteer::addGeoNames(std::string_view content, const std::string& file) {
    constexpr size_t linesAtOnce = 8192;
    std::vector<std::string_view> lines;
    split(content, '\n', lines);
    std::vector<Gazetteer> parts(lines.size() / linesAtOnce + 1);
    forEachStretch(lines.size(), linesAtOnce, {}, {}, [&](size_t first, size_t end) {
        std::vector<std::string_view> cells;
        std::vector<std::string_view> names;
        for (size_t line = first; line < end; ++line) {
            if (lines[line].size() < 2)
                continue;
            split(lines[line], '\t', cells);
            if (cells.size() < 15 || !(std::abs(numberIn(cells[4])) <= 90) || !(std::abs(numberIn(cells[5])) <= 180))
                throw InputError(Text::tr("Line {1} of {0} is not a place in GeoNames' layout.").with(file, line + 1));
            split(cells[3], ',', names);
            parts[first / linesAtOnce].add({std::string(cells[1]),
                                            std::string(cells[8]),
                                            {numberIn(cells[4]), numberIn(cells[5])},
                                            std::fmax(numberIn(cells[14]), 0),
                                            kindOfFeature(cells[7])},
                                           names);
        }
    });
    for (Gazetteer& part : parts) {
        for (Entry entry : part.entries_) {
            entry.place += static_cast<int>(places_.size());
            entries_.push_back(entry);
        }
        std::ranges::move(part.places_, std::back_inserter(places_));
    }
}

void Gazetteer::index() {
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(entry.hash, entry.place, !entry.isMainName, -entry.words);
    });
    const auto repeats =
        std::ranges::unique(entries_, {}, [](const Entry& entry) { return std::pair(entry.hash, entry.place); });
    entries_.erase(repeats.begin(), repeats.end());
    starts_.assign((1U << bucketBits) + 1, 0);
    for (const Entry& entry : entries_)
        ++starts_[(entry.hash >> (64 - bucketBits)) + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (int place = 0; place < std::ssize(places_); ++place)
        if (places_[place].kind == Place::Kind::Country)
            countries_.try_emplace(places_[place].country, place);
}

std::span<const Gazetteer::Entry> Gazetteer::find(const NameHash& name) const {
    const uint64_t hash = mixed(name);
    const uint64_t bucket = hash >> (64 - bucketBits);
    return std::ranges::equal_range(entries_.begin() + starts_[bucket], entries_.begin() + starts_[bucket + 1], hash,
                                    {}, &Entry::hash);
}

const Place* Gazetteer::country(const std::string& code) const {
    return countries_.contains(code) ? &places_[countries_.at(code)] : nullptr;
}

} // namespace mps
