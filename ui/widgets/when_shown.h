#pragma once

#include <QEvent>
#include <QWidget>

namespace mps {

/// Brings a widget up to date at once if it can be seen, and otherwise when it is next shown. The widget owns it.
class WhenShown : public QObject {
public:
    WhenShown(QWidget* widget, std::function<void()> update)
        : QObject(widget), widget_(widget), update_(std::move(update)) {
        widget->installEventFilter(this);
    }

    void request() {
        isDue_ = !widget_->isVisible();
        if (!isDue_)
            update_();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show && std::exchange(isDue_, false))
            update_();
        return false;
    }

private:
    QWidget* widget_;
    std::function<void()> update_;
    bool isDue_ = false;
};

} // namespace mps
