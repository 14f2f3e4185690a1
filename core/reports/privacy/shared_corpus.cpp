#include "core/reports/privacy/shared_corpus.h"

#include "core/base/text.h"
#include "core/data/folding.h"

#include <set>

namespace mps {
namespace {

constexpr double secondsPerHour = 3600;

/// Counts who used each term.
class TermUsers {
public:
    void add(const std::string& term, int author, int text) {
        Seen& seen = seen_.try_emplace(term, author, text).first->second;
        seen.hasOtherAuthor = seen.hasOtherAuthor || seen.author != author;
        seen.hasOtherText = seen.hasOtherText || seen.text != text;
    }

    [[nodiscard]] std::unordered_set<std::string> shared(const Redactor& redactor, const Job& job) const {
        static const QRegularExpression pseudonym(QStringLiteral(R"(user\d)"));
        std::unordered_set<std::string> terms;
        for (const auto& [term, seen] : seen_) {
            job.throwIfStopped();
            if (seen.hasOtherAuthor && seen.hasOtherText && !term.empty() && redactor.keeps(term) &&
                !QString::fromStdString(term).contains(pseudonym))
                terms.insert(term);
        }
        return terms;
    }

private:
    struct Seen {
        int author = 0;
        int text = 0;
        bool hasOtherAuthor = false;
        bool hasOtherText = false;
    };
    std::unordered_map<std::string, Seen> seen_;
};

std::unordered_set<std::string> sharedTerms(const Messages& messages, const Corpus& tokens, const Pipeline& pipeline,
                                            const Redactor& redactor, const Job& job) {
    const std::vector<int> texts = copyGroups(tokens);
    const std::vector<std::string> places = pipeline.placesOf(messages, tokens, job);
    const bool hasAuthors = messages.has(MessageBatch::User);
    NameIndex authors;
    TermUsers users;
    for (int row = 0; row < std::ssize(messages); ++row) {
        job.throwIfStopped();
        // Messages without an author may all be one person's.
        const auto add = [&, author = hasAuthors ? authors.add(messages.user(row)) : row](const std::string& term) {
            users.add(term, author, texts[row]);
        };
        for (const Word word : tokens.words[row])
            add(tokens.spelling(word));
        std::ranges::for_each(pipeline.entityFinder.find(messages, tokens, row), add);
        add(places[row]);
    }
    return users.shared(redactor, job);
}

/// In brackets, so that no name in a new message is taken for it.
std::string placeholder(int number) {
    return formatted("({})", number + 1);
}

NameIndex withOnly(const std::unordered_set<std::string>& kept, const NameIndex& index) {
    NameIndex result;
    for (const std::string& name : index.names())
        result.add(kept.contains(name) && !name.starts_with('(') ? name : placeholder(result.size()));
    return result;
}

} // namespace

SharedCorpus sharedCorpus(const Messages& messages, const Pipeline& pipeline, const Redactor& redactor,
                          const Job& job) {
    const Corpus realTokens = tokenize(messages, job);
    SharedCorpus corpus{redactor.messages(messages, job), pipeline};
    const Corpus tokens = tokenize(corpus.messages, job);
    const std::unordered_set<std::string> shared = sharedTerms(corpus.messages, tokens, pipeline, redactor, job);
    const std::vector<std::string> places = pipeline.placesOf(corpus.messages, tokens, job);
    const auto isShared = [&](const std::string& term) { return shared.contains(term); };
    const auto userOf = [&](std::string_view name) {
        const int number = pipeline.users.find(nodeKey(name));
        return number == NameIndex::absent ? std::string() : placeholder(number);
    };
    const auto reduce = [&](Message& redacted, size_t row) {
        Message own{.id = redacted.id, .user = userOf(messages.user(row)), .location = redacted.location};
        if (const std::optional<double> time = redacted.time)
            own.time = std::floor(*time / secondsPerHour) * secondsPerHour;
        std::vector<std::string> words;
        for (const Word word : tokens.words[row])
            if (isShared(tokens.spelling(word)))
                words.push_back(tokens.spelling(word));
        std::ranges::sort(words);
        own.text = join(words, "\t"); // With spaces, neighbours would count as a phrase.
        std::ranges::copy_if(pipeline.entityFinder.find(corpus.messages, tokens, row), std::back_inserter(own.hashtags),
                             isShared);
        own.place = isShared(places[row]) && (!redacted.place.empty() || !redacted.location) ? places[row] : "";
        std::ranges::transform(addressedUsers(messages, realTokens, row), std::back_inserter(own.mentions), userOf);
        redacted = std::move(own);
    };
    corpus.messages = corpus.messages.changed(reduce, {{}, job.stop}, {}, FileColumns::Dropped);
    Pipeline& own = corpus.pipeline;
    for (NameIndex* index : {&own.vocabulary.words, &own.vocabulary.stopWords, &own.entityFinder.nameWords,
                             &own.entityFinder.standIns, &own.entities, &own.places})
        *index = withOnly(shared, *index);
    own.users = withOnly({}, own.users);
    return corpus;
}

} // namespace mps
