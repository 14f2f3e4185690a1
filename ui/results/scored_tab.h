#pragma once

#include "core/workflows/results/scoring.h"

#include <QLabel>
#include <QWidget>

namespace mps {

class Session;
class TableView;

/// A new file's messages, counted by the event that the run gives them.
class ScoredTab : public QWidget {
    Q_OBJECT

public:
    explicit ScoredTab(Session& session);

    void showScored(const std::shared_ptr<const ScoredRows>& scored);
    [[nodiscard]] const std::shared_ptr<const ScoredRows>& scored() const { return scored_; }

Q_SIGNALS:
    void rowsChosen(const QString& heading, const std::vector<int>& rows);

private:
    QLabel* summary_;
    TableView* groups_;
    std::shared_ptr<const ScoredRows> scored_;
    std::vector<std::pair<QString, std::vector<int>>> rowsOfGroup_;
};

} // namespace mps
