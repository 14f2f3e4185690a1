#pragma once

#include "core/workflows/structure/structure.h"
#include "ui/session/job_runner.h"

#include <QLabel>

namespace mps {

class FigureView;
struct EmbeddingScores;

/// What the labels say of an embedding. It is worked out when first looked at.
class ScoresTab : public QWidget {
    Q_OBJECT

public:
    ScoresTab();

    void showStructure(const StructurePointer& structure);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showNotice(const QString& notice);
    void showScores(const EmbeddingScores& scores);

    StructurePointer structure_;
    StructurePointer scored_;
    std::vector<QLabel*> values_;
    std::vector<QLabel*> intervals_;
    FigureView* byDimensions_;
    FigureView* byShare_;
    JobRunner scorer_;
};

} // namespace mps
