#pragma once

#include "core/data/graph/meta_graph.h"
#include "ui/session/job_runner.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace mps {

class Session;
class TableView;
struct LoadedRun;
struct PathAccount;

/// Real instances of a path, and the classes that it tells apart. It keeps the last run's graph for the next path.
class PathDialog : public QDialog {
    Q_OBJECT

public:
    PathDialog(Session& session, QWidget* parent);

    void showPath(int64_t run, const Stage& branches, const PathDescription& path);

private:
    void fill(const PathAccount& account);

    Session& session_;
    QLabel* title_;
    QLabel* verdict_;
    QPlainTextEdit* instances_;
    TableView* classes_;
    std::shared_ptr<const LoadedRun> loaded_;
    JobRunner runner_;
};

} // namespace mps
