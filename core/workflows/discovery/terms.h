#pragma once

#include "core/inspection/distinctive.h"
#include "core/workflows/discovery/discovery.h"

namespace mps {

/// Ascending.
std::vector<int> postsOf(const Posts& posts, const std::vector<int>& messages);

/// The distinctive nodes of one type. A text counts once, however often it was reposted.
class Terms {
public:
    Terms(const EventSpace& space, const std::string& letter);

    [[nodiscard]] std::vector<std::string> of(const std::vector<int>& messages, size_t count) const;

    /// Typical messages hold many of the distinctive terms. Copies come last.
    void putTypicalFirst(std::vector<int>& messages) const;

private:
    /// Nothing sets apart a group that is nearly everything, so its terms are its commonest names.
    [[nodiscard]] std::vector<Distinctive> chiefTerms(const std::vector<int>& messages, size_t count) const;
    const Posts& posts_;
    const std::vector<std::string>* names_ = nullptr;
    SparseMatrix links_;
    std::vector<int> overall_;
};

} // namespace mps
