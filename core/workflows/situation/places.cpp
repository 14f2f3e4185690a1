#include "core/workflows/situation/places.h"

#include "core/base/parallel.h"
#include "core/import/cell_values.h"
#include "core/import/columns.h"
#include "core/import/source_tables.h"
#include "core/io/files.h"
#include "core/io/text_table.h"
#include "core/reports/numbers.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace mps {
namespace {

void addOwnPlaces(const Table& table, Gazetteer& gazetteer) {
    const auto column = [&](const Cells& keys) {
        return static_cast<size_t>(std::ranges::find_first_of(table.header, keys, {}, columnKey) -
                                   table.header.begin());
    };
    const std::array needed{column({"name", "place"}), column({"latitude", "lat"}),
                            column({"longitude", "lon", "lng", "long"})};
    if (std::ranges::count(needed, table.header.size()) > 0)
        throw InputError(
            Text::tr("{0} is no GeoNames file, and no table with the columns name, latitude and longitude.")
                .with(table.file));
    if (!table.skipped.empty())
        throw InputError(atLine(table.file, table.skipped.front().line, table.skipped.front().reason.shown()));
    const auto degrees = [](std::string_view cell) {
        return QString::fromUtf8(cell).replace(u',', u'.').toStdString();
    };
    for (const TableRow row : table.rows()) {
        const Location at{readNumber(degrees(row[needed[1]]), DecimalMark::Point).value_or(NAN),
                          readNumber(degrees(row[needed[2]]), DecimalMark::Point).value_or(NAN)};
        if (!(std::abs(at.latitude) <= 90) || !(std::abs(at.longitude) <= 180))
            throw InputError(
                atLine(table.file, row.line(), Text::tr("a place needs a latitude and a longitude, in degrees")));
        const Cells others = splitList(std::string(row[column({"othernames", "aliases"})]), "|");
        gazetteer.add({std::string(row[needed[0]]), std::string(row[column({"country"})]), at, 0, Place::Kind::Own},
                      std::vector<std::string_view>(others.begin(), others.end()));
    }
}

void addList(const QString& path, Gazetteer& gazetteer, const Job& job) {
    Input input = readInput({path}, job);
    // GeoNames' archives have such a file beside their data.
    std::erase_if(input.files, [](const InputFile& file) { return stemOf(file.name) == "readme"; });
    std::erase_if(input.files, [&](const InputFile& file) {
        const std::string_view content(file.bytes.data(), file.bytes.size());
        const bool isGeoNames = std::ranges::count(content.substr(0, content.find('\n')), '\t') == 18;
        if (isGeoNames)
            gazetteer.addGeoNames(content, file.name);
        return isGeoNames;
    });
    std::vector<Note> notes;
    if (!input.files.empty())
        for (const SourceTable& source : readTables(input, {.format = noFormat}, notes, job))
            addOwnPlaces(source.table, gazetteer);
}

} // namespace

QString ownPlacesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/metapath-studio/places";
}

GazetteerPointer openGazetteer(const QStringList& lists, const Job& job) {
    job.report(Text::tr("Finding places"));
    QStringList paths = lists;
    for (const QFileInfo& file : QDir(ownPlacesFolder()).entryInfoList(QDir::Files))
        paths << file.filePath();
    GazetteerPointer installed = Gazetteer::installed();
    if (paths.isEmpty())
        return installed;
    const auto gazetteer = std::make_shared<Gazetteer>(installed ? *installed : Gazetteer());
    for (const QString& path : paths)
        addList(path, *gazetteer, job);
    gazetteer->index();
    return gazetteer;
}

void keepPlaceList(const QString& path, const Job& job) {
    Gazetteer trial;
    addList(path, trial, job);
    QDir().mkpath(ownPlacesFolder());
    writeFileAtomically(ownPlacesFolder() + u'/' + QFileInfo(path).fileName(), readFile(path));
}

bool namesGeoJson(const QString& path) {
    return path.endsWith(".geojson", Qt::CaseInsensitive);
}

Places::Places(DatasetPointer ownDataset, GazetteerPointer ownGazetteer, const Corpus& corpus, const Job& job)
    : dataset(std::move(ownDataset)), gazetteer(std::move(ownGazetteer)) {
    if (gazetteer)
        names = std::make_shared<const std::vector<PlaceName>>(placeNamesIn(*gazetteer, corpus, job));
    settle({}, job);
}

void Places::settle(const std::vector<int>& groupOfRow, const Job& job) {
    if (gazetteer)
        mentions = settleMentions(*gazetteer, *names, groupOfRow, job);
}

QJsonObject Places::toJson(int place, int messages) const {
    const Place& own = gazetteer->places()[place];
    return {{"place", toQt(own.name)},
            {"country", toQt(own.country)},
            {"latitude", own.at.latitude},
            {"longitude", own.at.longitude},
            {"messages", messages}};
}

std::span<const Mention> Places::mentionsIn(int row) const {
    return std::ranges::equal_range(mentions, row, {}, [](const Mention& mention) { return mention.name.row; });
}

std::vector<std::pair<int, int>> Places::countsAmong(const std::vector<int>& rows) const {
    std::map<int, std::pair<int, int>> countAndLastRow;
    for (const int row : rows) {
        for (const Mention& mention : mentionsIn(row)) {
            auto& [count, last] = countAndLastRow.try_emplace(mention.place, 0, -1).first->second;
            count += std::exchange(last, row) != row ? 1 : 0;
        }
    }
    std::vector<std::pair<int, int>> counts;
    for (const auto& [place, own] : countAndLastRow)
        if (place >= 0)
            counts.emplace_back(place, own.first);
    std::ranges::stable_sort(counts, std::greater<>(), &std::pair<int, int>::second);
    return counts;
}

void Places::save(const QString& path, const Job& job) const {
    const Corpus corpus = tokenize(dataset->messages, job);
    const auto cell = [&](size_t number, qsizetype column) -> QJsonValue {
        const auto& [name, place] = mentions[number];
        if (column < 2)
            return column == 0 ? QString::fromUtf8(dataset->idInFile(name.row))
                               : toQt(spellingOf(name, corpus, dataset->title(name.row)));
        if (place < 0)
            return {};
        const Place& own = gazetteer->places()[place];
        return column == 2   ? QJsonValue(toQt(own.name))
               : column == 3 ? QJsonValue(toQt(own.country))
                             : QJsonValue(column == 4 ? own.at.latitude : own.at.longitude);
    };
    const QStringList columns{"id", "name", "place", "country", "latitude", "longitude"};
    if (!namesGeoJson(path)) {
        LongTable{columns, mentions.size(), cell}.save(path, job);
        return;
    }
    QByteArrayList features;
    for (size_t number = 0; number < mentions.size(); ++number) {
        job.tick(Text::tr("Writing the table"), number, mentions.size());
        QJsonObject properties;
        for (qsizetype column = 0; column < 4; ++column)
            properties[columns[column]] = cell(number, column);
        const QJsonObject point{{"type", "Point"}, {"coordinates", QJsonArray{cell(number, 5), cell(number, 4)}}};
        if (mentions[number].place >= 0)
            features << QJsonDocument(QJsonObject{{"type", "Feature"}, {"geometry", point}, {"properties", properties}})
                            .toJson(QJsonDocument::Compact);
    }
    writeFileAtomically(path, "{\"type\":\"FeatureCollection\",\"features\":[\n" + features.join(",\n") + "\n]}\n");
}

} // namespace mps
