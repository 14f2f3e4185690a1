#include "core/workflows/discovery/appending.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/features/tokenizer.h"
#include "core/import/cell_values.h"
#include "core/io/table.h"

#include <algorithm>
#include <unordered_set>

namespace mps {
namespace {

std::string contentOf(const Message& message) {
    return formatted("{}\n{}\n{}", message.time.value_or(0), message.user, message.text);
}

bool hasTrueId(const Message& message) {
    return !message.hasMadeUpId && !isRuinedIdentifier(message.id);
}

/// A true id is never changed.
void makeIdsDistinct(Messages& messages) {
    std::unordered_set<std::string> taken;
    for (const Message& message : messages)
        if (!message.hasMadeUpId)
            taken.insert(message.id);
    size_t number = messages.size();
    for (Message& message : messages)
        while (message.hasMadeUpId && !taken.insert(message.id).second)
            message.id = std::to_string(++number);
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
    std::unordered_set<std::string> contentsWithoutId;
    for (const Message& message : dataset.messages) {
        if (hasTrueId(message))
            ids.insert(message.id);
        else
            contentsWithoutId.insert(contentOf(message));
        contents.insert(contentOf(message));
    }
    NameIndex classes;
    for (const std::string& name : dataset.labels.classes)
        classes.add(fold(name));
    std::vector<std::string> spelt;
    spelt.reserve(dataset.messages.size());
    for (size_t row = 0; row < dataset.messages.size(); ++row)
        spelt.push_back(dataset.idInFile(row));
    for (size_t row = 0; row < more.messages.size(); ++row) {
        const Message& message = more.messages[row];
        if (hasTrueId(message) ? ids.contains(message.id) || contentsWithoutId.contains(contentOf(message))
                               : contents.contains(contentOf(message)))
            continue;
        joined.messages.push_back(message);
        spelt.push_back(more.idInFile(row));
        joined.labels.ofNode.push_back(classesIn(joined.labels, classes, more.labels, row));
        if (!joined.labels.givenParts.empty())
            joined.labels.givenParts.push_back(more.labels.givenParts.empty() ? Part::Train
                                                                              : more.labels.givenParts[row]);
    }
    makeIdsDistinct(joined.messages);
    for (size_t row = 0; row < spelt.size(); ++row)
        spelt[row] = joined.messages[row].hasMadeUpId && !spelt[row].empty() ? joined.messages[row].id : spelt[row];
    joined.idsInFile = std::ranges::equal(spelt, joined.messages, {}, {}, &Message::id) ? Cells() : spelt;
    joined.name = dataset.name.substr(0, dataset.name.find(" + ")) + " + " + more.name;
    joined.report.imported = std::ssize(joined.messages);
    std::ranges::copy(more.report.skipped, std::back_inserter(joined.report.skipped));
    return joined;
}

} // namespace mps
