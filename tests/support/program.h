#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace mps {

struct ProgramResult {
    int status = 0;
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

inline ProgramResult resultOf(QProcess& process) {
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

/// How often a test kills the program: METAPATH_KILLS, or else what is quick enough for every run of the tests.
inline int killCount(int usual) {
    return qEnvironmentVariableIsSet("METAPATH_KILLS") ? qEnvironmentVariableIntValue("METAPATH_KILLS") : usual;
}

/// Runs the command line that was built with the tests.
inline ProgramResult metapath(const QStringList& arguments) {
    QProcess process;
    process.start(qEnvironmentVariable("METAPATH_PROGRAM"), arguments);
    return resultOf(process);
}

} // namespace mps
