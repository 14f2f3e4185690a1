#pragma once

#include "core/workflows/results/run_results.h"
#include "core/workflows/selection/selected_rows.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

namespace mps {

class LinksTab;
class SimilarTab;
class ValuesTab;
class MessagePanel;
class ResultsTab;
class ScoredTab;

/// What a stored run found. It is worked out when the page is first looked at.
class ResultsPage : public QStackedWidget {
    Q_OBJECT

public:
    ResultsPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeContent();
    QWidget* makeTabs();
    void listRuns();
    void load(qint64 run);
    /// `results` is null unless the run classifies.
    void showResults(const LearntPointer& model, const ResultsPointer& results);
    void showChosenRows();
    void savePredictions();
    void chooseFileToScore();

    Session& session_;
    QComboBox* runs_;
    QLabel* outcome_;
    QLabel* waiting_;
    QStackedWidget* body_;
    QTabWidget* tabs_;
    std::vector<ResultsTab*> views_;
    ScoredTab* scored_;
    LinksTab* links_;
    ValuesTab* values_;
    SimilarTab* similar_;
    MessagePanel* messages_;
    QPushButton* score_ = nullptr;

    qint64 wanted_ = 0; ///< 0 for the newest.
    qint64 loaded_ = 0;
    LearntPointer model_;
    ResultsPointer results_;
    QString chosenHeading_;
    std::vector<int> chosenRows_;
    SelectedPointer listedAmong_;
    JobRunner lister_;
    JobRunner loader_;
};

} // namespace mps
