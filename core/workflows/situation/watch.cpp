#include "core/workflows/situation/watch.h"

#include "core/data/folding.h"
#include "core/import/scheme_file.h"
#include "core/reports/numbers.h"
#include "core/workflows/categories/stored_categories.h"
#include "core/workflows/discovery/event_names.h"
#include "core/workflows/discovery/stored_discoveries.h"
#include "core/workflows/encoders.h"

#include <QDir>

namespace mps {
namespace {

constexpr size_t rowsInStep = 50'000;
// New rows are judged together with so many earlier ones, and not with all the history.
constexpr size_t contextOfEvents = 20'000;
constexpr size_t contextOfCategories = 2000;
constexpr int encodedInStep = 4000;

constexpr const char* markOfWatch = "watched";

template <typename Value>
std::vector<Value> tailOf(const std::vector<Value>& values, size_t start) {
    return {values.begin() + static_cast<int64_t>(std::min(start, values.size())), values.end()};
}

template <typename Value>
void replaceTail(std::vector<Value>& values, size_t start, const std::vector<Value>& tail) {
    values.resize(start, static_cast<Value>(-1));
    values.insert(values.end(), tail.begin(), tail.end());
}

} // namespace

std::optional<Record> watchedRecord(const Workspace& workspace, int64_t dataset) {
    for (const Record& record : workspace.records(RecordKind::Discovery))
        if (record.data.dataset == dataset && record.facts.contains(markOfWatch))
            return record;
    return std::nullopt;
}

Watch::Watch(Workspace workspace, std::string name, RunSettings settings, std::optional<Scheme> scheme)
    : workspace_(std::move(workspace)), name_(std::move(name)), settings_(std::move(settings)),
      scheme_(std::move(scheme)) {
    lock_ = std::make_unique<QLockFile>(QDir::temp().filePath(toQt(
        formatted("metapath-watch-{:x}",
                  std::hash<std::string>()(QFileInfo(workspace_.path()).absoluteFilePath().toStdString() + name_)))));
    lock_->setStaleLockTime(0);
    if (!lock_->tryLock() && lock_->error() == QLockFile::LockFailedError)
        throw InputError(
            Text::tr("Another watch keeps the data set {0}. End that one, or choose another name.").with(name_));
    settings_.encodedMessages = std::min<int>(settings_.encodedMessages, encodedInStep);
    const std::vector<DatasetSummary> stored = workspace_.datasets();
    if (const auto own = std::ranges::find(stored, name_, &DatasetSummary::name); own != stored.end()) {
        if (own->isGraph)
            throw InputError(Text::tr("{0} is a graph, and this needs messages.").with(name_));
        datasetId_ = own->id;
    }
}

size_t Watch::add(const Dataset& more, const Job& job) {
    if (datasetId_ != 0)
        return more.size() - workspace_.append(datasetId_, more, job).size();
    Dataset first = more;
    first.name = name_;
    datasetId_ = workspace_.keep(first, job).dataset;
    return more.size();
}

void Watch::readRecord() {
    const std::optional<Record> own = watchedRecord(workspace_, datasetId_);
    if (!own) {
        record_ = {.kind = RecordKind::Discovery, .facts = {{markOfWatch, true}}};
        set_ = {};
        categoryOfRow_.clear();
    } else if (own->id != record_.id || own->revision != record_.revision) {
        workspace_.read([&](Database& database) {
            record_ = findRecord(database, own->key());
            set_ = eventSetFromArchive(database.loadArchive(own->key().owner("result")));
            const Archive categories = database.loadArchive(own->key().owner("categories"));
            categoryNames_ = categories.lists<std::string>("names");
            categoryOfRow_ = categories.get<int>("of_row");
        });
        Archive::require(categoryOfRow_.size() == rows(), "categories");
    }
}

bool Watch::writeRecord(DataVersion version) {
    Archive categories;
    categories.putLists("names", categoryNames_);
    categories.put("of_row", categoryOfRow_);
    bool isWritten = false;
    workspace_.write([&](Database& database) {
        if (record_.id != 0 && findRecord(database, record_.key()).revision != record_.revision)
            return;
        record_.data = version;
        ++record_.revision;
        if (record_.id == 0)
            record_ = addRecord(database, record_);
        updateRecord(database, record_);
        database.saveArchive(record_.key().owner("result"), resultOfDiscovery(set_, settings_.graph));
        database.saveArchive(record_.key().owner("categories"), categories);
        isWritten = true;
    });
    return isWritten;
}

std::vector<EventChange> Watch::placeInEvents(size_t end, const Job& job) {
    const size_t known = rows();
    const size_t start = known - std::min(known, contextOfEvents);
    const auto space =
        EventSpace::of(std::make_shared<const Dataset>(data_->select(rowRange(static_cast<int>(start), end - start))),
                       settings_.graph, job);
    EventSet recent{set_.events, tailOf(set_.eventOf, start), tailOf(set_.isPlaced, start), set_.detail,
                    tailOf(set_.storyOf, start)};
    extend(recent, space->graph, job);
    nameNewEvents(recent, *space, set_.events.size());
    set_.events = recent.events;
    replaceTail(set_.eventOf, start, recent.eventOf);
    replaceTail(set_.isPlaced, start, recent.isPlaced);
    replaceTail(set_.storyOf, start, recent.storyOf);
    const auto before = periodOf(space->messages().select(rowRange(0, known - start)));
    return changesSince(before ? before->second : -HUGE_VAL, recent, space->messages(),
                        static_cast<int>(known - start));
}

void Watch::categorise(size_t end, const Job& job) {
    const size_t known = categoryOfRow_.size();
    categoryOfRow_.resize(end, -1);
    if (!scheme_ && encoderFolder(settings_.encoder).isEmpty())
        return;
    const Teaching teaching = storedTeaching(workspace_, datasetId_);
    const Scheme scheme =
        scheme_.value_or(teaching.scheme.categories.empty() ? readScheme(crisisScheme) : teaching.scheme);
    const auto start = static_cast<int>(known - std::min(known, contextOfCategories));
    std::vector<int> chosen = rowRange(start, end - start);
    OwnLabels labels;
    for (const auto& [row, label] : teaching.labels) {
        if (row < start)
            chosen.push_back(row);
        if (std::cmp_less(row, end))
            labels[row < start ? static_cast<int>(chosen.size()) - 1 : row - start] = label;
    }
    const auto index = std::make_shared<const MessageIndex>(
        workspace_, std::make_shared<const Dataset>(data_->select(chosen)), settings_, job, datasetId_);
    const Sorting sorting(std::make_shared<const SchemeFit>(index, scheme, job), labels, job);
    for (size_t row = known; row < end; ++row) {
        const std::string& name = scheme.categories.at(sorting.categoryOfRow[row - start]).name;
        categoryOfRow_[row] = static_cast<int>(std::ranges::find(categoryNames_, name) - categoryNames_.begin());
        if (categoryOfRow_[row] == std::ssize(categoryNames_))
            categoryNames_.push_back(name);
    }
}

std::optional<std::vector<EventChange>> Watch::placeNewRows(const Job& job) {
    if (datasetId_ == 0)
        return std::nullopt;
    const DataVersion latest = workspace_.dataset(datasetId_).latest();
    if (!data_ || std::cmp_less(data_->size(), latest.rows))
        data_ = workspace_.load(latest);
    std::optional<std::vector<EventChange>> changes;
    for (readRecord(); rows() < data_->size(); readRecord()) {
        const size_t end = std::min(data_->size(), rows() + rowsInStep);
        const std::vector<EventChange> own = placeInEvents(end, job);
        categorise(end, job);
        if (writeRecord({datasetId_, static_cast<int64_t>(end), latest.labels})) {
            changes = changes.value_or(std::vector<EventChange>());
            changes->insert(changes->end(), own.begin(), own.end());
        }
    }
    return changes;
}

void Watch::save(const QString& path, const Job& job) const {
    const auto cell = [&](size_t row, qsizetype column) -> QJsonValue {
        if (column == 0)
            return QString::fromUtf8(data_->idInFile(row));
        if (column == 2)
            return categoryOfRow_[row] < 0 ? QString() : toQt(categoryNames_.at(categoryOfRow_[row]));
        return eventCellOf(set_, row);
    };
    LongTable{{"id", "event", "category"}, rows(), cell}.save(path, job);
}

} // namespace mps
