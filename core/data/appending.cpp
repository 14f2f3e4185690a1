#include "core/data/appending.h"

#include "core/base/errors.h"
#include "core/base/name_index.h"
#include "core/data/folding.h"

#include <QRegularExpression>

#include <bit>

namespace mps {
namespace {

struct RepeatKeys {
    RepeatKeys(const Messages& messages, size_t row) {
        const auto text = static_cast<uint64_t>(keyOf(messages.text(row)));
        const auto time = std::bit_cast<uint64_t>(std::floor(messages.time(row).value_or(0)));
        const Key content = keyOf(messages.user(row), text ^ time);
        const Key contentWithoutId = ~content;
        if (messages.hasMadeUpId(row) || isRuinedIdentifier(messages.id(row))) {
            kept = {content, contentWithoutId, content};
            sought = {content, content, content};
        } else {
            const Key withText = keyOf(messages.id(row), text);
            // A day without its hour, and with no author, says too little.
            const bool isTelling = messages.time(row) && (!messages.user(row).empty() ||
                                                          std::fmod(messages.time(row).value_or(0), 86'400) != 0);
            const Key withTime = isTelling ? keyOf(messages.id(row), keyOf(messages.user(row), time)) : withText;
            kept = {withText, withTime, content};
            sought = {withText, withTime, contentWithoutId};
        }
    }

    std::array<Key, 3> kept{};
    std::array<Key, 3> sought{};
};

} // namespace

bool isRuinedIdentifier(std::string_view identifier) {
    static const QRegularExpression exponent(QStringLiteral(R"(^\d(?:[.,]\d+)?[eE]\+\d+$)"));
    return identifier.find('+') != std::string::npos && exponent.match(QString::fromUtf8(identifier)).hasMatch();
}

KeyedRows repeatKeysOf(const Messages& messages) {
    KeyedRows keys;
    for (size_t row = 0; row < messages.size(); ++row)
        for (const Key key : RepeatKeys(messages, row).kept)
            keys.add(key, {});
    keys.sort();
    return keys;
}

Dataset continuation(const DatasetEnd& end, const Dataset& more, std::vector<int>* repeats) {
    if (more.graph)
        throw InputError(Text::tr("{0} is a graph, and only messages can be added to a data set.").with(more.name));
    std::vector<Key> sought;
    for (size_t row = 0; row < more.size(); ++row)
        std::ranges::copy(RepeatKeys(more.messages, row).sought, std::back_inserter(sought));
    const KeyedRows known = end.findKeys(sought);
    std::vector<int> rows = rowRange(0, more.size());
    std::erase_if(rows, [&](size_t row) {
        return std::ranges::any_of(RepeatKeys(more.messages, row).sought,
                                   [&](Key key) { return known.find(key).has_value(); });
    });

    if (repeats)
        std::ranges::set_difference(rowRange(0, more.size()), rows, std::back_inserter(*repeats));
    Dataset added = more.select(rows);
    added.report = {std::ssize(rows), more.report.skipped, more.report.notes};
    added.messages = added.messages.changed([&](Message& message, size_t row) {
        if (message.hasMadeUpId)
            message.id = std::to_string(end.rows + row + 1);
    });
    std::map<std::string, int> classOf;
    for (int label = 0; label < std::ssize(end.classes); ++label)
        classOf.try_emplace(fold(end.classes[label]), label);
    Labels& labels = added.labels;
    labels.classes = end.classes;
    for (ClassSet& classes : labels.ofNode) {
        for (int& label : classes) {
            const std::string& name = more.labels.classes[label];
            label = classOf.try_emplace(fold(name), static_cast<int>(labels.classes.size())).first->second;
            if (label == std::ssize(labels.classes))
                labels.classes.push_back(name);
        }
        std::ranges::sort(classes);
    }
    labels.givenParts.resize(end.hasSplit ? rows.size() : 0, Part::Train);
    return added;
}

void appendLabels(Labels& labels, const Labels& more) {
    labels.classes = more.classes;
    labels.ofNode.insert(labels.ofNode.end(), more.ofNode.begin(), more.ofNode.end());
    labels.givenParts.insert(labels.givenParts.end(), more.givenParts.begin(), more.givenParts.end());
}

void appendReport(ImportReport& report, const ImportReport& more) {
    report.imported += more.imported;
    report.skipped.insert(report.skipped.end(), more.skipped.begin(), more.skipped.end());
    for (const Note& note : more.notes)
        if (std::ranges::count(report.notes, note) == 0)
            report.notes.push_back(note);
}

Dataset withMessagesAppended(const Dataset& dataset, const Dataset& more) {
    const Dataset added = continuation({dataset.size(), dataset.labels.classes, !dataset.labels.givenParts.empty(),
                                        [&](const std::vector<Key>&) { return repeatKeysOf(dataset.messages); }},
                                       more);
    Dataset joined = dataset;
    joined.messages = dataset.messages.followedBy(added.messages);
    appendLabels(joined.labels, added.labels);
    appendReport(joined.report, added.report);
    return joined;
}

} // namespace mps
