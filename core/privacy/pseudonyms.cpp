#include "core/privacy/pseudonyms.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>
#include <set>

namespace mps {
namespace {

constexpr int hashBytes = 7;
constexpr int wordsOfNameAtMost = 5;
constexpr size_t messagesPerTask = 1024;
/// A user called “news” does not make every use of that word a name.
constexpr int everydayUsesAtLeast = 20;
constexpr int everydayRatioAtLeast = 10;

const QRegularExpression& wordPattern() {
    static const QRegularExpression word(QStringLiteral(R"(\w+)"), QRegularExpression::UseUnicodePropertiesOption);
    return word;
}

bool isEverydayWord(const std::string& name, int usesAsUser, int usesAsWord) {
    const QString text = QString::fromStdString(name);
    if (std::ranges::all_of(text, [](QChar each) { return each.isDigit(); }))
        return text.size() < 5;
    return std::ranges::all_of(text, [](QChar each) { return each.isLetter(); }) &&
           usesAsWord >= std::max(everydayUsesAtLeast, everydayRatioAtLeast * usesAsUser);
}

} // namespace

Pseudonyms Pseudonyms::withNewKey() {
    std::array<quint32, 8> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    Pseudonyms pseudonyms;
    pseudonyms.key_ = QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof(bits));
    return pseudonyms;
}

Pseudonyms Pseudonyms::of(const Messages& messages, const Job& job) {
    const std::vector<Tokens> tokens = tokenize(messages, job);
    std::unordered_map<std::string, int> usesAsUser;
    std::unordered_map<std::string, int> usesAsWord;
    for (size_t row = 0; row < messages.size(); ++row) {
        job.throwIfStopped();
        ++usesAsUser[nodeKey(messages[row].user)];
        for (const auto* names : {&messages[row].mentions, &tokens[row].mentions})
            for (const std::string& name : *names)
                ++usesAsUser[nodeKey(name)];
        for (const Word& word : tokens[row].words)
            ++usesAsWord[word.text];
    }
    Pseudonyms pseudonyms = withNewKey();
    for (const auto& [name, uses] : usesAsUser) {
        if (name.empty() || isEverydayWord(name, uses, usesAsWord[name]))
            continue;
        pseudonyms.soughtInText_.insert(pseudonyms.ofUser(name));
        int words = 0;
        for (auto matches = wordPattern().globalMatch(QString::fromStdString(name)); matches.hasNext(); matches.next())
            ++words;
        pseudonyms.longestName_ = std::clamp(words, pseudonyms.longestName_, wordsOfNameAtMost);
    }
    return pseudonyms;
}

Pseudonyms::Pseudonyms(const Archive& archive)
    : key_(QByteArray::fromStdString(archive.lists<std::string>("key").at(0))),
      longestName_(std::clamp(archive.value<int>("longest_name"), 1, wordsOfNameAtMost)) {
    for (std::string& name : archive.lists<std::string>("sought"))
        soughtInText_.insert(std::move(name));
}

Archive Pseudonyms::toArchive() const {
    const std::set<std::string> sorted(soughtInText_.begin(), soughtInText_.end());
    Archive archive;
    archive.putLists("key", std::vector{key_.toStdString()});
    archive.putLists("sought", std::vector(sorted.begin(), sorted.end()));
    archive.putValue("longest_name", longestName_);
    return archive;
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

Messages Pseudonyms::apply(Messages messages, const Job& job) const {
    forEachInParallel(static_cast<int64_t>(messages.size() / messagesPerTask + 1), job,
                      Text::tr("Replacing users' names"), [&](size_t task) {
                          for (size_t row = task * messagesPerTask;
                               row < std::min(messages.size(), (task + 1) * messagesPerTask); ++row) {
                              Message& message = messages[row];
                              message.user = ofUser(message.user);
                              for (std::string& name : message.mentions)
                                  name = ofUser(name);
                              for (std::string* text : {&message.id, &message.text, &message.place})
                                  *text = inText(*text);
                              for (auto* list : {&message.entities, &message.hashtags})
                                  for (std::string& text : *list)
                                      text = inText(text);
                          }
                      });
    return messages;
}

Pipeline Pseudonyms::apply(Pipeline pipeline, const Messages& replaced, const Job& job) const {
    const std::vector<Tokens> tokens = tokenize(replaced, job);
    std::unordered_set<std::string> present;
    // A name that is gone keeps its place, because the model's tables go by number.
    const auto rename = [&](NameIndex& index, const std::function<bool(const std::string&)>& isPresent) {
        NameIndex renamed;
        for (const std::string& name : index.names()) {
            job.throwIfStopped();
            const std::string next = isPresent(name) ? name : fold(inText(name));
            renamed.add(isPresent(next) && renamed.find(next) == NameIndex::absent ? next
                                                                                   : formatted("({})", renamed.size()));
        }
        index = std::move(renamed);
    };
    const auto isPresent = [&](const std::string& name) { return present.contains(name); };
    for (const Tokens& message : tokens) {
        for (size_t word = 0; word < message.words.size(); ++word) {
            present.insert(message.words[word].text);
            if (word > 0 && pipeline.entityFinder.standIns.size() > 0)
                present.insert(message.words[word - 1].text + ' ' + message.words[word].text);
        }
    }
    for (NameIndex* index : {&pipeline.vocabulary.words, &pipeline.vocabulary.stopWords,
                             &pipeline.entityFinder.nameWords, &pipeline.entityFinder.standIns})
        rename(*index, isPresent);
    present.clear();
    for (size_t row = 0; row < replaced.size(); ++row)
        for (std::string& entity : pipeline.entityFinder.find(replaced[row], tokens[row]))
            present.insert(std::move(entity));
    rename(pipeline.entities, isPresent);
    rename(pipeline.places, [&](const std::string& name) { return fold(inText(name)) == name; });
    NameIndex users;
    for (const std::string& name : pipeline.users.names())
        users.add(ofUser(name));
    Archive::require(users.size() == pipeline.users.size(), "users");
    pipeline.users = std::move(users);
    return pipeline;
}

} // namespace mps
