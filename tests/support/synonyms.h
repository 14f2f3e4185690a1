#pragma once

#include "core/base/random.h"
#include "core/data/dataset.h"

#include <QStringList>

/// Made-up messages whose classes only a made-up encoder can tell at first sight.
namespace mps::synonyms {

constexpr int classCount = 3;
constexpr int wordsOfClass = 40;
inline const std::vector<std::string> classNames{"flood", "fire", "quake"};

/// The words of a class mean the same to the made-up encoder. Those that start with z are a second language.
inline QString wordOf(int label, int number, QChar language = u'q') {
    return QString(language) + QChar(u'a' + label) + QChar(u'a' + number / 26) + QChar(u'a' + number % 26);
}

inline QStringList vocabulary() {
    QStringList pieces;
    for (int label = 0; label < 2 * classCount; ++label) {
        QStringList alike{label < classCount ? QString::fromStdString(classNames[label]) : "and" + wordOf(label, 0)};
        for (int number = 0; number < wordsOfClass; ++number)
            alike << wordOf(label, number) << wordOf(label, number, u'z');
        pieces << alike.join(u'|');
    }
    return pieces;
}

/// Each message has two words of its class, and two of none. Only the first `labelled` have a label.
inline DatasetPointer messagesWithFewLabels(int count, int labelled, QChar language = u'q') {
    Random random(count);
    Dataset dataset{.name = "made up", .labels = {classNames}};
    std::vector<Message> rows(count);
    for (int row = 0; row < count; ++row) {
        QStringList words;
        for (const int label : {row % classCount, classCount + random.below(classCount), row % classCount,
                                classCount + random.below(classCount)})
            words << wordOf(label, random.below(wordsOfClass), language);
        rows[row].id = std::to_string(row);
        rows[row].text = words.join(u' ').toStdString();
        dataset.labels.ofNode.push_back(row < labelled ? ClassSet{row % classCount} : ClassSet());
    }
    dataset.messages = Messages(rows);
    return std::make_shared<const Dataset>(std::move(dataset));
}

} // namespace mps::synonyms
