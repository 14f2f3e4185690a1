#pragma once

#include <QCoreApplication>

namespace mps {

/// In the order of the sidebar.
enum class Page : uint8_t {
    Overview,
    Events,
    Rows,
    Categories,
    Label,
    Schema,
    Train,
    Results,
    Structure,
    Runs,
    Sweeps
};

struct PageInfo {
    Q_DECLARE_TR_FUNCTIONS(PageInfo)

public:
    /// One for each page, in their order.
    static std::vector<PageInfo> all(bool isGraph);

    QString group;
    QString title;
    QString answers;
    QString manual; ///< A file of the manual, perhaps with a heading's anchor.
    bool applies = true;
};

} // namespace mps
