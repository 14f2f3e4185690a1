#include "core/discovery/agreement.h"

#include <igraph/igraph.h>

#include <cmath>
#include <map>
#include <stdexcept>

namespace mps {

Agreement agreementOf(const std::vector<int>& one, const std::vector<int>& other) {
    const auto renumbered = [](const std::vector<int>& groups) {
        std::map<int, igraph_int_t> numbers;
        std::vector<igraph_int_t> own;
        own.reserve(groups.size());
        for (const int group : groups)
            own.push_back(numbers.try_emplace(group, numbers.size()).first->second);
        return own;
    };
    const std::vector<igraph_int_t> first = renumbered(one);
    const std::vector<igraph_int_t> second = renumbered(other);
    const igraph_vector_int_t firstView = igraph_vector_int_view(first.data(), std::ssize(first));
    const igraph_vector_int_t secondView = igraph_vector_int_view(second.data(), std::ssize(second));
    igraph_set_error_handler(igraph_error_handler_ignore);
    const auto measure = [&](igraph_community_comparison_t method) {
        igraph_real_t value = 0;
        if (const igraph_error_t status = igraph_compare_communities(&firstView, &secondView, &value, method);
            status != IGRAPH_SUCCESS)
            throw std::runtime_error(igraph_strerror(status));
        return std::isnan(value) ? 1 : value; // Both have one group, or both have one for each item.
    };
    return {measure(IGRAPH_COMMCMP_NMI), measure(IGRAPH_COMMCMP_ADJUSTED_RAND), static_cast<int>(one.size())};
}

} // namespace mps
