#include "core/reports/privacy/pseudonyms.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/folding.h"

#include <QMessageAuthenticationCode>
#include <QRegularExpression>

#include <array>
#include <set>

namespace mps {
namespace {

constexpr int hashBytes = 7;
constexpr int wordsOfNameAtMost = 5;

const QRegularExpression& wordPattern() {
    static const QRegularExpression word(QStringLiteral(R"(\w+)"), QRegularExpression::UseUnicodePropertiesOption);
    return word;
}

} // namespace

Pseudonyms::Pseudonyms(const Archive& archive)
    : key_(QByteArray::fromStdString(archive.lists<std::string>("key").at(0))),
      longestName_(std::clamp(archive.value<int>("longest_name"), 1, wordsOfNameAtMost)) {
    for (std::string& name : archive.lists<std::string>("sought"))
        soughtInText_.insert(std::move(name));
}

std::string Pseudonyms::ofUser(const std::string& name) const {
    const std::string key = nodeKey(name);
    return key.empty()
               ? ""
               : "user" + QMessageAuthenticationCode::hash(QByteArrayView(key), key_, QCryptographicHash::Sha256)
                              .left(hashBytes)
                              .toHex()
                              .toStdString();
}

QString Pseudonyms::withoutBareNames(const QString& text) const {
    std::vector<std::pair<qsizetype, qsizetype>> words;
    for (const QRegularExpressionMatch& match : wordPattern().globalMatch(text))
        words.emplace_back(match.capturedStart(), match.capturedEnd());
    QString result;
    qsizetype copied = 0;
    for (size_t first = 0; first < words.size(); ++first) {
        const qsizetype start = words[first].first;
        for (size_t end = std::min(first + longestName_, words.size()); end > first && start >= copied; --end) {
            std::string pseudonym = ofUser(text.mid(start, words[end - 1].second - start).toStdString());
            if (!soughtInText_.contains(pseudonym))
                continue;
            // A capital makes it an entity, as it did the name.
            pseudonym.front() = text[start].isUpper() ? 'U' : 'u';
            result += text.mid(copied, start - copied) + QString::fromStdString(pseudonym);
            copied = words[end - 1].second;
        }
    }
    return result + text.mid(copied);
}

std::string Pseudonyms::inText(const std::string& text) const {
    static const QRegularExpression mention(QStringLiteral(R"((?:(?<![A-Za-z0-9_])|(?<=\bRT))@(\w+(?:[.@-]\w+)*))"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QString plain = QString::fromStdString(text).normalized(QString::NormalizationForm_KC);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : mention.globalMatch(plain)) {
        result += withoutBareNames(plain.mid(copied, match.capturedStart(1) - copied)) +
                  QString::fromStdString(ofUser(match.captured(1).toStdString()));
        copied = match.capturedEnd();
    }
    return (result + withoutBareNames(plain.mid(copied))).toStdString();
}

Messages Pseudonyms::apply(const Messages& messages, const Job& job) const {
    const auto replace = [&](Message& message, size_t) {
        message.user = ofUser(message.user);
        for (std::string& name : message.mentions)
            name = ofUser(name);
        for (std::string* text : {&message.id, &message.text, &message.place})
            *text = inText(*text);
        for (auto* list : {&message.entities, &message.hashtags})
            for (std::string& text : *list)
                text = inText(text);
    };
    return messages.changed(replace, job, Text::tr("Replacing users' names"));
}

} // namespace mps
