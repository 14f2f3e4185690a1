#pragma once

#include "core/workflows/links/missing_links.h"
#include "ui/results/model_tab.h"
#include "ui/session/job_runner.h"

class QLabel;

namespace mps {

class Session;
class TableView;

/// The likeliest links that a graph lacks, with the paths behind each, and the scores of a user's own pairs.
class LinksTab : public ModelTab {
    Q_OBJECT

public:
    explicit LinksTab(Session& session);

    /// Asks for a file of pairs, and shows their scores in place of the missing links.
    void scorePairs();
    /// Of whichever is shown.
    void save();

private:
    void forgetModel() override;
    void showModel() override;
    void showMissing(const std::shared_ptr<const MissingLinks>& missing);
    void explain(int row);

    Session& session_;
    std::shared_ptr<const MissingLinks> missing_;
    std::function<void(const QString& path, const Job&)> write_;
    QLabel* summary_;
    TableView* links_;
    QLabel* reasons_;
    JobRunner runner_;
};

} // namespace mps
