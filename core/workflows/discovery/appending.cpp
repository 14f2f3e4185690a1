#include "core/workflows/discovery/appending.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/formats/cell_values.h"
#include "core/messages/tokenizer.h"

#include <algorithm>
#include <unordered_set>

namespace mps {
namespace {

std::string contentOf(const Message& message) {
    return formatted("{}\n{}\n{}", message.time.value_or(0), message.user, message.text);
}

bool hasRowNumbersAsIds(const Messages& messages) {
    const auto countsFrom = [&](size_t number) {
        return std::ranges::all_of(messages,
                                   [&](const Message& message) { return message.id == std::to_string(number++); });
    };
    return countsFrom(0) || countsFrom(1);
}

ClassSet classesIn(Labels& labels, NameIndex& known, const Labels& other, size_t row) {
    ClassSet classes;
    for (const int label : other.ofNode[row]) {
        classes.push_back(known.add(fold(other.classes[label])));
        if (known.size() > std::ssize(labels.classes))
            labels.classes.push_back(other.classes[label]);
    }
    std::ranges::sort(classes);
    return classes;
}

} // namespace

Dataset withMessagesAppended(const Dataset& dataset, const Dataset& more) {
    Dataset joined = dataset;
    std::unordered_set<std::string> ids;
    std::unordered_set<std::string> contents;
    for (const Message& message : dataset.messages) {
        ids.insert(message.id);
        contents.insert(contentOf(message));
    }
    NameIndex classes;
    for (const std::string& name : dataset.labels.classes)
        classes.add(fold(name));
    const bool areNumbered = hasRowNumbersAsIds(more.messages);
    for (size_t row = 0; row < more.messages.size(); ++row) {
        Message message = more.messages[row];
        const bool goesByContent =
            areNumbered || isRuinedIdentifier(message.id) || message.id == std::to_string(row + 1);
        if (goesByContent ? contents.contains(contentOf(message)) : ids.contains(message.id))
            continue;
        for (size_t number = joined.messages.size() + 1; !ids.insert(message.id).second; ++number)
            message.id = std::to_string(number);
        joined.messages.push_back(std::move(message));
        joined.labels.ofNode.push_back(classesIn(joined.labels, classes, more.labels, row));
        if (!joined.labels.givenParts.empty())
            joined.labels.givenParts.push_back(more.labels.givenParts.empty() ? Part::Train
                                                                              : more.labels.givenParts[row]);
    }
    joined.name = dataset.name.substr(0, dataset.name.find(" + ")) + " + " + more.name;
    joined.report.imported = std::ssize(joined.messages);
    std::ranges::copy(more.report.skipped, std::back_inserter(joined.report.skipped));
    return joined;
}

} // namespace mps
