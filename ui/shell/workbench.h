#pragma once

#include "ui/session/session.h"
#include "ui/shell/pages.h"

#include <QStackedWidget>

class QLabel;

namespace mps {

class Banner;
class OverviewPage;
class Sidebar;
class StartPage;

/// The sidebar and the pages, and which of them comes to the front when.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(Session& session);

    [[nodiscard]] StartPage& startPage() const { return *start_; }
    [[nodiscard]] const std::vector<PageInfo>& pages() const { return infos_; }
    [[nodiscard]] Page page() const;
    [[nodiscard]] bool isFollowing() const;
    /// Does nothing for a page that does not apply.
    void goTo(Page page);

Q_SIGNALS:
    void pagesChanged();
    void helpWanted();

private:
    QWidget* makePage(Page page);
    QWidget* untilOpen(const QString& title, QWidget* page);
    void followSession();
    void followOpening();
    void listPages();

    Session& session_;
    std::vector<PageInfo> infos_;
    /// Of the data that the user was last led to. The same again, with more rows or other choices, leads nowhere.
    std::string ledTo_;
    Banner* banner_;
    Sidebar* sidebar_;
    QLabel* question_;
    StartPage* start_;
    QStackedWidget* stack_;
    OverviewPage* overview_ = nullptr;
};

} // namespace mps
