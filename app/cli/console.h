#pragma once

#include "core/base/job.h"
#include "core/io/text_table.h"

#include <QJsonValue>
#include <QString>

#include <optional>
#include <thread>
#include <vector>

namespace mps {

/// Progress on standard error, and a clean stop on Ctrl-C. A second Ctrl-C ends the program at once.
class Console {
public:
    Console();

    [[nodiscard]] const Job& job() const { return job_; }
    /// A line that the next one replaces on a terminal.
    void status(const std::string& line);
    /// A line that stays.
    void remark(const std::string& line);
    void clearStatus();

private:
    bool isTerminal_;
    bool showsStatus_ = false;
    std::string stage_;
    std::stop_source stop_;
    Job job_;
    std::jthread signalWatcher_;
};

using TextRows = std::vector<std::vector<std::string>>;

/// Control characters in users' text are replaced, so that they cannot drive the terminal.
std::string printable(const std::string& text);
void printLine(const std::string& line);
void printTable(const TextRows& rows);
void printTable(const TextTable& table);
void printJson(const QJsonValue& document);

} // namespace mps
