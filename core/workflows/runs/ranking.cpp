#include "core/workflows/runs/ranking.h"

#include "core/reports/measures.h"
#include "core/reports/numbers.h"

#include <QRegularExpression>

namespace mps {
namespace {

template <typename Part>
Part& made(std::optional<Part>& part) {
    return part ? *part : part.emplace();
}

} // namespace

std::vector<RankingColumn> rankingColumns() {
    using Path = RankedPath;
    using Value = QJsonValue;
    return {{"importance", Wording::tr("Importance"), [](const Path& path) { return Value(path.importance); },
             [](Path& path, double value) { path.importance = value; }},
            {"selected", Wording::tr("In model"), [](const Path& path) { return Value(path.selected); },
             [](Path& path, double value) { path.selected = value != 0; }},
            {"tied_rank", Wording::tr("Rank"), [](const Path& path) { return Value(path.tiedRank); },
             [](Path& path, double value) { path.tiedRank = static_cast<int>(value); }},
            {"accuracy_alone", Wording::tr("F1 alone"),
             [](const Path& path) { return path.alone ? path.alone->value : Value(); },
             [](Path& path, double value) { made(path.alone).value = value; }},
            {"accuracy_low", Wording::tr("Low"),
             [](const Path& path) { return path.alone ? path.alone->interval.low : Value(); },
             [](Path& path, double value) { made(path.alone).interval.low = value; }},
            {"accuracy_high", Wording::tr("High"),
             [](const Path& path) { return path.alone ? path.alone->interval.high : Value(); },
             [](Path& path, double value) { made(path.alone).interval.high = value; }},
            {"f1_lost_without", Wording::tr("F1 drop"),
             [](const Path& path) { return path.removal ? path.removal->score : Value(); },
             [](Path& path, double value) { made(path.removal).score = value; }},
            {"loss_added_without", Wording::tr("Loss rise"),
             [](const Path& path) { return path.removal ? path.removal->logLoss : Value(); },
             [](Path& path, double value) { made(path.removal).logLoss = value; }},
            {"loss_removed", Wording::tr("Loss removed"),
             [](const Path& path) { return path.lossRemoved ? path.lossRemoved->besideChosen : Value(); },
             [](Path& path, double value) { made(path.lossRemoved).besideChosen = value; }},
            {"loss_removed_alone", Wording::tr("Loss removed alone"),
             [](const Path& path) { return path.lossRemoved ? path.lossRemoved->alone : Value(); },
             [](Path& path, double value) { made(path.lossRemoved).alone = value; }}};
}

QString rankingTitle(const QString& column, Task task) {
    if (task != Task::Classification && (column == u"accuracy_alone" || column == u"f1_lost_without"))
        return (column == u"accuracy_alone" ? Wording::tr("%1 alone") : Wording::tr("%1 lost")).arg(primaryTitle(task));
    for (const RankingColumn& own : rankingColumns())
        if (column == own.name)
            return own.title;
    return column == u"path" ? Wording::tr("Path") : Wording::tr("Meaning");
}

Archive toArchive(const std::vector<RankedPath>& ranking) {
    Archive archive;
    std::vector<double> values(ranking.size());
    std::ranges::transform(ranking, values.begin(), &RankedPath::candidate);
    archive.put("candidate", values);
    for (const RankingColumn& column : rankingColumns()) {
        std::ranges::transform(ranking, values.begin(), [&](const RankedPath& path) {
            return column.get(path).isNull() ? NAN : column.get(path).toVariant().toDouble();
        });
        archive.put(column.name, values);
    }
    return archive;
}

std::vector<RankedPath> rankingFromArchive(const Archive& archive) {
    std::vector<RankedPath> ranking;
    if (archive.arrays.empty())
        return ranking;
    for (const double candidate : archive.get<double>("candidate"))
        ranking.push_back({static_cast<int>(candidate)});
    for (const RankingColumn& column : rankingColumns()) {
        // Runs of earlier versions have no loss removed.
        if (std::string_view(column.name).starts_with("loss_removed") && !archive.contains(column.name))
            continue;
        const auto values = archive.get<double>(column.name);
        Archive::require(values.size() == ranking.size(), column.name);
        for (size_t place = 0; place < values.size(); ++place)
            if (!std::isnan(values[place]))
                column.set(ranking[place], values[place]);
    }
    return ranking;
}

TextTable rankingTable(const RunRecord& run) {
    const auto paths = std::ranges::find(run.references, Reference::PathsAlone, &ReferenceScores::model);
    const std::vector<RankingColumn> columns = rankingColumns();
    TextTable table{{"rank", "path"}};
    const auto nameOf = [&](const RankingColumn& column) {
        static const QRegularExpression ofClasses(QStringLiteral("^(accuracy|f1)"));
        return run.summary.task == Task::Classification
                   ? column.name
                   : QString(column.name).replace(ofClasses, measuresOf(run.summary.task)[0].name);
    };
    std::ranges::transform(columns, std::back_inserter(table.columns), nameOf);
    table.columns << "share_of_all_paths" << "description";
    if (run.hasGuesses())
        table.columns << "measured_against";
    for (const RankedPath& ranked : run.ranking) {
        const PathDescription path = describePath(run.schema, run.candidates[ranked.candidate]);
        QJsonObject row{{"rank", table.rows.size() + 1},
                        {"path", toQt(path.name)},
                        {"share_of_all_paths", paths == run.references.end() ? 1 : paths->share},
                        {"description", toQt(path.sentence).replace(u'“', u'"').replace(u'”', u'"')}};
        for (const RankingColumn& column : columns)
            row[nameOf(column)] = column.get(ranked);
        if (run.hasGuesses())
            row["measured_against"] = "guessed labels";
        table.rows.append(row);
    }
    return table;
}

TextTable rankingTableForReaders(const RunRecord& run) {
    TextTable table = rankingTable(run);
    for (qsizetype place = 0; place < table.rows.size(); ++place) {
        QJsonObject row = table.rows[place].toObject();
        row["tied_rank"] = toQt(rankLabel(run.ranking, place));
        table.rows[place] = row;
    }
    return table;
}

} // namespace mps
