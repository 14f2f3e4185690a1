#include "tests/support/checks.h"
#include "tests/support/loopback_server.h"
#include "tests/support/program.h"

#include <QCryptographicHash>
#include <QStandardPaths>

using namespace mps;

namespace {

/// Stands in for a package manager: it logs its name and arguments, and makes the prefix.
const QByteArray manager = "#!/bin/sh\necho \"${0##*/} $*\" >>\"$HOME/calls\"\nmkdir -p \"$4\"\n";

/// A release on the loopback interface.
struct Release : LoopbackServer {
    Release(const QByteArray& program, const QByteArray& hashed)
        : LoopbackServer([=](const QByteArray& path) {
              return path.endsWith(".sha256")
                         ? QCryptographicHash::hash(hashed, QCryptographicHash::Sha256).toHex() + '\n'
                         : program;
          }) {}
};

/// A home whose path has a space, with the basic tools and no package manager.
struct Machine {
    Scratch scratch;
    QString home = scratch.path("new user");

    Machine() {
        QDir().mkpath(home + "/bin");
        for (const char* tool :
             {"bash", "chmod", "curl", "dirname", "flock", "grep", "mkdir", "mv", "rm", "sha256sum", "touch", "uname"})
            QFile::link(QStandardPaths::findExecutable(tool), home + "/bin/" + tool);
    }

    void install(const QString& name, const QByteArray& script) const {
        QFile::setPermissions(scratch.write("new user/bin/" + name, script), QFile::ReadOwner | QFile::ExeOwner);
    }

    [[nodiscard]] ProgramResult setUp(const Release& release) const {
        QProcess shell;
        shell.setEnvironment(
            {"HOME=" + home, "PATH=" + home + "/bin",
             QStringLiteral("METAPATH_MICROMAMBA_RELEASE=http://127.0.0.1:%1").arg(release.serverPort())});
        shell.start(home + "/bin/bash",
                    {"-euo", "pipefail", "-c", R"sh(source "$0"; ensure_environment common "$(choose_flavour)")sh",
                     QStringLiteral(METAPATH_SOURCE) + "/packaging/environment.sh"});
        if (!QTest::qWaitFor([&] { return shell.state() == QProcess::NotRunning; }, 60'000))
            shell.kill();
        return resultOf(shell);
    }

    [[nodiscard]] QString calls() const {
        return QFile::exists(home + "/calls") ? QString::fromUtf8(contentOf(home + "/calls")) : QString();
    }
};

} // namespace

class EnvironmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void micromambaIsDownloadedAndTheEnvironmentMadeOnce() {
        if (QStandardPaths::findExecutable("curl").isEmpty())
            QSKIP("The download needs curl.");
        const Machine machine;
        const Release release(manager, manager);
        const ProgramResult first = machine.setUp(release);
        QVERIFY2(first.status == 0, qPrintable(first.errors));
        QVERIFY(first.output.startsWith(machine.home.toUtf8() + "/.cache/metapath-studio/cpu-"));
        CHECK_CONTAINS(machine.calls(), "--override-channels --channel conda-forge qt6-main=");
        QCOMPARE(machine.setUp(release).output, first.output);
        QCOMPARE(machine.calls().count("micromamba create"), 1);
        QCOMPARE(release.requests, 2);
    }

    void aDownloadWithTheWrongChecksumIsNeverRun() {
        if (QStandardPaths::findExecutable("curl").isEmpty())
            QSKIP("The download needs curl.");
        const Machine machine;
        const ProgramResult result = machine.setUp(Release(manager, "something else"));
        QCOMPARE(result.status, 1);
        CHECK_CONTAINS(result.errors, "does not match its published checksum");
        QCOMPARE(machine.calls(), "");
        QVERIFY(QDir(machine.home + "/.cache/metapath-studio/bin").isEmpty());
    }

    void anInstalledManagerIsUsedAndADriverPicksCuda() {
        for (const QString name : {"micromamba", "mamba", "conda"}) {
            const Machine machine;
            const Release release(manager, manager);
            machine.install(name, manager);
            machine.install("nvidia-smi", "#!/bin/sh\necho 'GPU 0: made up'\n");
            QCOMPARE(machine.setUp(release).status, 0);
            QVERIFY(machine.calls().startsWith(name + " create"));
            CHECK_CONTAINS(machine.calls(), "=cuda129_mkl*");
            QCOMPARE(release.requests, 0);
        }
    }

    void aFailedSetUpIsTriedAgain() {
        const Machine machine;
        const Release release(manager, manager);
        machine.install("conda", manager + "exit 1\n");
        QCOMPARE(machine.setUp(release).status, 1);
        QCOMPARE(machine.setUp(release).status, 1);
        QCOMPARE(machine.calls().count("conda create"), 2);
    }
};

MPS_TEST_MAIN(EnvironmentTest)
#include "environment_test.moc"
