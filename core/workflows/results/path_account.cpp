#include "core/workflows/results/path_account.h"

#include "core/lts/search/probe.h"
#include "core/spectral/strongest_links.h"
#include "core/workflows/runs/run_task.h"
#include "core/workflows/runs/scalar_runs.h"

#include <QJsonArray>

#include <ranges>

namespace mps {
namespace {

constexpr int instancesListed = 8;
constexpr qsizetype lettersOfNode = 110;
/// The F1 at which a class counts as told from the others.
constexpr double clearF1 = 0.8;
/// Of a class's rows, so many must get another class for the two to be one group.
constexpr double shareOfConfusion = 0.1;

std::string shortNameOf(const PreparedData& data, Node node) {
    const QString name = toQt(data.nodeName(node.type, node.number)).simplified();
    if (name.isEmpty())
        return formatted("#{}", node.number + 1);
    return (name.size() > lettersOfNode ? name.left(lettersOfNode) + u'…' : name).toStdString();
}

std::string classesOfNode(const PreparedData& data, Node node) {
    std::vector<std::string> names;
    for (const int label : node.type == data.schema.target ? data.dataset->labels.ofNode[node.number] : ClassSet())
        names.push_back(data.dataset->labels.classes[label]);
    return names.empty() ? "" : " [" + join(names, ", ") + ']';
}

/// What a hop from a message or a user says of it.
std::string clauseOf(const PreparedData& data, const std::string& subject, Node from, Node to) {
    const std::map<std::string, Text> clauses{
        {"U", from.type == to.type ? Text::tr("{0} talks with {1}") : Text::tr("{0} is by or names {1}")},
        {"E", Text::tr("{0} names “{1}”")},
        {"W", Text::tr("{0} has the word “{1}”")},
        {"D", Text::tr("{0} was posted in the period {1}")},
        {"P", Text::tr("{0} is about the place {1}")},
        {"M", Text::tr("{0} is in group {1} of messages that read alike")}};
    return clauses.at(data.schema.types[to.type].letter).with(subject, shortNameOf(data, to));
}

std::string sentenceOfWalk(const PreparedData& data, const std::vector<Node>& walk) {
    const auto quoted = [&](Node node) {
        return Text::tr("“{0}”").with(shortNameOf(data, node)) + classesOfNode(data, node);
    };
    std::string sentence = walk.size() == 1 ? quoted(walk[0]) : "";
    for (size_t step = 1; step < walk.size(); ++step) {
        const bool isFromMessage = walk[step - 1].type == data.schema.target;
        if (walk[step].type != data.schema.target) {
            const std::string subject = step == 1       ? quoted(walk[0])
                                        : isFromMessage ? std::string(Text::tr("That message"))
                                                        : std::string(Text::tr("That user"));
            sentence += (step == 1 ? "" : ". ") + clauseOf(data, subject, walk[step - 1], walk[step]);
        } else if (step > 1 && walk[step - 2].type != data.schema.target) {
            sentence = Text::tr("{0}, who wrote or is named in {1}").with(sentence, quoted(walk[step]));
        } else {
            sentence = Text::tr("{0}, like {1}").with(isFromMessage ? quoted(walk[0]) : sentence, quoted(walk[step]));
        }
    }
    return sentence + '.';
}

std::string toldWalk(const PreparedData& data, const std::vector<Node>& walk) {
    if (data.pipeline)
        return sentenceOfWalk(data, walk);
    std::vector<std::string> names;
    names.reserve(walk.size());
    for (const Node node : walk)
        names.push_back(data.schema.types[node.type].shownNoun() + ' ' + shortNameOf(data, node) +
                        classesOfNode(data, node));
    return join(names, " → ");
}

/// Extends a walk along the rest of a branch until it ends at `end`, by no middle node that `taken` has.
bool leadsTo(const Graph& graph, std::span<const int> hops, Node end, const std::set<Node>& taken,
             std::vector<Node>& walk) {
    if (hops.empty())
        return walk.back() == end;
    for (SparseMatrix::InnerIterator link(graph.adjacency(hops.front()), walk.back().number); link; ++link) {
        walk.push_back({graph.schema().relations[hops.front()].target, link.index()});
        if (!taken.contains(walk.back()) && leadsTo(graph, hops.subspan(1), end, taken, walk))
            return true;
        walk.pop_back();
    }
    return false;
}

std::string toldFork(const PreparedData& data, const Stage& branches, const std::vector<Node>& ends) {
    std::vector<std::string> walks;
    std::set<Node> taken;
    for (const MetaPath& branch : branches) {
        std::vector<Node> walk{ends.front()};
        leadsTo(*data.graph, branch, ends.back(), branches[0] == branches[1] ? taken : std::set<Node>(), walk);
        taken.insert(walk.begin() + 1, std::max(walk.begin() + 1, walk.end() - 1));
        walks.push_back(toldWalk(data, walk));
    }
    return Text::tr("{0}; and {1}").with(walks[0], walks[1]);
}

std::vector<PathAccount::OfClass> classesToldBy(const TrainingTask& task, const MetaPath& path, const Job& job) {
    Probe probe(task, job.stop);
    const std::vector<ClassSet> predicted = probe.classesOf(probe.read(path).predictions);
    const Labels& labels = task.labels;
    std::vector<std::map<int, int>> errors(labels.classes.size());
    for (size_t place = 0; place < predicted.size(); ++place)
        for (const ClassSet& truth = labels.ofNode[probe.rows()[place]]; const int label : truth)
            if (std::ranges::count(predicted[place], label) == 0 && std::ranges::count(truth, predicted[place][0]) == 0)
                ++errors[label][predicted[place][0]];
    const std::vector<ClassScores> all = scoreClasses(labels, probe.rows(), predicted);
    std::vector<int> groups = rowRange(0, all.size());
    for (size_t label = 0; label < all.size(); ++label)
        for (const auto& [other, count] : errors[label])
            if (count > shareOfConfusion * all[label].truth)
                std::ranges::replace(groups, int{groups[other]}, int{groups[label]});
    std::vector<PathAccount::OfClass> classes;
    for (size_t label = 0; const ClassScores& scores : all) {
        const auto most = std::ranges::max_element(errors[label], {}, [](const auto& entry) { return entry.second; });
        if (scores.truth > 0)
            classes.push_back({labels.classes[label], scores.truth, scores.f1().value_or(0), groups[label],
                               most == errors[label].end() ? "" : labels.classes[most->first]});
        ++label;
    }
    std::ranges::stable_sort(classes, std::greater<>(), [](const auto& own) { return std::pair(own.f1, own.rows); });
    return classes;
}

} // namespace

PathAccount::PathAccount(const LoadedRun& run, const Stage& branches, const Job& job) {
    const PreparedData& data = *run.withoutForks;
    RunSettings settings = settingsFromJson(run.record.summary.settings);
    settings.lts.device = "cpu";
    const bool classifies = run.record.summary.task == Task::Classification;
    TrainingTask task = classifies ? taskFor(*run.data, settings, run.record) : TrainingTask();
    task.graph = settings.task == Task::LinkPrediction ? linkGraphOf(data, settings)->whole() : *data.graph;
    const MetaPath hops =
        branches.size() == 1 ? branches.front()
                             : MetaPath{addFork(task.graph, branches, strongestLinks(task.graph, {branches}, {}, job))};
    path = describePath(task.graph.schema(), hops);
    const PathProfile profile = profilePath(task.graph, hops, instancesListed, job);
    reach = profile.reach;
    countsGuesses = run.record.hasGuesses();
    for (const std::vector<Node>& walk : profile.examples)
        instances.push_back(branches.size() == 1 ? toldWalk(data, walk) : toldFork(data, branches, walk));
    if (classifies)
        classes = classesToldBy(task, hops, job);
}

std::string PathAccount::verdict() const {
    if (classes.empty())
        return Text::tr("It leads to another node from {0} of its starting nodes.")
            .with(formatShare(reach).toStdString());
    return countsGuesses
               ? groupsTold() + ' ' + std::string(Text::tr("Most of the rows that this rests on have guessed labels."))
               : groupsTold();
}

std::string PathAccount::groupsTold() const {
    constexpr size_t named = 5;
    const auto clear =
        static_cast<size_t>(std::ranges::count_if(classes, [](const OfClass& own) { return own.f1 >= clearF1; }));
    if (clear == classes.size())
        return Text::tr("Alone, it tells every class from the others.");
    std::map<int, std::set<std::string>> groups;
    for (const OfClass& own : classes)
        groups[own.group].insert(own.name);
    std::vector<std::string> names;
    if (groups.size() > 1 && groups.size() < classes.size() && classes.size() <= 2 * named) {
        for (const std::set<std::string>& group : groups | std::views::values)
            names.push_back('(' + join({group.begin(), group.end()}, ", ") + ')');
        std::ranges::sort(names);
        return Text::tr("Alone, it tells these groups apart, but mixes up the classes within each: {0}.")
            .with(join(names, " "));
    }
    for (const OfClass& own : classes | std::views::take(std::min(clear, named)))
        names.push_back(own.name);
    const std::string told = clear == 0
                                 ? std::string(Text::tr("Alone, it tells no class clearly from all the others."))
                                 : Text::tr("Alone, it tells {0} of the {1} classes from the others: {2}.")
                                       .with(clear, classes.size(), join(names, ", ") + (clear > named ? ", …" : ""));
    const OfClass& worst =
        *std::ranges::max_element(classes, {}, [](const OfClass& own) { return own.rows * (1 - own.f1); });
    return worst.takenFor.empty()
               ? told
               : told + ' ' + Text::tr("It often takes {0} for {1}.").with(worst.name, worst.takenFor);
}

QJsonObject PathAccount::toJson() const {
    QJsonArray ofClasses;
    for (const OfClass& own : classes)
        ofClasses.append(QJsonObject{
            {"class", toQt(own.name)}, {"rows", own.rows}, {"f1", own.f1}, {"taken_for", toQt(own.takenFor)}});
    QJsonArray examples;
    std::ranges::transform(instances, std::back_inserter(examples), toQt);
    return {{"path", toQt(path.name)},
            {"description", toQt(path.sentence)},
            {"reach", reach},
            {"instances", examples},
            {"classes", ofClasses}};
}

} // namespace mps
