#pragma once

#include "core/import/graph_draft.h"

namespace mps {

/// Finds nodes by their ids. Where ids are counted for each type, one id has a node of each.
class NodeDirectory {
public:
    void add(const std::string& id, DraftNode node) {
        const int number = ids_.add(id);
        last_.resize(ids_.size(), -1);
        nodes_.emplace_back(node, std::exchange(last_[number], static_cast<int>(nodes_.size())));
    }

    /// With a negative type, the last that has this id, or else the one so many before it.
    [[nodiscard]] std::optional<DraftNode> find(const std::string& id, int type = -1, int before = 0) const {
        const int number = ids_.find(id);
        for (int place = number < 0 ? -1 : last_[number]; place >= 0; place = nodes_[place].second)
            if (type < 0 ? before-- == 0 : nodes_[place].first.type == type)
                return nodes_[place].first;
        return std::nullopt;
    }

private:
    NameIndex ids_;
    // The nodes of one id form a chain, from the last to the first.
    std::vector<int> last_;
    std::vector<std::pair<DraftNode, int>> nodes_;
};

} // namespace mps
