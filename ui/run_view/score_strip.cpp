#include "ui/run_view/score_strip.h"

#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

namespace mps {

ScoreStrip::ScoreStrip() {
    setObjectName("scores");
    (new QHBoxLayout(this))->setContentsMargins({});
    hide();
}

void ScoreStrip::showRun(const RunRecord& run) {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const std::optional<RunScores>& scores = run.summary.scores;
    setHidden(!scores);
    if (!scores)
        return;
    addCard(run.summary.hasDiscoveredLabels ? tr("Agreement") : tr("This run"), scores->test, scores->validation,
            run.summary.hasDiscoveredLabels ? tr("with discovered labels") : tr("test micro / macro F1"));
    std::vector<ReferenceScores> references = run.references;
    std::ranges::stable_sort(references, std::greater<>(), [](const ReferenceScores& reference) {
        return std::pair(reference.share > 0,
                         reference.model == Reference::PathsAlone ? 2 : reference.validation.microF1);
    });
    for (const ReferenceScores& reference : references) {
        const bool isPart = reference.share > 0 || reference.model == Reference::PathsAlone;
        if (reference.model != Reference::PathsAlone || reference.share < 1)
            addCard(toQt(referenceLabel(reference.model)), reference.test, reference.validation,
                    isPart ? tr("%1% of the prediction").arg(formatReal(100 * reference.share, 0)) : tr("baseline"));
    }
}

void ScoreStrip::addCard(const QString& title, const Scores& test, const Scores& validation, const QString& role) {
    const bool isOwn = layout()->count() == 0;
    const auto pair = [](const Scores& scores, int decimals) {
        return tr("%1 / %2").arg(formatReal(scores.microF1, decimals), formatReal(scores.macroF1, decimals));
    };
    QLabel* value = plainLabel(pair(test, 3));
    value->setFont(scaledFont(font(), 1.2, isOwn));
    value->setForegroundRole(isOwn ? QPalette::Link : QPalette::WindowText);
    QLabel* name = plainLabel(title, isOwn ? TextStyle::Heading : TextStyle::Body);
    name->setAlignment(Qt::AlignTop);
    auto* card = new Card({}, name);
    card->body()->setSpacing(0);
    card->body()->setContentsMargins(8, 5, 4, 5);
    card->body()->addWidget(value);
    card->body()->addWidget(plainLabel(role, TextStyle::Muted));
    card->setToolTip(plainToolTip(
        tr("%1, micro / macro F1\nTest: %2\nValidation: %3").arg(title, pair(test, 4), pair(validation, 4))));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout()->addWidget(card);
}

} // namespace mps
