#pragma once

#include <QDialog>

class QTextBrowser;

namespace mps {

/// The manual, which is built into the program.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// Such as "window.md#train".
    void showPart(const QString& part);

private:
    void scrollToHeading(const QString& anchor);
    void fitPictures();

    QTextBrowser* text_;
};

} // namespace mps
