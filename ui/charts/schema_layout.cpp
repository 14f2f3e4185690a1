#include "ui/charts/schema_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <utility>

namespace mps {
namespace {

struct Tree {
    std::vector<int> order; ///< Parents before their children.
    std::vector<std::vector<int>> children;
};

Tree treeFromCentre(const Schema& schema) {
    const auto count = static_cast<int>(schema.types.size());
    std::vector<std::set<int>> neighbours(count);
    for (const Relation& relation : schema.relations) {
        if (relation.source != relation.target) {
            neighbours[relation.source].insert(relation.target);
            neighbours[relation.target].insert(relation.source);
        }
    }
    int centre = schema.target;
    for (int type = 0; type < count; ++type)
        centre = neighbours[type].size() > neighbours[centre].size() ? type : centre;

    Tree tree{{centre}, std::vector<std::vector<int>>(count)};
    const auto attach = [&](int parent, int child) {
        if (std::ranges::count(tree.order, child) == 0) {
            tree.order.push_back(child);
            tree.children[parent].push_back(child);
        }
    };
    for (int next = 0; next < count; ++next) {
        for (int stray = 0; next == std::ssize(tree.order); ++stray)
            attach(centre, stray);
        const int parent = tree.order[next];
        for (const int child : neighbours[parent])
            attach(parent, child);
    }
    return tree;
}

} // namespace

std::vector<QPointF> layOut(const Schema& schema) {
    const Tree tree = treeFromCentre(schema);
    struct Sector {
        double start = 0;
        double width = 2 * std::numbers::pi;
        int ring = 0;
    };
    std::vector<Sector> sectors(schema.types.size());
    // Turned so that four neighbours sit on the diagonals, where their captions have most room.
    const size_t spokes = tree.children[tree.order[0]].size();
    sectors[tree.order[0]].start = spokes <= 2   ? std::numbers::pi / 2
                                   : spokes == 4 ? std::numbers::pi
                                                 : std::numbers::pi * (1.5 - 1 / static_cast<double>(spokes));
    std::vector<QPointF> places(sectors.size());
    for (const int type : tree.order) {
        const Sector own = sectors[type];
        const double angle = own.start + own.width / 2;
        places[type] = QPointF(std::cos(angle), std::sin(angle)) * own.ring;
        const double share = own.width / static_cast<double>(std::max<size_t>(tree.children[type].size(), 1));
        double start = own.start;
        for (const int child : tree.children[type])
            sectors[child] = {std::exchange(start, start + share), share, own.ring + 1};
    }
    const auto [left, right] = std::ranges::minmax(places, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(places, {}, &QPointF::y);
    const auto within = [](double value, double least, double most) {
        return most - least < 1e-6 ? 0.5 : (value - least) / (most - least);
    };
    for (QPointF& place : places)
        place = {within(place.x(), left.x(), right.x()), within(place.y(), top.y(), bottom.y())};
    return places;
}

} // namespace mps
