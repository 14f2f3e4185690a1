#include "core/reports/privacy/redactor.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/reports/privacy/common_words.h"
#include "core/reports/privacy/contact_details.h"

#include <QStringList>
#include <QUrl>

namespace mps {
namespace {

constexpr size_t messagesRedactedAtOnce = 1024;
/// A user called “news” does not make every use of that word a name.
constexpr int everydayUsesAtLeast = 20;
constexpr int everydayRatioAtLeast = 10;

using Uses = std::unordered_map<std::string, int>;

Uses usesOfWords(const std::vector<Tokens>& corpus) {
    Uses uses;
    for (const Tokens& tokens : corpus)
        for (const Word& word : tokens.words)
            ++uses[word.text];
    return uses;
}

int usesOf(const Uses& uses, const std::string& word) {
    const auto entry = uses.find(word);
    return entry == uses.end() ? 0 : entry->second;
}

QString pseudonymOf(int person) {
    return person == NameIndex::absent ? QStringLiteral("user") : "user" + QString::number(person + 1);
}

} // namespace

Redactor::Redactor(const Messages& messages, const Job& job) : isOn_(true) {
    const std::vector<Tokens> tokens = tokenize(messages, job);
    std::vector<NameFinder::Person> known;
    Uses asUser;
    const auto meet = [&](const std::string& name) {
        const std::string key = nodeKey(name);
        if (key.empty() || asUser[key]++ > 0)
            return;
        const QString spelt = QString::fromStdString(name);
        known.push_back({spelt, people_.add(key)});
        // On Mastodon and Bluesky, people are called by the part of their handle that comes before its server.
        if (const qsizetype server = std::max(spelt.indexOf(u'@', 1), spelt.indexOf(".bsky.social")); server > 0)
            known.push_back({spelt.first(server), known.back().number});
    };
    for (size_t row = 0; row < messages.size(); ++row) {
        job.throwIfStopped();
        meet(messages[row].user);
        for (const auto* names : {&messages[row].mentions, &tokens[row].mentions, &messages[row].people})
            std::ranges::for_each(*names, meet);
    }
    const Uses before = usesOfWords(tokens);
    finder_ = NameFinder(known, [&](const QString& word, const QString& name) {
        const int asName = usesOf(asUser, nodeKey(name.toStdString()));
        return usesOf(before, fold(word.toStdString())) >= std::max(everydayUsesAtLeast, everydayRatioAtLeast * asName);
    });

    const Uses after = usesOfWords(tokenize(this->messages(messages, job), job));
    for (const auto& [word, uses] : before)
        if (uses >= 2 * usesOf(after, word) && !isCommonWord(QString::fromStdString(word)))
            fragments_.insert(word);
}

std::string Redactor::person(const std::string& name) const {
    return isOn_ && !name.empty() ? pseudonymOf(people_.find(nodeKey(name))).toStdString() : name;
}

std::string Redactor::text(const std::string& text) const {
    if (!isOn_ || text.empty())
        return text;
    // A link (1), a mention (2), or an e-mail address.
    static const QRegularExpression address(
        QStringLiteral(
            R"(((?<![a-z])(?:https?|at)://\S+|did:(?:plc|web):\S+|(?<![A-Za-z0-9_.@-])(?:www\.\S+|[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}/\S+)))"
            R"(|(?:(?<![A-Za-z0-9_])|(?<=\bRT))@(\w+(?:[.@-]\w+)*))"
            R"(|(?<![\p{Latin}0-9_.%+'-])[\p{Latin}0-9_.%+'-]+(?:@| @ | ?[\[(]at[\])] ?))"
            R"([\p{Latin}0-9-]+(?:(?:\.| ?[\[(]dot[\])] ?)[\p{Latin}0-9-]+)+)"),
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    const auto withoutNames = [&](const QString& piece) { return finder_.replaced(piece, pseudonymOf); };
    const auto masked = [&](const QRegularExpressionMatch& match) -> QString {
        if (match.hasCaptured(2))
            return u'@' + pseudonymOf(people_.find(nodeKey(match.captured(2).toStdString())));
        if (!match.hasCaptured(1))
            return QStringLiteral("[e-mail]");
        const QString link = match.captured(1);
        const QUrl url(link.contains(u':') ? link.section(u'/', 0, 2) : "https://" + link.section(u'/', 0, 0));
        // A subdomain is often a person's own.
        const QStringList labels = url.host().split(u'.');
        const qsizetype kept = labels.size() > 2 && labels[labels.size() - 2].size() <= 3 ? 3 : 2;
        return url.scheme().startsWith("http") && labels.size() > 1
                   ? "https://" + withoutNames(labels.last(kept).join(u'.')) + "/…"
                   : QStringLiteral("[link]");
    };
    const QString plain = QString::fromStdString(text).normalized(QString::NormalizationForm_KC);
    return withoutTellingNumbers(rewritten(plain, address, masked, withoutNames)).toStdString();
}

Messages Redactor::messages(Messages messages, const Job& job) const {
    const auto redact = [&](Message& message, size_t row) {
        message.id = formatted("message-{}", row + 1);
        message.user = person(message.user);
        message.people.clear();
        for (std::string& name : message.mentions)
            name = person(name);
        message.text = text(message.text);
        message.place = text(message.place);
        for (std::string& entity : message.entities)
            entity = text(entity);
        for (std::string& tag : message.hashtags)
            tag = text(formatted("#{}", tag)).substr(1);
        if (std::optional<Location>& place = message.location)
            place = {roundedDegrees(place->latitude), roundedDegrees(place->longitude)};
    };
    forEachInParallel(isOn_ ? static_cast<int64_t>(messages.size() / messagesRedactedAtOnce + 1) : 0, job,
                      Text::tr("Replacing users' names"), [&](size_t task) {
                          const size_t end = std::min(messages.size(), (task + 1) * messagesRedactedAtOnce);
                          for (size_t row = task * messagesRedactedAtOnce; row < end; ++row)
                              redact(messages[row], row);
                      });
    return messages;
}

std::string Redactor::label(const std::string& name) const {
    std::vector<std::string> words;
    for (const QString& part : QString::fromStdString(text(name)).split(u' ')) {
        const std::string word = part.toStdString();
        const bool mayNumberClass = word.size() < 4 && word.find_first_not_of("0123456789") == std::string::npos;
        words.push_back(!mayNumberClass && fragments_.contains(fold(word)) ? "[…]" : word);
    }
    return join(words, " ");
}

bool Redactor::keeps(const std::string& term) const {
    // A term has lost its capitals and its #, so it is tried as the hashtag that it may have been.
    const std::string tag = '#' + QString::fromStdString(term).replace(u' ', u'_').toStdString();
    return !fragments_.contains(term) && fold(label(term)) == fold(term) && fold(text(tag)) == fold(tag);
}

} // namespace mps
