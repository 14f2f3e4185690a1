#include "core/data/message.h"

#include <cmath>
#include <limits>
#include <utility>

namespace mps {
namespace {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();
constexpr size_t fixedStrings = 4;

} // namespace

Archive toArchive(const Messages& messages) {
    std::vector<std::string_view> strings;
    std::vector<int> listLengths;
    std::vector<double> numbers;
    std::vector<uint8_t> madeUpIds;
    std::vector<std::string_view> people;
    std::vector<int> rowsOfPeople;
    for (const Message& message : messages) {
        people.insert(people.end(), message.people.begin(), message.people.end());
        rowsOfPeople.resize(people.size(), static_cast<int>(madeUpIds.size()));
        strings.insert(strings.end(), {message.id, message.user, message.text, message.place});
        for (const auto* list : {&message.mentions, &message.entities, &message.hashtags}) {
            strings.insert(strings.end(), list->begin(), list->end());
            listLengths.push_back(static_cast<int>(list->size()));
        }
        madeUpIds.push_back(message.hasMadeUpId);
        const Location location = message.location.value_or(Location{missing, missing});
        numbers.insert(numbers.end(), {message.time.value_or(missing), location.latitude, location.longitude});
    }
    Archive archive;
    archive.putLists("strings", strings);
    archive.put("list_lengths", listLengths);
    archive.put("numbers", numbers);
    archive.put("made_up_ids", madeUpIds);
    if (!people.empty()) {
        archive.putLists("people", people);
        archive.put("rows_of_people", rowsOfPeople);
    }
    return archive;
}

Messages messagesFromArchive(const Archive& archive) {
    auto strings = archive.lists<std::string>("strings");
    const auto listLengths = archive.get<int>("list_lengths");
    const auto numbers = archive.get<double>("numbers");
    Messages messages(listLengths.size() / 3);
    const auto madeUpIds = archive.get<uint8_t>("made_up_ids");
    Archive::require(numbers.size() == 3 * messages.size() && madeUpIds.size() == messages.size(), "messages");

    auto next = std::make_move_iterator(strings.begin());
    const auto take = [&](size_t count) {
        Archive::require(std::cmp_less_equal(count, strings.end() - next.base()), "messages");
        const auto first = std::exchange(next, next + static_cast<int64_t>(count));
        return std::vector<std::string>(first, next);
    };
    for (size_t row = 0; row < messages.size(); ++row) {
        Message& message = messages[row];
        std::vector<std::string> fixed = take(fixedStrings);
        message.id = std::move(fixed[0]);
        message.hasMadeUpId = madeUpIds[row] != 0;
        message.user = std::move(fixed[1]);
        message.text = std::move(fixed[2]);
        message.place = std::move(fixed[3]);
        message.mentions = take(listLengths[3 * row]);
        message.entities = take(listLengths[3 * row + 1]);
        message.hashtags = take(listLengths[3 * row + 2]);
        if (!std::isnan(numbers[3 * row]))
            message.time = numbers[3 * row];
        if (!std::isnan(numbers[3 * row + 1]))
            message.location = Location{numbers[3 * row + 1], numbers[3 * row + 2]};
    }
    if (archive.contains("rows_of_people")) {
        const auto people = archive.lists<std::string>("people");
        for (size_t place = 0; const int row : archive.get<int>("rows_of_people"))
            messages.at(row).people.push_back(people.at(place++));
    }
    return messages;
}

} // namespace mps
