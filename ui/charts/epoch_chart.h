#pragma once

#include <QWidget>

#include <vector>

namespace mps {

struct ChartLine {
    QString name;
    int colour = -1;            ///< Of the series palette; negative for a faint line.
    std::vector<double> values; ///< From epoch 1.
    bool isDashed = false;
};

/// A vertical line with a label.
struct ChartMark {
    int epoch = 0;
    QString label;
    bool isUsers = false; ///< A change that the user made, which stands out.
};

struct ChartContent {
    std::vector<ChartLine> lines; ///< Later ones lie on top.
    std::vector<ChartMark> marks; ///< By epoch.
    int epochs = 1;               ///< The axis reaches this far.
    bool isZoomed = false;        ///< The axis covers only the coloured lines, after their first epochs.
};

/// Lines over epochs. Pointing at a line names it and gives its value.
class EpochChart : public QWidget {
    Q_OBJECT

public:
    enum class Legend : uint8_t { Hidden, Shown };

    EpochChart(const QString& valueTitle, Legend legend);

    void setContent(ChartContent content);
    [[nodiscard]] const ChartContent& content() const;

private:
    class View;
    View* view_;
};

} // namespace mps
