#include "ui/structure/structure_page.h"

#include "core/io/format.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/structure/structure_output.h"
#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/structure/assessment_tab.h"
#include "ui/structure/embedding_tab.h"
#include "ui/structure/scores_tab.h"
#include "ui/widgets/analysis_choice.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

#include <QTabWidget>

namespace mps {

StructurePage::StructurePage(Session& session)
    : session_(session), names_(new QLineEdit), assess_(primaryButton(tr("&Assess"))),
      stored_(new AnalysisChoice(session, RecordKind::Structure)), body_(new QStackedWidget),
      assessment_(new AssessmentTab(session)), embedding_(new EmbeddingTab(session)), scores_(new ScoresTab) {
    names_->setObjectName("typedMetaGraphs");
    names_->setAccessibleName(tr("Meta-graphs"));
    names_->setPlaceholderText(tr("All meta-graphs of up to five nodes, or type some, such as M(AD)M"));
    assess_->setObjectName("assess");
    assess_->setEnabled(false);
    ofShown_ = {actionButton("exportAssessment", tr("Export &ranking…"), {},
                             [this] {
                                 const QString path = askWhereToSave(this, tr("Export the ranked meta-graphs"),
                                                                     "metagraphs", tableFilters());
                                 session_.write(path, [structure = structure_, path](const Job&) {
                                     assessmentTable(structure->ranking).save(path);
                                 });
                             }),
                actionButton("deleteAnalysis", tr("&Delete…"), {}, [this] { stored_->deleteShown(); })};
    auto* tabs = new QTabWidget;
    tabs->setObjectName("structureTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(assessment_, tr("Assessment"));
    tabs->addTab(embedding_, tr("Embedding"));
    tabs->addTab(scores_, tr("Scores"));
    body_->addWidget(emptyState(tr("Which meta-graphs are worth using?"),
                                tr("Their spectra tell, without any labels. Open some data, and press Assess.")));
    body_->addWidget(tabs);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(rowOf(QWidgetList{names_, assess_, stored_} + ofShown_));
    layout->addWidget(body_, 1);

    connect(names_, &QLineEdit::returnPressed, assess_, &QPushButton::click);
    connect(assess_, &QPushButton::clicked, this, &StructurePage::assessOpenData);
    connect(assessment_, &AssessmentTab::ticksChanged, this, [this] { embedding_->setTicked(assessment_->ticked()); });
    connect(embedding_, &EmbeddingTab::embedded, this, &StructurePage::showStructure);
    connect(stored_, &AnalysisChoice::deleted, this, [this] { showStructure(nullptr); });
    connect(stored_, &AnalysisChoice::chosen, this, [this](qint64 id) {
        runner_.start(
            [workspace = session_.workspace(), id](const Job& job) {
                return std::make_shared<const Structure>(storedStructure(workspace, id, job));
            },
            std::bind_front(&StructurePage::showStructure, this));
    });
    connect(&session, &Session::workspaceChanged, this, [this] { showStructure(nullptr); });
    connect(&session, &Session::datasetChanged, this, [this] {
        assess_->setEnabled(true);
        names_->clear();
        if (structure_ && structure_->data->source != session_.data()->source)
            showStructure(nullptr);
    });
    connect(&runner_, &JobRunner::failed, &session, &Session::failed);
    session.showProgressOf(runner_);
    showStructure(nullptr);
}

void StructurePage::showEvent(QShowEvent*) {
    stored_->showStored(structure_ ? structure_->summary.id : 0);
}

void StructurePage::assessOpenData() {
    runner_.start(
        [workspace = session_.workspace(), scope = session_.selector().scope(), settings = session_.settings(),
         list = names_->text().toStdString()](const Job& job) {
            workspace.requireUsable();
            return std::make_shared<const Structure>(storeStructure(
                workspace, assess(scope.graph(workspace, scope.facets.data->settings, job), settings, list, job), job));
        },
        [this](const StructurePointer& structure) {
            showStructure(structure);
            Q_EMIT session_.succeeded(tr("Stored as analysis %1").arg(structure->summary.id));
        });
}

void StructurePage::showStructure(const StructurePointer& structure) {
    structure_ = structure;
    for (QWidget* button : ofShown_)
        button->setEnabled(structure != nullptr);
    if (structure) {
        assessment_->showStructure(structure);
        embedding_->showStructure(structure);
        scores_->showStructure(structure);
    }
    body_->setCurrentIndex(structure ? 1 : 0);
    if (isVisible())
        showEvent(nullptr);
}

} // namespace mps
