#pragma once

#include "core/workflows/results/learnt_model.h"

#include <QWidget>

namespace mps {

/// A view of a run's model that is worked out when it is first looked at.
class ModelTab : public QWidget {
    Q_OBJECT

public:
    /// Null for none.
    void setModel(const LearntPointer& model) {
        model_ = model;
        isShown_ = false;
        forgetModel();
        if (isVisible())
            showEvent(nullptr);
    }

protected:
    virtual void forgetModel() = 0;
    virtual void showModel() = 0;

    void showEvent(QShowEvent*) override {
        if (model_ && !std::exchange(isShown_, true))
            showModel();
    }

    LearntPointer model_;

private:
    bool isShown_ = false;
};

} // namespace mps
