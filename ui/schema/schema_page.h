#pragma once

#include "ui/shell/studio.h"

#include <QLabel>
#include <QWidget>

namespace mps {

class SchemaDiagram;
class TableView;

/// The graph's node types and relations, and the candidate paths, which can be pinned or excluded here.
class SchemaPage : public QWidget {
    Q_OBJECT

public:
    explicit SchemaPage(Studio& studio);

private:
    QWidget* makePathPanel();
    void showGraph();
    void showPaths();
    void mark(int row, std::string RunSettings::* list, bool isIn);

    Studio& studio_;
    SchemaDiagram* diagram_;
    QWidget* switches_;
    QLabel* count_;
    TableView* paths_;

    Schema schema_;
    std::vector<MetaPath> listed_;
    std::vector<int> pinned_;
    std::vector<int> excluded_;
};

} // namespace mps
