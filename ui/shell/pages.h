#pragma once

#include <QCoreApplication>

namespace mps {

struct Dataset;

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
    /// `dataset` is null while nothing is open.
    static std::vector<PageInfo> all(const Dataset* dataset);

    QString group;
    const char* icon = "";
    QString title;
    QString answers;
    QString manual; ///< A file of the manual, perhaps with a heading's anchor.
    bool applies = true;
};

} // namespace mps
