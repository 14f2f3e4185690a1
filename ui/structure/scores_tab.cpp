#include "ui/structure/scores_tab.h"

#include "core/figures/numbers.h"
#include "core/workflows/structure/structure_output.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

namespace mps {

ScoresTab::ScoresTab()
    : byDimensions_(new FigureView("byDimensions", tr("F1 against dimensions"))),
      byShare_(new FigureView("byShare", tr("F1 against the share of labels"))) {
    auto* strip = new QHBoxLayout;
    for (const QString& title :
         {tr("Micro F1"), tr("Macro F1"), tr("Jaccard"), tr("Precision at 10"), tr("Recall at 10")}) {
        values_.push_back(plainLabel({}, TextStyle::Title));
        strip->addWidget(new Card(title, values_.back()), 1);
    }
    values_.front()->setObjectName("embeddingF1");
    auto* charts = new QHBoxLayout;
    for (FigureView* view : {byDimensions_, byShare_})
        charts->addWidget(chartCard(view->accessibleName(), view), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(strip);
    layout->addWidget(plainLabel(tr("A linear SVM on ten random half/half splits, and each node's ten nearest by "
                                    "cosine. The labels are used for these scores only."),
                                 TextStyle::Muted));
    layout->addLayout(charts, 1);
    connect(&scorer_, &JobRunner::failed, this, &ScoresTab::showNotice);
}

void ScoresTab::showStructure(const StructurePointer& structure) {
    structure_ = structure;
    scorer_.requestStop();
    if (isVisible())
        showEvent(nullptr);
}

void ScoresTab::showNotice(const QString& notice) {
    for (QLabel* value : values_)
        value->setText("–");
    for (FigureView* view : {byDimensions_, byShare_})
        view->setFigure(nullptr, notice);
}

void ScoresTab::showEvent(QShowEvent*) {
    if (std::exchange(scored_, structure_) == structure_)
        return;
    showNotice(structure_->combined.empty() ? tr("Make an embedding first, on the Embedding tab.")
                                            : tr("Scoring the embedding"));
    if (structure_->combined.empty())
        return;
    scorer_.start([structure = structure_](const Job& job) { return scoreEmbedding(*structure, true, job); },
                  [this, asked = structure_](const std::optional<EmbeddingScores>& scores) {
                      if (asked != structure_)
                          return;
                      if (!scores) {
                          showNotice(tr("This data has too few labels to score an embedding."));
                          return;
                      }
                      const std::array numbers{scores->classifier.microF1, scores->classifier.macroF1,
                                               scores->classifier.jaccard, scores->retrieval.precision,
                                               scores->retrieval.recall};
                      for (size_t place = 0; place < numbers.size(); ++place)
                          values_[place]->setText(formatReal(numbers[place], 3));
                      byDimensions_->setFigure(dimensionsFigure(*scores));
                      byShare_->setFigure(trainingShareFigure(*scores));
                  });
}

} // namespace mps
