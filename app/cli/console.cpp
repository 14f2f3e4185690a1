#include "app/cli/console.h"

#include "core/base/interrupt.h"
#include "core/base/text.h"
#include "core/io/files.h"

#include <QRegularExpression>
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

namespace mps {
namespace {

/// Where standard output is a file and cannot take everything, it is cut back to where this program began.
void printText(const std::string& text) {
    static const off_t start =
        lseek(STDOUT_FILENO, 0, (fcntl(STDOUT_FILENO, F_GETFL) & O_APPEND) != 0 ? SEEK_END : SEEK_CUR);
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return;
    const std::string cause = causeOfFailedCall();
    if (start >= 0 && ftruncate(STDOUT_FILENO, start) == 0)
        lseek(STDOUT_FILENO, start, SEEK_SET);
    throw InputError(Text::tr("The standard output cannot be written: {0}.").with(cause));
}

size_t columnsOf(const std::string& text) {
    return QString::fromStdString(text).size();
}

} // namespace

Console::Console() : isTerminal_(isatty(STDERR_FILENO) != 0) {
    job_.stop = stop_.get_token();
    job_.onProgress = [this](const Progress& progress) {
        if (isTerminal_)
            status(formatted("{} {:.0f}%", progress.stage, 100 * progress.fraction));
        else if (std::exchange(stage_, progress.stage) != progress.stage)
            status(progress.stage);
    };
    noteInterrupts();
    suspendOnSignal(SIGUSR1);
    // A signal handler may not take the locks that a stop request does.
    signalWatcher_ = std::jthread([this](const std::stop_token& done) {
        while (!done.stop_requested() && !wasInterrupted())
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        stop_.request_stop();
    });
}

void Console::status(const std::string& line) {
    clearStatus();
    std::cerr << printable(line) << (isTerminal_ ? "" : "\n");
    showsStatus_ = isTerminal_;
}

void Console::remark(const std::string& line) {
    clearStatus();
    std::cerr << printable(line) << '\n';
}

void Console::clearStatus() {
    if (std::exchange(showsStatus_, false))
        std::cerr << "\r\033[K";
}

std::string printable(const std::string& text) {
    static const QRegularExpression control(QStringLiteral(R"(\p{Cc})"));
    return QString::fromStdString(text).replace(control, QStringLiteral(" ")).toStdString();
}

void printLine(const std::string& line) {
    printText(printable(line) + '\n');
}

void printTable(const TextRows& rows) {
    std::vector<size_t> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column]));
    }
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (size_t column = 0; column < row.size(); ++column)
            line += row[column] + std::string(widths[column] - columnsOf(row[column]) + 2, ' ');
        printLine(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void printTable(const TextTable& table) {
    TextRows rows(table.rows.size() + 1);
    for (const QString& column : table.columns) {
        rows[0].push_back(column.toStdString());
        for (qsizetype row = 0; row < table.rows.size(); ++row)
            rows[row + 1].push_back(readable(table.rows[row][column]).toStdString());
    }
    printTable(rows);
}

void printJson(const QJsonValue& document) {
    printText(document.toJson().toStdString());
}

} // namespace mps
