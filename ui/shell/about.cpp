#include "ui/shell/about.h"

#include "ui/widgets/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace mps {
namespace {

QWidget* textPage(const QString& text, Qt::LayoutDirection direction) {
    auto* page = new QPlainTextEdit(text);
    page->setReadOnly(true);
    page->setTabChangesFocus(true);
    page->setLayoutDirection(direction);
    return page;
}

QString resource(const char* name) {
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : file.errorString();
}

} // namespace

void showAbout(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("about");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("About"));
    auto* tabs = new QTabWidget;
    tabs->addTab(textPage(resource(":/citations.txt"), Qt::LeftToRight), QObject::tr("Papers"));
    tabs->addTab(textPage(resource(":/libraries.txt"), Qt::LeftToRight), QObject::tr("Libraries"));
    tabs->addTab(textPage(resource(":/LICENSE"), Qt::LeftToRight), QObject::tr("Licence"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel("Metapath Studio " + QCoreApplication::applicationVersion(), TextStyle::Title));
    layout->addWidget(plainLabel(
        QObject::tr("Free software under the GPL, version 3, with no warranty. If you publish results, please cite the "
                    "papers whose methods it implements. Every language but English is machine-translated.")));
    layout->addWidget(tabs, 1);
    layout->addWidget(buttons);
    dialog->resize(640, 440);
    dialog->open();
}

} // namespace mps
