#pragma once

#include <QLabel>
#include <QWidget>

namespace mps {

/// An error across the top of the window. It stays until it is dismissed, and blocks nothing.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void showError(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
};

} // namespace mps
