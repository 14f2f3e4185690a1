#include "core/figures/colours.h"
#include "core/figures/plot_frame.h"
#include "core/figures/search/search_figures.h"
#include "core/figures/subjects/result_figures.h"
#include "core/lts/importance.h"
#include "core/reports/numbers.h"

#include <ranges>

namespace mps {
namespace {

constexpr int lanesAtMost = 16;

class TrialsFigure : public SearchFigure {
public:
    explicit TrialsFigure(const RunRecord& run) : marks_(marksOf(run)) {
        for (const EpochRecord& record : run.history)
            if (!record.isFinalFit)
                trials_.push_back(trialsIn(record));
        std::erase_if(marks_, [&](const ChartMark& mark) { return mark.epoch > std::ssize(trials_); });
        leaders_ = topPaths(run.history.back().importance, lanesAtMost);
        for (const int path : leaders_)
            names_ << toQt(pathName(run.schema, run.candidates[path]));
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const PlotFrame plot = frame(canvas);
        plot.paint(painter);
        paintTrialLegend(painter, canvas);
        const double step = plot.at(2, 0).x() - plot.at(1, 0).x();
        const int lanes = laneCount(canvas);
        double most = 1;
        for (const std::vector<TrialKind>& trials : trials_)
            most =
                std::max(most, static_cast<double>(std::ssize(trials) - std::ranges::count(trials, TrialKind::None)));
        for (int epoch = 1; const std::vector<TrialKind>& trials : trials_) {
            for (int lane = 0; lane < lanes; ++lane)
                if (leaders_[lane] < std::ssize(trials))
                    paintTrial(painter, canvas.palette, trials[leaders_[lane]], plot.at(epoch, lane),
                               std::clamp(0.4 * step, 1.0, 0.28 * canvas.lineHeight()));
            double base = lanes + heightOfBars;
            for (const TrialKind kind : {TrialKind::Explore, TrialKind::Exploit}) {
                const double height = heightOfBars * static_cast<double>(std::ranges::count(trials, kind)) / most;
                painter.fillRect(QRectF(plot.at(epoch - 0.35, base - height), plot.at(epoch + 0.35, base)),
                                 colourOfTrial(kind, canvas.palette));
                base -= height;
            }
            ++epoch;
        }
        // Their labels would cover the bars, and are left to the tool tip.
        std::vector<ChartMark> lines = marks_;
        for (ChartMark& mark : lines)
            mark.label.clear();
        paintMarks(painter, canvas, plot, lines);
    }

    [[nodiscard]] std::optional<int> candidateAt(QPointF point, const Canvas& canvas) const override {
        const PlotFrame plot = frame(canvas);
        const auto lane = std::lround((point.y() - plot.at(0, 0).y()) / (plot.at(0, 1).y() - plot.at(0, 0).y()));
        return lane >= 0 && lane < laneCount(canvas) ? std::optional(leaders_[lane]) : std::nullopt;
    }

    [[nodiscard]] QString describe(QPointF pointer, const Canvas& canvas) const override {
        const int64_t epoch = std::lround(frame(canvas).acrossAt(pointer.x()));
        if (epoch < 1 || epoch > std::ssize(trials_))
            return {};
        QString moves;
        for (const ChartMark& mark : marks_)
            moves += mark.epoch == epoch ? u'\n' + mark.label : QString();
        return Figure::tr("Epoch %1. Trials to explore: %2. To exploit: %3.")
                   .arg(epoch)
                   .arg(std::ranges::count(trials_[epoch - 1], TrialKind::Explore))
                   .arg(std::ranges::count(trials_[epoch - 1], TrialKind::Exploit)) +
               moves;
    }

private:
    static constexpr double heightOfBars = 2.5; ///< In lanes.

    [[nodiscard]] int laneCount(const Canvas& canvas) const {
        return std::clamp(static_cast<int>(canvas.size.height() / canvas.lineHeight() - 4.5 - heightOfBars), 0,
                          static_cast<int>(leaders_.size()));
    }

    [[nodiscard]] PlotFrame frame(const Canvas& canvas) const {
        const int lanes = laneCount(canvas);
        Axis up{Figure::tr("Path"), lanes + heightOfBars, -1.6, {{lanes + heightOfBars / 2, Figure::tr("All")}}};
        for (int lane = 0; lane < lanes; ++lane)
            up.ticks.emplace_back(
                lane, QFontMetricsF(canvas.font).elidedText(names_[lane], Qt::ElideMiddle, canvas.size.width() / 4));
        const auto epochs = static_cast<double>(std::max<size_t>(trials_.size(), 10));
        Axis across = Axis::ofNumbers(Figure::tr("Epoch"), 0, epochs,
                                      static_cast<int>(canvas.size.width() / canvas.lineHeight() / 5), 1.0);
        across.high = std::max(across.high, epochs + 0.5);
        return {canvas, across, up};
    }

    std::vector<std::vector<TrialKind>> trials_;
    std::vector<ChartMark> marks_;
    std::vector<int> leaders_;
    QStringList names_;
};

} // namespace

SearchFigurePointer trialsFigure(const RunRecord& run) {
    return run.history.empty() ? nullptr : std::make_shared<const TrialsFigure>(run);
}

void addEvidence(std::vector<double>& weights, const EpochRecord& record) {
    weights.resize(record.importance.size());
    for (int path = 0; path < std::ssize(weights); ++path) {
        const bool isMeasured = std::ranges::count(record.sampled, path) + std::ranges::count(record.inUse, path) > 0;
        weights[path] = record.gamma * weights[path] + (isMeasured ? 1 : 0);
    }
}

std::vector<TrialKind> trialsIn(const EpochRecord& record) {
    std::vector<TrialKind> kinds(record.importance.size());
    for (int place = 0; place < std::ssize(record.sampled) && !record.isFinalFit; ++place) {
        // Of a list, a whole draw explores or does not.
        const bool explores = record.inUse.empty() ? record.explored : place < record.exploringTrials;
        kinds[record.sampled[place]] = explores ? TrialKind::Explore : TrialKind::Exploit;
    }
    return kinds;
}

QColor colourOfTrial(TrialKind kind, const QPalette& palette) {
    return seriesColour(kind == TrialKind::Explore ? 1 : 0, palette);
}

void paintTrial(QPainter& painter, const QPalette& palette, TrialKind kind, QPointF centre, double radius) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOfTrial(kind, palette));
    const double reach = 1.3 * radius;
    if (kind == TrialKind::Exploit)
        painter.drawEllipse(centre, radius, radius);
    else if (kind == TrialKind::Explore)
        painter.drawPolygon(QPolygonF({{reach, 0}, {0, reach}, {-reach, 0}, {0, -reach}}).translated(centre));
}

void paintTrialLegend(QPainter& painter, const Canvas& canvas) {
    const double line = canvas.lineHeight();
    double right = canvas.size.width() - line;
    for (const auto& [kind, name] :
         {std::pair{TrialKind::Exploit, Figure::tr("to exploit")}, {TrialKind::Explore, Figure::tr("to explore")}}) {
        const double width = QFontMetricsF(canvas.font).horizontalAdvance(name) + 2;
        painter.setPen(canvas.colour(QPalette::PlaceholderText));
        painter.drawText(QRectF(right - width, 0, width, line), Qt::AlignCenter, name);
        paintTrial(painter, canvas.palette, kind, {right - width - 0.5 * line, line / 2}, 0.25 * line);
        right -= width + 1.5 * line;
    }
}

} // namespace mps
