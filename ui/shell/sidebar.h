#pragma once

#include "ui/shell/pages.h"

#include <QListWidget>

namespace mps {

/// The pages, under the titles of their groups. A page's row is its number, and those that do not apply are hidden.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    Sidebar();

    void showPages(const std::vector<PageInfo>& pages);
};

} // namespace mps
