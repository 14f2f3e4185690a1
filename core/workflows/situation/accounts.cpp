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

using RowsOfAccounts = std::map<std::string, std::vector<int>>;

void keepMost(std::vector<NotableAccount>& accounts) {
    std::ranges::stable_sort(accounts, std::greater<>(), [](const NotableAccount& own) { return own.messages.size(); });
    accounts.resize(std::min(accounts.size(), accountsListed));
}

void addMost(std::vector<NotableAccount>& accounts, Reason reason, RowsOfAccounts& found) {
    std::vector<NotableAccount> most;
    most.reserve(found.size());
    for (auto& [name, rows] : found)
        most.push_back({reason, {name}, std::move(rows)});
    keepMost(most);
    std::ranges::move(most, std::back_inserter(accounts));
}

/// Each list of `copies` is in the order of time.
std::vector<NotableAccount> groupsInUnison(const std::map<int, std::vector<int>>& copies, const Messages& messages) {
    std::vector<std::map<std::string, int>> bursts; // Each author's first row.
    std::map<std::string, std::vector<size_t>> burstsOf;
    for (const std::vector<int>& rows : copies | std::views::values) {
        for (size_t next = 0; next < rows.size();) {
            std::map<std::string, int> authors;
            const double end = messages.time(rows[next]).value_or(0) + secondsOfUnison;
            for (; next < rows.size() && messages.time(rows[next]).value_or(0) <= end; ++next)
                authors.emplace(fold(messages.user(rows[next])), rows[next]);
            if (authors.size() < smallestGroup)
                continue;
            for (const std::string& author : authors | std::views::keys)
                burstsOf[author].push_back(bursts.size());
            bursts.push_back(std::move(authors));
        }
    }
    std::vector<NotableAccount> groups;
    std::set<std::string> taken;
    for (const auto& [author, own] : burstsOf) {
        if (own.size() < 2 || taken.contains(author))
            continue;
        RowsOfAccounts together;
        for (const size_t burst : own)
            for (const auto& [other, row] : bursts[burst])
                together[other].push_back(row);
        NotableAccount group{Reason::InUnison};
        for (const auto& [other, rows] : together) {
            if (rows.size() >= 2 && !taken.contains(other)) {
                group.names.push_back(other);
                group.messages.insert(group.messages.end(), rows.begin(), rows.end());
            }
        }
        if (group.names.size() >= smallestGroup) {
            taken.insert(group.names.begin(), group.names.end());
            groups.push_back(std::move(group));
        }
    }
    keepMost(groups);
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

std::vector<NotableAccount> accountsAmong(std::vector<int> rows, const EventSpace& space, const Job& job) {
    static const QRegularExpression opening(R"(^\W{0,2}(RT:? )?@(\w+(?:[.@]\w+)*))",
                                            QRegularExpression::CaseInsensitiveOption);
    const Messages& messages = space.messages();
    const Posts& posts = space.graph.posts;
    const std::vector<std::optional<double>>& times = space.data->splitHints.times;
    std::ranges::sort(rows, {}, [&](int row) { return std::pair(times[row].value_or(HUGE_VAL), row); });
    std::vector<NotableAccount> accounts;
    RowsOfAccounts written;
    RowsOfAccounts repeated;
    RowsOfAccounts answered;
    std::map<int, std::vector<int>> copies;
    for (const int row : rows) {
        job.throwIfStopped();
        const QRegularExpressionMatch match = opening.match(QString::fromUtf8(messages.text(row)));
        const std::string named = fold(match.captured(2).toStdString());
        const std::string author = fold(messages.user(row));
        const std::vector<int>& same = posts.messages[posts.ofMessage[row]];
        const std::string origin = match.hasCaptured(1) ? named : fold(messages.user(same.front()));
        if (!origin.empty() && origin != author)
            repeated[origin].push_back(row);
        if (match.hasCaptured(1))
            continue;
        if (!named.empty() && named != author)
            answered[named].push_back(row);
        if (author.empty() || !messages.time(row))
            continue;
        if (!written.contains(author) && accounts.size() < accountsListed)
            accounts.push_back({Reason::First, {author}});
        if (std::ranges::any_of(accounts, [&](const NotableAccount& first) { return first.names.front() == author; }))
            written[author].push_back(row);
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
