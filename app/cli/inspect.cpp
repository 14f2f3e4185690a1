#include "app/cli/input.h"
#include "core/base/text.h"
#include "core/inspection/health.h"
#include "core/io/table.h"
#include "core/workflows/runs/enrichment.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mps {
namespace {

QJsonObject toJson(const PreparedData& data, const Schema& ofRun, const std::vector<MetaPath>& candidates) {
    const auto text = QString::fromStdString;
    const Schema& schema = data.schema;
    const Labels& labels = data.dataset->labels;
    const ImportReport& report = data.dataset->report;
    QJsonObject nodes;
    for (const NodeType& type : schema.types)
        nodes[text(type.letter)] = type.count;
    QJsonArray relations;
    for (const Relation& relation : schema.relations)
        relations.append(QJsonObject{{"name", text(relation.name)},
                                     {"source", text(schema.types[relation.source].letter)},
                                     {"target", text(schema.types[relation.target].letter)},
                                     {"links", qint64{relation.links}}});
    QJsonObject classes;
    const std::vector<int> sizes = labels.classSizes();
    for (size_t label = 0; label < sizes.size(); ++label)
        classes[text(labels.classes[label])] = sizes[label];
    QJsonArray paths;
    for (const MetaPath& path : candidates)
        paths.append(text(pathName(ofRun, path)));
    QJsonArray skipped;
    for (const SkippedRow& row : report.skipped)
        skipped.append(QJsonObject{{"file", text(row.file)},
                                   {"line", qint64{row.line}},
                                   {"reason", text(row.reason.shown())},
                                   {"content", text(row.content)}});
    return {{"rows", QJsonObject{{"read", qint64{report.read()}},
                                 {"imported", qint64{report.imported}},
                                 {"skipped", skipped.size()}}},
            {"nodes", nodes},
            {"relations", relations},
            {"target", text(schema.types[schema.target].letter)},
            {"classes", classes},
            {"paths", paths},
            {"skipped_rows", skipped}};
}

void addImport(const ImportPlan& plan, const PreparedData& data, QJsonObject& json) {
    const auto text = QString::fromStdString;
    QJsonObject columns;
    for (const PlannedColumn& column : plan.columns)
        if (column.role)
            columns[text(column.name)] = infoOf(*column.role).name;
    QJsonObject health;
    const QStringList names{"copies",  "conflicting_labels", "in_tiny_classes", "no_label",
                            "no_time", "no_author",          "no_links"};
    for (const Finding& finding : checkHealth(*data.dataset, data.splitHints.copyGroups))
        health[names[static_cast<int>(finding.kind)]] = static_cast<qint64>(finding.rows.size());
    QJsonArray notes;
    std::ranges::transform(shown(data.dataset->report.notes), std::back_inserter(notes), text);
    json["format"] = plan.format ? text(plan.format->name) : QJsonValue();
    json["columns"] = columns;
    json["health"] = health;
    json["notes"] = notes;
}

void printImport(const ImportPlan& plan, const PreparedData& data) {
    TextRows rows{{}};
    if (plan.format)
        rows.push_back({Text::tr("Format"), plan.format->title});
    for (const RoleInfo& info : allRoles()) {
        Cells names;
        for (const PlannedColumn& column : plan.columns)
            if (column.role == info.role)
                names.push_back(column.name);
        if (!names.empty())
            rows.push_back({info.title, join(names, ", ")});
    }
    rows.emplace_back();
    for (const Finding& finding : checkHealth(*data.dataset, data.splitHints.copyGroups))
        if (!finding.rows.empty())
            rows.push_back({finding.title, formatted("{}: {}", finding.rows.size(), finding.advice)});
    printTable(rows);
}

void print(const PreparedData& data, const std::vector<MetaPath>& candidates, bool areListed) {
    const Schema& schema = data.schema;
    const Labels& labels = data.dataset->labels;
    const ImportReport& report = data.dataset->report;
    printLine(Text::tr("{0}: {1} rows read, {2} imported, {3} skipped")
                  .with(data.dataset->name, report.read(), report.imported, report.skipped.size()));

    TextRows rows{{}, {Text::tr("Node type"), Text::tr("Nodes"), Text::tr("Features")}};
    for (const NodeType& type : schema.types)
        rows.push_back({type.letter + ' ' + type.name, std::to_string(type.count),
                        type.featureWidth > 0 ? std::to_string(type.featureWidth) : Text::tr("learnt")});
    rows.insert(rows.end(), {{}, {Text::tr("Relation"), Text::tr("Links")}});
    for (const Relation& relation : schema.relations)
        rows.push_back({formatted("{}→{} {}", schema.types[relation.source].letter,
                                  schema.types[relation.target].letter, relation.name),
                        std::to_string(relation.links)});
    rows.insert(rows.end(), {{}, {Text::tr("Class"), Text::tr("Rows")}});
    const std::vector<int> sizes = labels.classSizes();
    for (size_t label = 0; label < sizes.size(); ++label)
        rows.push_back({labels.classes[label], std::to_string(sizes[label])});
    if (const int64_t unlabelled = std::ssize(labels.ofNode) - labels.labelledCount(); unlabelled > 0)
        rows.push_back({Text::tr("(no label)"), std::to_string(unlabelled)});
    rows.emplace_back();
    printTable(rows);
    printLine((areListed ? Text::tr("Candidate paths: {0}, of up to {1} hops")
                         : Text::tr("Paths that a search starts from: {0}, of up to {1} hops"))
                  .with(candidates.size(), candidates.back().size()));
}

void inspect(const Arguments& arguments, Console& console) {
    const RunSettings settings = arguments.settingsForAllRows();
    ImportPlan plan;
    const PreparedPointer data = outlineOf(openInput(arguments, console, &plan), settings.graph, console.job());
    const Schema ofRun = schemaOfRun(*data, settings);
    const std::vector<MetaPath> candidates = candidatePaths(ofRun, settings);
    console.clearStatus();
    if (arguments.wantsJson()) {
        QJsonObject json = toJson(*data, ofRun, candidates);
        addImport(plan, *data, json);
        printJson(json);
    } else {
        print(*data, candidates, areCandidatesListed(ofRun, settings));
        printImport(plan, *data);
    }
}

} // namespace

Command inspectCommand() {
    return {"inspect", Text::tr("Show the rows, schema and classes of a file."), inputOptions(), inspect};
}

} // namespace mps
