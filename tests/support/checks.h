#pragma once

#include "core/data/messages.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <string>

#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    QCOMPARE_LE(std::abs(static_cast<double>(actual) - (expected)), tolerance)

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const QString& checkedText = QString(text);                                                                    \
        QVERIFY2(checkedText.contains(part), qPrintable(checkedText.left(2000)));                                      \
    } while (false)

#define MPS_TEST_MAIN(Test)                                                                                            \
    int main(int argc, char** argv) {                                                                                  \
        mps::isolateFromUser();                                                                                        \
        const QCoreApplication application(argc, argv);                                                                \
        Test test;                                                                                                     \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

namespace mps {

/// A folder that is removed afterwards.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& content) const; // NOLINT(modernize-use-nodiscard)

private:
    QTemporaryDir folder_;
};

std::vector<Message> rowsIn(const Messages& messages);
QByteArray contentOf(const QString& path);

/// The message of the InputError that `action` throws; "no error" where it throws none.
QString errorOf(const std::function<void()>& action);

/// Starts up as the programs do, with the user's settings and workspace out of reach.
void isolateFromUser();

} // namespace mps
