#pragma once

#include "ui/session/job_runner.h"

#include <QLabel>
#include <QPushButton>

namespace mps {

class Session;
struct EventChange;

/// Follows a folder, and tells what has changed since the user last looked. New rows are stored at once, but are shown
/// only when the user asks, so that no page changes under their hands.
class FollowBar : public QWidget {
    Q_OBJECT

public:
    explicit FollowBar(Session& session);

    /// Whether this is the data set that it follows, and more rows have come than are shown.
    [[nodiscard]] bool hasUnseenRowsOf(const std::string& name) const {
        return name == name_ && dataset_ != 0 && rows_ > rowsSeen_;
    }
    [[nodiscard]] bool isFollowing() const { return runner_.isBusy(); }
    void look();

Q_SIGNALS:
    void lookWanted(qint64 dataset);
    void newsChanged(bool hasNews);

private:
    void follow(const QString& folder);
    void tell(int64_t dataset, qint64 rows, const std::vector<EventChange>& changes);

    Session& session_;
    QPushButton* follow_;
    QPushButton* look_;
    QLabel* news_;
    std::string name_;
    int64_t dataset_ = 0;
    qint64 rows_ = 0;
    qint64 rowsSeen_ = 0;
    /// One for each event.
    std::vector<std::pair<std::string, QString>> changes_;
    JobRunner runner_;
};

} // namespace mps
