#include "tests/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>

namespace mps {

WindowDriver::WindowDriver(const QString& workspace, Models models) : window(workspace) {
    if (models == Models::Checked)
        for (const QTableView* view : window.findChildren<QTableView*>())
            new QAbstractItemModelTester(view->model(), view->model());
    window.resize(1280, 720);
    window.show();
    waitUntil([this] { return window.isActiveWindow(); });
}

QWidget& WindowDriver::visibleWidget(const QString& name) const {
    for (QWidget* widget : window.findChildren<QWidget*>(name))
        if (widget->isVisible())
            return *widget;
    throw std::runtime_error("no visible widget " + name.toStdString());
}

bool WindowDriver::shows(const QString& name) const {
    return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString WindowDriver::text(const QString& label) const {
    return shows(label) ? find<QLabel>(label).text() : QString();
}

int WindowDriver::rowCount(const QString& table) const {
    return shows(table) ? find<QAbstractItemView>(table).model()->rowCount() : 0;
}

QString WindowDriver::cell(const QString& table, int row, int column) const {
    return find<QAbstractItemView>(table).model()->index(row, column).data().toString();
}

void WindowDriver::click(const QString& name) const {
    QWidget& widget = find(name);
    QWidget* target = widget.focusProxy() ? widget.focusProxy() : &widget;
    QTest::mouseClick(target, Qt::LeftButton, {}, {8, target->height() / 2});
}

void WindowDriver::clickCell(const QString& table, int row, int column) const {
    const auto& view = find<QAbstractItemView>(table);
    const QRect area = view.visualRect(view.model()->index(row, column));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {area.left() + 10, area.center().y()});
}

void WindowDriver::goTo(const QString& page) const {
    const auto& sidebar = find<QListWidget>("sidebar");
    const QList<QListWidgetItem*> items = sidebar.findItems(page, Qt::MatchExactly);
    if (items.isEmpty())
        throw std::runtime_error("no page " + page.toStdString());
    goTo(static_cast<Page>(sidebar.row(items.first())));
}

void WindowDriver::goTo(Page page) const {
    const auto& sidebar = find<QListWidget>("sidebar");
    QTest::mouseClick(sidebar.viewport(), Qt::LeftButton, {},
                      sidebar.visualItemRect(sidebar.item(static_cast<int>(page))).bottomLeft() + QPoint(20, -8));
    QCoreApplication::processEvents();
}

void WindowDriver::press(const QString& widget, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    find(widget).setFocus();
    waitUntil([&] { return find(widget).hasFocus(); });
    QTest::keyClick(&find(widget), key, modifiers);
}

void WindowDriver::answerDialog(const QString& text) const {
    waitUntil([&] { return window.findChild<QInputDialog*>() != nullptr; });
    auto* dialog = window.findChild<QInputDialog*>();
    QTest::keyClicks(dialog->focusWidget(), text);
    QTest::keyClick(dialog, Qt::Key_Return);
    waitUntil([&] { return window.findChild<QInputDialog*>() == nullptr; });
}

void WindowDriver::type(const QString& setting, const QString& value) const {
    QWidget* editor = find(setting).focusProxy();
    editor->setFocus();
    QTest::keySequence(editor, QKeySequence::SelectAll);
    QTest::keyClicks(editor, value);
    QTest::keyClick(editor, Qt::Key_Return);
}

void WindowDriver::clickAndChooseFile(const QString& button, const QString& path) const {
    chooseFileAfter([&] { click(button); }, path);
}

void WindowDriver::clickInMenu(const QString& button, const QString& action) const {
    QMenu* menu = find<QPushButton>(button).menu();
    menu->popup(window.mapToGlobal(QPoint(400, 100)));
    // Some menus are filled from the workspace.
    waitUntil([&] {
        if (menu->findChild<QAction*>(action) == nullptr)
            Q_EMIT menu->aboutToShow();
        return menu->findChild<QAction*>(action) != nullptr;
    });
    menu->setActiveAction(menu->findChild<QAction*>(action));
    QTest::keyClick(menu, Qt::Key_Return);
}

void WindowDriver::clickTab(const QString& tabs, const QString& title) const {
    QTabBar* bar = find<QTabWidget>(tabs).tabBar();
    for (int tab = 0; tab < bar->count(); ++tab)
        if (bar->tabText(tab).startsWith(title))
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    QCoreApplication::processEvents();
}

void WindowDriver::choose(const QString& box, const QString& item) const {
    QWidget& widget = find(box);
    auto& choice = dynamic_cast<QComboBox&>(widget.inherits("QComboBox") ? widget : *widget.focusProxy());
    const int place = choice.findText(item);
    if (place < 0)
        throw std::runtime_error("no item " + item.toStdString());
    choice.showPopup();
    QTest::keyClick(choice.view(), Qt::Key_Home);
    for (int step = 0; step < place; ++step)
        QTest::keyClick(choice.view(), Qt::Key_Down);
    QTest::keyClick(choice.view(), Qt::Key_Return);
}

void WindowDriver::chooseFileAfter(const std::function<void()>& action, const QString& path) const {
    QTimer poll;
    bool hasTyped = false;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        // Until the dialog is active, it overwrites what is typed.
        if (!dialog || !dialog->isActiveWindow())
            return;
        if (std::exchange(hasTyped, true)) {
            dialog->reject(); // It refused the path. The test fails at its next check instead of hanging here.
            return;
        }
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setFocus();
        name->setCompleter(nullptr);
        name->selectAll();
        QTest::keyClicks(name, path);
        QTest::keyClick(name, Qt::Key_Return);
    });
    // A question of the dialog's own would otherwise wait for ever.
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [] {
        if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            qWarning() << question->text();
            question->reject();
        }
    });
    watch.start(200);
    poll.start(20);
    action();
    find("sidebar").activateWindow();
}

void WindowDriver::drop(const QStringList& paths) {
    QMimeData files;
    files.setUrls(QUrl::fromStringList(QStringList(paths).replaceInStrings(QRegularExpression("^"), "file://")));
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
    awaitOpening();
}

void WindowDriver::openWithChoices(const QStringList& paths) {
    window.session().openWithChoices(paths);
    awaitOpening();
}

void WindowDriver::awaitOpening() {
    waitUntil([this] { return !window.session().loader().isBusy(); });
    waitUntil([this] { return !shows("import") || find("import").isEnabled() || shows("previewFault"); });
}

void WindowDriver::confirmImport() {
    waitUntil([this] { return shows("import") && find("import").isEnabled(); });
    click("import");
    waitUntil([this] { return !window.session().loader().isBusy(); });
    window.activateWindow();
    waitUntil([this] { return shows("import") || window.isActiveWindow(); });
}

void WindowDriver::open(const QString& path) {
    drop({path});
    if (window.session().data() && !shows("import") && !shows("error"))
        goTo(Page::Rows);
}

void WindowDriver::waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patienceMs))
        throw std::runtime_error("waited in vain");
}

} // namespace mps
