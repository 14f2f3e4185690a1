#include "ui/shell/help_window.h"

#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace mps {

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent), text_(new QTextBrowser) {
    setWindowTitle(tr("Manual"));
    text_->setObjectName("manual");
    text_->setAccessibleName(windowTitle());
    text_->setLayoutDirection(Qt::LeftToRight);
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(16);
    QPushButton* back = actionButton("helpBack", tr("&Back"), {}, [this] { text_->backward(); });
    back->setEnabled(false);
    QLayout* tools = rowOf({plainLabel(tr("The manual is in English."), TextStyle::Muted), back,
                            actionButton("helpContents", tr("&Contents"), {}, [this] { showPart("README.md"); }),
                            actionButton("helpGlossary", tr("&Glossary"), {}, [this] { showPart("glossary.md"); })});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(tools);
    layout->addWidget(text_, 1);
    resize(900, 640);
    text_->setFocus();

    connect(text_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(text_, &QTextBrowser::sourceChanged, this, &HelpWindow::fitPictures);
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.scheme().startsWith("http"))
            QDesktopServices::openUrl(link);
        else
            showPart(text_->source().resolved(link).toString().section(u'/', -1));
    });
}

void HelpWindow::showPart(const QString& part) {
    show();
    raise();
    activateWindow();
    text_->setSource(QUrl("qrc:/manual/" + part.section(u'#', 0, 0)), QTextDocument::MarkdownResource);
    scrollToHeading(part.section(u'#', 1));
}

// Qt gives the headings of Markdown no anchors.
void HelpWindow::scrollToHeading(const QString& anchor) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    const QTextDocument& page = *text_->document();
    int top = 0;
    page.documentLayout()->blockBoundingRect(page.lastBlock()); // Lays all of it out, so that it can scroll that far.
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(u' ', u'-') == anchor)
            top = qRound(page.documentLayout()->blockBoundingRect(block).top());
    text_->verticalScrollBar()->setValue(top);
}

void HelpWindow::fitPictures() {
    for (QTextCursor cursor;
         !(cursor = text_->document()->find(QString(QChar::ObjectReplacementCharacter), cursor)).isNull();) {
        QTextImageFormat picture = cursor.charFormat().toImageFormat();
        picture.setMaximumWidth(QTextLength(QTextLength::PercentageLength, 95));
        cursor.setCharFormat(picture);
    }
}

} // namespace mps
