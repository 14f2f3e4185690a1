#include "core/workflows/discovery/terms.h"

#include "core/features/common_words.h"

namespace mps {

std::vector<int> postsOf(const Posts& posts, const std::vector<int>& messages) {
    std::vector<int> own;
    std::ranges::transform(messages, std::back_inserter(own), [&](int message) { return posts.ofMessage[message]; });
    std::ranges::sort(own);
    own.erase(std::ranges::unique(own).begin(), own.end());
    return own;
}

Terms::Terms(const EventSpace& space, const std::string& letter) : posts_(space.graph.posts) {
    const std::optional<int> relation = space.relationTo(letter);
    if (!relation)
        return;
    const Graph& graph = *space.data->graph;
    SparseRows rows;
    for (const std::vector<int>& copies : posts_.messages) {
        for (SparseMatrix::InnerIterator link(graph.adjacency(*relation), copies.front()); link; ++link)
            rows.add(link.index(), 1);
        rows.endRow();
    }
    names_ = &graph.nodeNames(graph.schema().relations[*relation].target);
    links_ = rows.finish(static_cast<int>(names_->size()));
    overall_ = rowsOfEachColumn(links_);
}

std::vector<Distinctive> Terms::chiefTerms(const std::vector<int>& messages, size_t count) const {
    const std::vector<int> posts = postsOf(posts_, messages);
    if (10 * std::ssize(posts) < 9LL * posts_.size())
        return distinctiveColumns(links_, overall_, posts, count);
    std::vector<int> columns = rowRange(0, overall_.size());
    std::ranges::stable_sort(columns, std::greater<>(), [&](int column) { return overall_[column]; });
    std::vector<Distinctive> terms;
    for (const int column : columns)
        if (terms.size() < count && isNameLike((*names_)[column]))
            terms.push_back({column, overall_[column]});
    return terms;
}

std::vector<std::string> Terms::of(const std::vector<int>& messages, size_t count) const {
    std::vector<std::string> terms;
    if (names_ == nullptr)
        return terms;
    for (const Distinctive& term : chiefTerms(messages, count))
        terms.push_back((*names_)[term.column]);
    return terms;
}

void Terms::putTypicalFirst(std::vector<int>& messages) const {
    constexpr size_t termsOfTypical = 20;
    constexpr float usualWords = 14;
    if (names_ == nullptr)
        return;
    Eigen::VectorXf worth = Eigen::VectorXf::Zero(links_.cols());
    for (const auto& [column, holders] : chiefTerms(messages, termsOfTypical))
        worth[column] = std::sqrt(static_cast<float>(holders));
    std::vector<std::tuple<bool, float, int>> order;
    for (const int message : messages) {
        const int post = posts_.ofMessage[message];
        // A string of hashtags has many terms too, so length counts against a message.
        const float length = std::max(usualWords, static_cast<float>(links_.row(post).nonZeros()));
        order.emplace_back(posts_.messages[post].front() != message, -links_.row(post).dot(worth) / std::sqrt(length),
                           message);
    }
    std::ranges::sort(order);
    std::ranges::transform(order, messages.begin(), [](const auto& entry) { return std::get<2>(entry); });
}

} // namespace mps
