#include "core/workflows/situation/accounts.h"

#include "core/data/folding.h"
#include "core/reports/numbers.h"

#include <QRegularExpression>

#include <set>

namespace mps {
namespace {

using Reason = NotableAccount::Reason;

constexpr size_t accountsListed = 5;
constexpr double secondsOfUnison = 60;
constexpr size_t smallestGroup = 3;

void addMost(std::vector<NotableAccount>& accounts, Reason reason, const std::map<std::string, int>& counts) {
    std::vector<std::pair<std::string, int>> most(counts.begin(), counts.end());
    std::ranges::stable_sort(most, std::greater<>(), &std::pair<std::string, int>::second);
    for (const auto& [name, count] : most | std::views::take(accountsListed))
        accounts.push_back({reason, {name}, count});
}

/// Each list of `copies` is in the order of time.
std::vector<NotableAccount> groupsInUnison(const std::map<int, std::vector<int>>& copies, const Messages& messages) {
    std::vector<std::set<std::string>> bursts;
    std::map<std::string, std::vector<size_t>> burstsOf;
    for (const std::vector<int>& rows : copies | std::views::values) {
        for (size_t next = 0; next < rows.size();) {
            std::set<std::string> authors;
            const double end = messages.time(rows[next]).value_or(0) + secondsOfUnison;
            for (; next < rows.size() && messages.time(rows[next]).value_or(0) <= end; ++next)
                authors.insert(fold(messages.user(rows[next])));
            if (authors.size() < smallestGroup)
                continue;
            for (const std::string& author : authors)
                burstsOf[author].push_back(bursts.size());
            bursts.push_back(std::move(authors));
        }
    }
    std::vector<NotableAccount> groups;
    std::set<std::string> taken;
    for (const auto& [author, own] : burstsOf) {
        if (own.size() < 2 || taken.contains(author))
            continue;
        std::map<std::string, int> together;
        for (const size_t burst : own)
            for (const std::string& other : bursts[burst])
                ++together[other];
        NotableAccount group{Reason::InUnison};
        for (const auto& [other, count] : together) {
            if (count >= 2 && !taken.contains(other)) {
                group.names.push_back(other);
                group.messages += count;
            }
        }
        if (group.names.size() >= smallestGroup) {
            taken.insert(group.names.begin(), group.names.end());
            groups.push_back(std::move(group));
        }
    }
    std::ranges::stable_sort(groups, std::greater<>(), &NotableAccount::messages);
    groups.resize(std::min(groups.size(), accountsListed));
    return groups;
}

} // namespace

const char* reasonName(Reason reason) {
    return std::array{"first", "repeated", "answered", "in_unison"}.at(static_cast<size_t>(reason));
}

QString reasonLabel(Reason reason) {
    return toQt(std::array{Text::tr("Among the first"), Text::tr("Most repeated"), Text::tr("Most answered"),
                           Text::tr("Post the same text at once")}
                    .at(static_cast<size_t>(reason)));
}

std::vector<NotableAccount> accountsAmong(std::vector<int> rows, const EventSpace& space) {
    static const QRegularExpression opening(R"(^\W{0,2}(RT:? )?@(\w+(?:[.@]\w+)*))",
                                            QRegularExpression::CaseInsensitiveOption);
    const Messages& messages = space.messages();
    const Posts& posts = space.graph.posts;
    std::ranges::sort(rows, {}, [&](int row) { return std::pair(messages.time(row).value_or(HUGE_VAL), row); });
    std::vector<NotableAccount> accounts;
    std::map<std::string, int> written;
    std::map<std::string, int> repeated;
    std::map<std::string, int> answered;
    std::map<int, std::vector<int>> copies;
    for (const int row : rows) {
        const QRegularExpressionMatch match = opening.match(QString::fromUtf8(messages.text(row)));
        const std::string named = fold(match.captured(2).toStdString());
        const std::string author = fold(messages.user(row));
        const std::vector<int>& same = posts.messages[posts.ofMessage[row]];
        const std::string origin = match.hasCaptured(1) ? named : fold(messages.user(same.front()));
        if (!origin.empty() && origin != author)
            ++repeated[origin];
        if (match.hasCaptured(1))
            continue;
        if (!named.empty() && named != author)
            ++answered[named];
        if (author.empty() || !messages.time(row))
            continue;
        if (written[author]++ == 0 && accounts.size() < accountsListed)
            accounts.push_back({Reason::First, {author}});
        if (same.size() >= smallestGroup)
            copies[posts.ofMessage[row]].push_back(row);
    }
    for (NotableAccount& account : accounts)
        account.messages = written[account.names.front()];
    addMost(accounts, Reason::Repeated, repeated);
    addMost(accounts, Reason::Answered, answered);
    std::ranges::move(groupsInUnison(copies, messages), std::back_inserter(accounts));
    return accounts;
}

} // namespace mps
