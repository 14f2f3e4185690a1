#include "app/cli/link_output.h"

#include "core/reports/numbers.h"
#include "core/workflows/links/missing_links.h"

namespace mps {
namespace {

void printChecks(const ScoredPairs& scored) {
    TextRows rows{{},
                  {Text::tr("ROC AUC on the given pairs"), Text::tr("Pairs"), Text::tr("This run"),
                   Text::tr("Common neighbours"), Text::tr("Summed walks"), Text::tr("Pairs that the graph lacks"),
                   Text::tr("This run on those")}};
    const auto text = [](double score) { return std::isnan(score) ? "" : formatted("{:.4f}", score); };
    for (const ScoredPairs::Check& own : scored.checks())
        rows.push_back({own.relation, std::to_string(own.pairs), text(own.ofAll), text(own.commonNeighbours),
                        text(own.summedWalks), std::to_string(own.newPairs), text(own.ofNew)});
    if (!scored.checks().empty())
        printTable(rows);
}

} // namespace

std::optional<GivenPairs> pairsIn(const QStringList& paths, const Job& job) {
    return paths.isEmpty() ? std::nullopt : std::optional(GivenPairs::read(readInput(paths, job), job));
}

void writeLinks(const std::vector<LinkModelPointer>& models, std::optional<GivenPairs> pairs, QJsonObject json,
                const Arguments& arguments, Console& console) {
    constexpr qsizetype linksShown = 10;
    const Job& job = console.job();
    std::vector<std::string> notes;
    if (pairs) {
        ScoredPairs scored(*std::move(pairs));
        for (const LinkModelPointer& model : models)
            scored.add(*model, job);
        scored.table().save(arguments.text("out"), job);
        notes = scored.notes();
        json["rows"] = static_cast<qint64>(scored.table().rowCount);
        if (!scored.checks().empty())
            json["against_pairs"] = scored.toJson();
        console.clearStatus();
        if (!arguments.wantsJson())
            printChecks(scored);
    } else {
        TextTable all;
        for (const LinkModelPointer& model : models) {
            const MissingLinks missing(model, arguments.has("top") ? arguments.number("top") : usualMissingLinks, job);
            const TextTable own = missing.table();
            all.columns = own.columns;
            for (const auto& row : own.rows)
                all.rows.append(row);
            notes.insert(notes.end(), missing.notes.begin(), missing.notes.end());
            TextTable shown = missing.table(MissingLinks::Naming::Names);
            while (shown.rows.size() > linksShown)
                shown.rows.removeLast();
            console.clearStatus();
            if (!arguments.wantsJson()) {
                printLine({});
                printTable(shown);
            }
        }
        all.save(arguments.text("out"));
        json["rows"] = all.rows.size();
    }
    QJsonArray sentences = json["notes"].toArray();
    for (const std::string& note : notes) {
        console.remark(note);
        sentences.append(toQt(note));
    }
    console.remark(
        Text::tr("Wrote {0} pairs to {1}.").with(json["rows"].toInteger(), arguments.text("out").toStdString()));
    json["notes"] = sentences;
    json["out"] = arguments.text("out");
    if (arguments.wantsJson())
        printJson(json);
}

} // namespace mps
