#pragma once

#include "core/workflows/structure/structure.h"
#include "ui/session/job_runner.h"

#include <QComboBox>
#include <QLabel>

namespace mps {

class Card;
class FigureView;
class MetaGraphDelegate;
class Session;
class TableView;

/// The ranked meta-graphs with their spectra. Choosing two compares them on their common component.
class AssessmentTab : public QWidget {
    Q_OBJECT

public:
    explicit AssessmentTab(Session& session);

    void showStructure(const StructurePointer& structure);
    /// The ticked meta-graphs, best first.
    [[nodiscard]] std::vector<std::string> ticked() const;

Q_SIGNALS:
    void ticksChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showColumns();
    void showSpectra();
    void listRuns();
    void showRanks();
    void offerToLts();

    Session& session_;
    StructurePointer structure_;
    std::vector<bool> isTicked_;
    std::vector<std::string> ltsRanks_;
    FigureView* spectra_;
    Card* spectraCard_;
    TableView* table_;
    MetaGraphDelegate* diagrams_;
    QComboBox* runs_;
    QLabel* notes_;
    JobRunner comparer_;
    JobRunner lister_;
    JobRunner ranker_;
};

} // namespace mps
