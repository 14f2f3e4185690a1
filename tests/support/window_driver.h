#pragma once

#include "tests/support/checks.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/pages.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>

#define MPS_WINDOW_TEST_MAIN(Test)                                                                                     \
    int main(int argc, char** argv) {                                                                                  \
        mps::isolateFromUser();                                                                                        \
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);                                                       \
        const QApplication application(argc, argv);                                                                    \
        mps::useLanguage("en");                                                                                        \
        Test test;                                                                                                     \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

namespace mps {

/// Long enough for a busy machine. Nothing waits this long unless it fails.
constexpr int patienceMs = 120'000;

/// Opens a window and works it with the mouse and the keyboard. Every model is checked as it changes, which is slow.
class WindowDriver {
public:
    enum class Models : uint8_t { Checked, Unchecked };
    explicit WindowDriver(const QString& workspace, Models models = Models::Checked);

    /// The visible widget of this name. Throws where there is none.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name) const {
        return dynamic_cast<Widget&>(visibleWidget(name));
    }

    [[nodiscard]] bool shows(const QString& name) const;
    /// Empty where the label is not visible.
    [[nodiscard]] QString text(const QString& label) const;
    [[nodiscard]] int rowCount(const QString& table) const;
    [[nodiscard]] QString cell(const QString& table, int row, int column) const;

    void click(const QString& name) const;
    void clickCell(const QString& table, int row, int column) const;
    void goTo(const QString& page) const;
    void goTo(Page page) const;
    /// Gives the widget the focus first, which shortcuts need.
    void press(const QString& widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types into the dialog that asks for a name, once it is there, and presses Enter.
    void answerDialog(const QString& text) const;
    /// Replaces the text of a setting's editor, and presses Enter.
    void type(const QString& setting, const QString& value) const;
    /// Clicks a button that opens a file dialog, and types the path into that.
    void clickAndChooseFile(const QString& button, const QString& path) const;
    /// Does the same for whatever `action` opens.
    void chooseFileAfter(const std::function<void()>& action, const QString& path) const;
    /// Opens a button's menu and picks the action of this name, with the keyboard.
    void clickInMenu(const QString& button, const QString& action) const;
    void clickTab(const QString& tabs, const QString& title) const;
    /// Picks an item of a combo box with the keyboard.
    void choose(const QString& box, const QString& item) const;
    /// Waits until the data is open, or else for the preview of the import dialog.
    void drop(const QStringList& paths);
    /// Leaves the import dialog open, once it shows its preview.
    void openWithChoices(const QStringList& paths);
    /// Presses Import, and waits for the outcome.
    void confirmImport();
    /// Then goes to the rows.
    void open(const QString& path);
    /// Throws where it does not come about.
    static void waitUntil(const std::function<bool()>& condition);

    MainWindow window;

private:
    void awaitOpening();
    [[nodiscard]] QWidget& visibleWidget(const QString& name) const;
};

} // namespace mps
