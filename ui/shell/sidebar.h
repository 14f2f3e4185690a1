#pragma once

#include <QListWidget>

namespace mps {

/// The pages, in the order of the work.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    Sidebar();

    void addPage(const QString& title, const QString& help);
};

} // namespace mps
