// Saves a picture of every page. Usage: screenshots FOLDER [light|dark [LANGUAGE [FILE]]]

#include "tests/support/checks.h"
#include "tests/support/tour.h"
#include "ui/shell/language.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDir>

using namespace mps;

int main(int argc, char** argv) try {
    isolateFromUser();
    qunsetenv("METAPATH_ENCODER"); // The pictures show the product as users get it.
    qunsetenv("METAPATH_PLACES");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QDir folder(arguments.value(1));
    useLanguage(arguments.value(3, "en"));
    const Scratch scratch;
    WindowDriver driver(scratch.path("workspace"), WindowDriver::Models::Unchecked);
    applyTheme(arguments.value(2) == u"dark" ? Theme::Dark : Theme::Light);
    bool areSaved = true;
    const auto save = [&](const QString& view) {
        QTest::qWait(1000); // Some panels fill in a moment later.
        QWidget* shown = QApplication::activeModalWidget();
        shown = view == u"path" ? driver.find("pathClasses").window() : shown;
        areSaved = (shown != nullptr ? shown : &driver.window)->grab().save(folder.filePath(view + ".png")) && areSaved;
    };
    save("start");
    if (arguments.size() > 4) {
        driver.openWithChoices({arguments[4]});
        save("import");
        if (driver.shows("import"))
            driver.confirmImport();
    } else {
        driver.click("sample");
    }
    tour(driver, save);
    return areSaved ? 0 : 1;
} catch (const std::exception& error) {
    qCritical() << error.what();
    return 1;
}
