#include "ui/runs/run_list.h"

#include "ui/run_view/run_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/path_chips.h"

#include <QDateTime>
#include <QHeaderView>
#include <QJsonDocument>
#include <QJsonValue>
#include <QPainter>

namespace mps {
namespace {

QString detailsOf(const RunSummary& run) {
    const QString preset = QJsonDocument::fromJson(QByteArray::fromStdString(run.settings))["preset"].toString();
    const QDateTime started = QDateTime::fromString(toQt(run.created), Qt::ISODate).toLocalTime();
    return preset + " · " + QLocale().toString(started, QLocale::ShortFormat);
}

QString resultOf(const RunSummary& run) {
    if (!run.scores)
        return statusLabel(run.status);
    return RunList::tr("%1 · test micro F1 %2").arg(statusLabel(run.status), formatReal(run.scores->test.microF1, 3));
}

/// Three lines: the title in bold, the result, and the details.
class RunDelegate : public QStyledItemDelegate {
public:
    RunDelegate(const std::vector<RunSummary>& runs, QObject* parent) : QStyledItemDelegate(parent), runs_(runs) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const RunSummary& run = runs_[index.row()];
        QRect line(option.rect.left() + 8, option.rect.top() + 6, option.rect.width() - 12,
                   option.fontMetrics.height());
        const auto write = [&](const QString& text, bool isBold) {
            painter->setFont(scaledFont(option.font, 1, isBold));
            painter->drawText(line, Qt::AlignLeft,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        };
        painter->save();
        paintEmptyCell(*painter, option);
        write(runTitle(run), true);
        write(resultOf(run), false);
        if (!option.state.testFlag(QStyle::State_Selected))
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
        write(detailsOf(run), false);
        painter->restore();
    }

private:
    const std::vector<RunSummary>& runs_;
};

} // namespace

RunList::RunList() : TableView("runs", tr("Runs")) {
    table().reset(0, {{{}, [this](int row) {
                           return QStringList{runTitle(runs_[row]), resultOf(runs_[row]), detailsOf(runs_[row])}.join(
                               u'\n');
                       }}});
    setItemDelegate(new RunDelegate(runs_, this));
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(3 * fontMetrics().height() + 12);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunList::choiceChanged);
}

void RunList::setRuns(std::vector<RunSummary> runs) {
    // Whoever looks at the newest run wants to go on seeing the newest.
    const int64_t wanted = currentIndex().row() > 0 ? chosen()->id : 0;
    {
        const QSignalBlocker quiet(this);
        table().refresh(static_cast<int>(std::min(runs.size(), runs_.size())));
        runs_ = std::move(runs);
        table().refresh(static_cast<int>(runs_.size()));
        const auto same = std::ranges::find(runs_, wanted, &RunSummary::id);
        setCurrentIndex(table().index(same == runs_.end() ? 0 : static_cast<int>(same - runs_.begin()), 0));
    }
    Q_EMIT choiceChanged();
}

const RunSummary* RunList::chosen() const {
    return currentIndex().isValid() ? &runs_[currentIndex().row()] : nullptr;
}

} // namespace mps
