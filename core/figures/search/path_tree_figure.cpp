#include "core/figures/colours.h"
#include "core/figures/search/search_figures.h"
#include "core/lts/importance.h"
#include "core/reports/numbers.h"

#include <ranges>

namespace mps {
namespace {

constexpr int leadersNamed = 8;

class PathTreeFigure : public SearchFigure {
public:
    PathTreeFigure(const RunRecord& run, int epoch) {
        const EpochRecord& record = run.history[epoch - 1];
        std::vector<bool> isTried(record.importance.size());
        std::map<MetaPath, PathMove::Kind> moves;
        std::vector<double> weights;
        for (const EpochRecord& earlier : run.history | std::views::take(epoch)) {
            addEvidence(weights, earlier);
            for (const int path : earlier.sampled)
                isTried[path] = true;
            for (const PathMove& move : earlier.steering.paths)
                moves[move.path] = move.kind;
        }
        const std::vector<Stage> branches = run.branchesOfCandidates();
        const std::vector<TrialKind> trials = trialsIn(record);
        const std::vector<int> leaders = topPaths(record.importance, leadersNamed);
        const double greatest = std::max(std::ranges::max(record.importance), 1e-300);
        for (int candidate = 0; candidate < std::ssize(isTried); ++candidate) {
            const MetaPath& path = run.candidates[candidate];
            if (!isTried[candidate] && !moves.contains(path))
                continue;
            // A fork stands beside the end of its first branch.
            MetaPath place = branches[candidate].front();
            const bool isFork = branches[candidate].size() > 1;
            if (isFork)
                place.back() = path.front();
            Twig& twig = grow(run.schema, place);
            twig.step.letter = isFork ? "&" : twig.step.letter;
            twig.memory = static_cast<float>(std::sqrt(std::min(weights[candidate], 1.0)));
            const PathDescription description = describePath(run.schema, path);
            twig.candidate = candidate;
            twig.share = record.importance[candidate] / greatest;
            twig.trial = trials[candidate];
            twig.toolTip =
                Figure::tr("%1: %2").arg(toQt(description.name), toQt(description.sentence)) + u'\n' +
                Figure::tr("%1: %2").arg(Figure::tr("Importance"), formatReal(record.importance[candidate], 4));
            const PathMove::Kind move = moves.contains(path) ? moves[path] : PathMove::Kind::Add;
            if (moves.contains(path) || (std::ranges::count(leaders, candidate) > 0 && twig.share > 0))
                name(place, (move == PathMove::Kind::Pin   ? Figure::tr("%1 (pinned)")
                             : move == PathMove::Kind::Ban ? Figure::tr("%1 (banned)")
                                                           : QStringLiteral("%1"))
                                .arg(toQt(description.name)));
        }
        layOut();
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const std::map<MetaPath, QPointF> places = placesOn(canvas);
        const double line = canvas.lineHeight();
        for (const bool isLead : {false, true}) {
            for (const auto& [path, twig] : twigs_) {
                if (twig.leadsToName != isLead || path.empty())
                    continue;
                painter.setPen(
                    QPen(faded(canvas.palette, isLead ? 0.7F : 0.06F + 0.24F * twig.memory), isLead ? 1.6 : 1));
                painter.drawLine(places.at({path.begin(), path.end() - 1}), places.at(path));
            }
        }
        for (const auto& [path, twig] : twigs_) {
            const double radius = radiusOf(twig, canvas);
            paintTrial(painter, canvas.palette, twig.trial, places.at(path), radius + (twig.leadsToName ? 3.5 : 1));
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(canvas.palette, 0.1F + 0.6F * twig.memory));
            if (!twig.leadsToName && twig.trial == TrialKind::None)
                painter.drawEllipse(places.at(path), radius, radius);
        }
        for (const auto& [path, twig] :
             twigs_ | std::views::filter([](const auto& entry) { return entry.second.leadsToName; })) {
            const double radius = radiusOf(twig, canvas);
            const QRectF disc = QRectF(places.at(path), places.at(path)).marginsAdded(QMarginsF() + radius);
            painter.setPen(Qt::NoPen);
            painter.setBrush(typeColour(twig.step.colour));
            painter.drawEllipse(disc);
            painter.setPen(QColor(0x10151c));
            painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, toQt(twig.step.letter));
            if (twig.name.isEmpty())
                continue;
            const QRectF label(canvas.size.width() - namesWidth(canvas), disc.center().y() - line / 2,
                               namesWidth(canvas), line);
            painter.setPen(QPen(faded(canvas.palette, 0.45F), 1, Qt::DotLine));
            painter.drawLine(QPointF(disc.right() + 4, disc.center().y()),
                             QPointF(label.left() - 2, disc.center().y()));
            painter.setPen(canvas.colour(QPalette::Text));
            painter.drawText(label, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
                             QFontMetricsF(canvas.font).elidedText(twig.name, Qt::ElideMiddle, label.width()));
        }
        paintTrialLegend(painter, canvas);
        painter.setPen(canvas.colour(QPalette::PlaceholderText));
        for (int hops = 0; hops <= depth_; ++hops)
            painter.drawText(QRectF(columnOf(hops, canvas) - line, canvas.size.height() - line, 2 * line, line),
                             Qt::AlignCenter, formatCount(hops));
        painter.drawText(
            QRectF(canvas.size.width() - namesWidth(canvas), canvas.size.height() - line, namesWidth(canvas), line),
            Qt::AlignLeft | Qt::AlignAbsolute, Figure::tr("hops"));
    }

    [[nodiscard]] std::optional<int> candidateAt(QPointF point, const Canvas& canvas) const override {
        const Twig* twig = twigAt(point, canvas);
        return twig ? std::optional(twig->candidate) : std::nullopt;
    }

    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override {
        const Twig* twig = twigAt(pointer, canvas);
        return twig ? twig->toolTip : QString();
    }

private:
    struct Twig {
        PathStep step;
        int candidate = -1; ///< Negative for one that only leads to others.
        double share = 0;   ///< Of the greatest importance.
        float memory = 0;   ///< How well it is remembered, up to 1.
        TrialKind trial = TrialKind::None;
        QString name;
        QString toolTip;
        bool leadsToName = false;
        /// From the top, in rows that have a name and in those that have none.
        double namedRows = 0;
        double plainRows = 0;
    };

    Twig& grow(const Schema& schema, const MetaPath& path) {
        if (!twigs_.contains(path)) {
            if (!path.empty())
                grow(schema, {path.begin(), path.end() - 1});
            twigs_[path].step = describePath(schema, path).steps.back();
            depth_ = std::max(depth_, static_cast<int>(path.size()));
        }
        return twigs_[path];
    }

    void name(MetaPath path, const QString& text) {
        twigs_[path].name = text;
        for (twigs_[path].leadsToName = true; !path.empty(); twigs_[path].leadsToName = true)
            path.pop_back();
    }

    /// In the order of the paths, each leaf and each name has a row. Any other lies level with the first of its
    /// extensions that leads to a name, or else with its first.
    void layOut() {
        for (auto entry = twigs_.begin(); entry != twigs_.end(); ++entry) {
            Twig& twig = entry->second;
            const bool isLeaf =
                std::next(entry) == twigs_.end() || std::next(entry)->first.size() <= entry->first.size();
            twig.namedRows = namedRows_ + (twig.name.isEmpty() ? 0 : 0.5);
            twig.plainRows = plainRows_;
            namedRows_ += twig.name.isEmpty() ? 0 : 1;
            plainRows_ += twig.name.isEmpty() && isLeaf ? 1 : 0;
        }
        for (const auto& [path, twig] : twigs_ | std::views::reverse) {
            if (path.empty() || !twig.leadsToName)
                continue;
            if (Twig& parent = twigs_[{path.begin(), path.end() - 1}]; parent.name.isEmpty())
                std::tie(parent.namedRows, parent.plainRows) = std::pair(twig.namedRows, twig.plainRows);
        }
    }

    [[nodiscard]] double namesWidth(const Canvas& canvas) const {
        double widest = 3 * canvas.lineHeight();
        for (const Twig& twig : twigs_ | std::views::values)
            widest = twig.name.isEmpty()
                         ? widest
                         : std::max(widest, QFontMetricsF(canvas.font).horizontalAdvance(twig.name) + 2);
        return std::min(widest, canvas.size.width() / 3);
    }

    [[nodiscard]] double columnOf(int hops, const Canvas& canvas) const {
        const double margin = 1.2 * canvas.lineHeight();
        return margin + (canvas.size.width() - namesWidth(canvas) - 2 * margin) * hops / std::max(depth_, 3);
    }

    [[nodiscard]] static double radiusOf(const Twig& twig, const Canvas& canvas) {
        return twig.leadsToName ? canvas.lineHeight() * (0.45 + 0.25 * std::sqrt(twig.share)) : 1.8;
    }

    [[nodiscard]] std::map<MetaPath, QPointF> placesOn(const Canvas& canvas) const {
        const double line = canvas.lineHeight();
        const double height = canvas.size.height() - 3 * line;
        const double even = height / std::max(namedRows_ + plainRows_, 1.0);
        const double named = std::min(std::max(even, 1.35 * line), height / std::max(namedRows_ + 1, 1.0));
        const double plain = (height - named * namedRows_) / std::max(plainRows_, 1.0);
        std::vector<double> columns;
        for (int hops = 0; hops <= depth_; ++hops)
            columns.push_back(columnOf(hops, canvas));
        std::map<MetaPath, QPointF> places;
        for (const auto& [path, twig] : twigs_)
            places[path] = {columns[path.size()], 1.6 * line + named * twig.namedRows + plain * twig.plainRows};
        return places;
    }

    /// A name counts as its path.
    [[nodiscard]] const Twig* twigAt(QPointF point, const Canvas& canvas) const {
        const bool isAmongNames = point.x() > canvas.size.width() - namesWidth(canvas);
        std::pair<double, const Twig*> nearest{6, nullptr};
        for (const auto& [path, place] : placesOn(canvas)) {
            const Twig& twig = twigs_.at(path);
            const double distance = isAmongNames ? std::abs(place.y() - point.y()) : QLineF(place, point).length();
            if (const double gap = distance - radiusOf(twig, canvas);
                twig.candidate >= 0 && gap < nearest.first && !(isAmongNames && twig.name.isEmpty()))
                nearest = {gap, &twig};
        }
        return nearest.second;
    }

    std::map<MetaPath, Twig> twigs_;
    int depth_ = 0;
    double namedRows_ = 0;
    double plainRows_ = 0;
};

} // namespace

SearchFigurePointer pathTreeFigure(const RunRecord& run, int epoch) {
    return epoch < 1 || epoch > std::ssize(run.history) ? nullptr : std::make_shared<const PathTreeFigure>(run, epoch);
}

} // namespace mps
