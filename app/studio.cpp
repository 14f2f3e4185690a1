#include "core/workflows/startup.h"
#include "core/workflows/stored_runs.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    mps::startUp();
    const QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Metapath Studio"));

    QCommandLineParser parser;
    const QCommandLineOption workspace("workspace", QApplication::tr("The workspace file."), "FILE",
                                       mps::defaultWorkspacePath());
    const QCommandLineOption sample("sample", QApplication::tr("Open the synthetic sample."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({workspace, sample});
    parser.addPositionalArgument("FILE", QApplication::tr("Messages or a graph to open."), "[FILE...]");
    parser.process(application);

    mps::MainWindow window(parser.value(workspace));
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.studio().open(parser.positionalArguments());
    else if (parser.isSet(sample))
        window.studio().openSample();
    return QApplication::exec();
}
