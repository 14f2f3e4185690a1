#pragma once

#include "core/workflows/results/run_results.h"
#include "ui/session/job_runner.h"

#include <QLabel>
#include <QWidget>

namespace mps {

class Card;
class TableView;

/// The rows behind whatever was clicked, and why the chosen one got its event.
class MessagePanel : public QWidget {
    Q_OBJECT

public:
    MessagePanel();

    /// `rows` are places in `scored`. `parts` are those of the run's own rows, and empty for new ones.
    void showRows(const QString& heading, const std::shared_ptr<const ScoredRows>& scored, std::vector<int> rows,
                  const std::shared_ptr<const std::vector<Part>>& parts);

private:
    void explainRow(int place);
    void showExplanation(const ModelPointer& model, const Explanation& explanation);

    Card* listCard_;
    TableView* list_;
    QLabel* text_;
    QLabel* likeliest_;
    TableView* contributions_;
    TableView* carriers_;
    std::shared_ptr<const ScoredRows> scored_;
    std::shared_ptr<const std::vector<int>> rows_;
    std::function<void(int)> showCarriers_;
    JobRunner explainer_;
};

} // namespace mps
