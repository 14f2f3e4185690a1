#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QWidget>

namespace mps {

/// A rounded panel, with a heading if it is given one.
class Card : public QWidget {
public:
    explicit Card(const QString& heading = {}, QWidget* content = nullptr);

    [[nodiscard]] QVBoxLayout* body() const { return body_; }
    /// Puts a small control at the end of the heading.
    void addTool(QWidget* tool) { header_->addWidget(tool); }
    void setHeading(const QString& heading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* body_;
    QHBoxLayout* header_;
    QLabel* heading_;
};

/// Side by side. The first takes the spare width.
QLayout* rowOf(const QWidgetList& widgets);

/// What a page says, in its middle, while it has nothing to show.
QWidget* emptyState(const QString& title, const QString& advice);

} // namespace mps
