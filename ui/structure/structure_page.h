#pragma once

#include "core/workflows/structure/structure.h"
#include "ui/session/job_runner.h"

#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace mps {

class AnalysisChoice;
class AssessmentTab;
class EmbeddingTab;
class ScoresTab;
class Session;

/// Meta-graphs assessed and combined without labels.
class StructurePage : public QWidget {
    Q_OBJECT

public:
    explicit StructurePage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void assessOpenData();
    void showStructure(const StructurePointer& structure);

    Session& session_;
    StructurePointer structure_;
    QLineEdit* names_;
    QPushButton* assess_;
    AnalysisChoice* stored_;
    QWidgetList ofShown_;
    QStackedWidget* body_;
    AssessmentTab* assessment_;
    EmbeddingTab* embedding_;
    ScoresTab* scores_;
    JobRunner runner_;
};

} // namespace mps
