#pragma once

#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/settings/setting.h"
#include "core/workflows/privacy.h"
#include "core/workflows/runs/run_record.h"
#include "core/workflows/safe_outputs.h"
#include "core/workflows/workspace.h"

#include <map>

namespace mps {

/// One flag or positional argument. Commands describe theirs, so that only main.cpp has to compile CLI11.
struct Option {
    enum class Kind : uint8_t { Required, Optional, Flag, Repeated };

    std::string name; ///< As typed: "--out", or "INPUT".
    std::string help;
    Kind kind = Kind::Optional;
    std::string group;
};

/// What was given, by name without the dashes. A flag's value is "true" or "false".
struct Arguments {
    std::map<std::string, std::string> values;
    std::map<std::string, std::vector<std::string>> lists; ///< Of the options that may be repeated.

    [[nodiscard]] bool has(const std::string& name) const { return values.contains(name) || lists.contains(name); }
    [[nodiscard]] QString text(const std::string& name) const;
    [[nodiscard]] QStringList texts(const std::string& name) const;
    /// The place of its value among `names`, from 1; 0 where it was not given.
    [[nodiscard]] int choice(const std::string& name, const QStringList& names) const;
    [[nodiscard]] bool wantsJson() const { return has("json"); }
    [[nodiscard]] Workspace workspace() const;
    [[nodiscard]] int64_t number(const std::string& name) const;
    [[nodiscard]] int64_t run() const { return number("RUN"); }
    /// Where a run's number or a run file leads.
    [[nodiscard]] std::pair<Workspace, int64_t> runOrFile(const std::string& name) const;
    [[nodiscard]] std::vector<int64_t> runs() const;
    /// Those that recordOptions() name: some runs, or one record of another kind.
    [[nodiscard]] std::vector<RecordKey> records() const;
    [[nodiscard]] RecordKey record() const;
    [[nodiscard]] UserNames userNames() const { return has("real-names") ? UserNames::Real : UserNames::Replaced; }
    [[nodiscard]] RunSettings settings() const;
    /// The same, but the graph has every message unless --graph-messages says otherwise.
    [[nodiscard]] RunSettings settingsForAllRows() const;
    /// What a command with these arguments reads and writes.
    [[nodiscard]] FileUse files(const std::string& command) const;
    /// Empty where --device was not given.
    [[nodiscard]] std::string device() const { return has("device") ? settings().lts.device : ""; }
};

struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    void (*execute)(const Arguments&, Console&) = nullptr;
};

Command inspectCommand();
Command trainCommand();
Command resumeCommand();
Command runsCommand();
Command exportCommand();
Command convertCommand();
Command settingsCommand();
Command devicesCommand();
Command formatsCommand();
Command downloadCommand();
Command predictCommand();
Command linksCommand();
Command similarCommand();
Command clusterCommand();
Command repeatCommand();
Command resultsCommand();
Command rerunCommand();
Command branchCommand();
Command pathCommand();
Command compareCommand();
Command annotateCommand();
Command deleteCommand();
Command mergeCommand();
Command sweepCommand();
Command sweepsCommand();
Command assessCommand();
Command embedCommand();
Command encodeCommand();
Command classifyCommand();
Command schemeCommand();
Command searchCommand();
Command suggestCommand();
Command labelsCommand();
Command placesCommand();
Command briefCommand();
Command watchCommand();
Command analysesCommand();
Command discoverCommand();
Command eventsCommand();
Command recordsCommand();
Command datasetsCommand();
Command importCommand();
Command appendCommand();

QJsonObject toJson(const Record& record);

Option runOption();
/// RUN, or a flag for each other kind of record, and then these.
std::vector<Option> recordOptions(const std::vector<Option>& more);
Option deviceOption();
Option realNamesOption();
std::vector<Option> settingOptions(const std::vector<Setting>& settings = allSettings());

} // namespace mps
