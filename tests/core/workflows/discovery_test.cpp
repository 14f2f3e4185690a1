#include "core/base/text.h"
#include "core/data/appending.h"
#include "core/discovery/neighbours.h"
#include "core/workflows/discovery/event_cards.h"
#include "core/workflows/discovery/stored_discoveries.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"
#include "tests/support/trained.h"

#include <set>

using namespace mps;

namespace {

constexpr int postsEach = 80;
constexpr double hour = 3600;

/// Each event has thirty words of its own, and all share twenty more.
std::vector<Message> planted(const std::vector<int>& events, uint64_t seed) {
    Random random(seed);
    std::vector<Message> messages;
    for (const int event : events) {
        for (int post = 0; post < postsEach; ++post) {
            Message& message = messages.emplace_back(formatted("m{}-{}", seed, messages.size()),
                                                     1.9e9 + hour * (6 * event + 10 * random.uniform()),
                                                     formatted("writer{}", random.below(200)));
            for (int word = 0; word < 9; ++word)
                message.text += word % 3 == 0 ? formatted("any{} ", random.below(20))
                                              : formatted("e{}w{} ", event, random.below(30));
        }
    }
    return messages;
}

DatasetPointer unlabelled(const std::vector<Message>& messages) {
    return std::make_shared<const Dataset>("planted", Messages(messages), nullptr,
                                           Labels{{}, std::vector<ClassSet>(messages.size())});
}

Discovery found(const std::vector<Message>& messages) {
    return discover(unlabelled(messages), {}, defaultDetail, {});
}

/// Of the planted event at this place in the file.
std::set<int> eventsOfBlock(const EventSet& set, int64_t block) {
    return {set.eventOf.begin() + block * postsEach, set.eventOf.begin() + (block + 1) * postsEach};
}

void checkRecovered(const EventSet& set, int blocks) {
    std::set<int> all;
    for (int block = 0; block < blocks; ++block) {
        QCOMPARE(eventsOfBlock(set, block).size(), 1U);
        all.merge(eventsOfBlock(set, block));
    }
    QVERIFY(std::ssize(all) == blocks && !all.contains(noise));
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neighboursAreExactWhereTheWindowCoversAll() {
        Random random(3);
        SparseMatrix rows = randomSparse(60, 25, 0.3, random).cwiseAbs();
        makeRowsUnitLength(rows);
        DenseMatrix cosines = rows * rows.transpose();
        cosines.diagonal().setZero();
        const SparseMatrix nearest = nearestNeighbours(rows, {1, 30, [](int, int) { return 1.0F; }}, {});
        for (int row = 0; row < 60; ++row)
            CHECK_NEAR(nearest.row(row).sum(), cosines.row(row).maxCoeff(), 1e-5);
    }

    void plantedEventsAreFoundWithOrWithoutTimesAndAuthors() {
        std::vector<Message> messages = planted({0, 1, 2, 3, 4}, 1);
        const Discovery discovery = found(messages);
        checkRecovered(discovery.set, 5);
        QCOMPARE(found(messages).set, discovery.set);
        QVERIFY(discovery.set.events[discovery.set.eventOf.back()].name.starts_with("E4w"));
        QCOMPARE_GT(atDetail(discovery, 1, {}).events.size(), 5U);
        std::vector<EventCard> cards = cardsOf(discovery.set, *discovery.space, {});
        for (const CardOrder order : {CardOrder::Recency, CardOrder::Growth}) {
            sortCards(cards, order);
            QCOMPARE(cards.front().event, discovery.set.eventOf.back());
        }
        for (Message& message : messages)
            message = {.id = message.id, .text = message.text};
        checkRecovered(found(messages).set, 5);
    }

    void straysAndFloodsAreNoise() {
        std::vector<Message> messages = planted({0, 1, 2}, 1);
        const size_t first = messages.size();
        for (int copy = 0; copy < 500; ++copy)
            messages.push_back({formatted("rt{}", copy), 1.9e9 + hour * copy, formatted("fan{}", copy),
                                "RT @star: buy my new album today"});
        for (int copy = 0; copy < 200; ++copy)
            messages.push_back({formatted("bot{}", copy), 1.9e9 + copy, "",
                                formatted("{} win a free phone by clicking this link", 1000 + copy)});
        for (const char* text : {"lunch was lovely", "my cat sleeps", "", "🙂"})
            messages.push_back({formatted("x{}", messages.size()), 1.9e9, "", text});
        const EventSet set = found(messages).set;
        checkRecovered(set, 3);
        QCOMPARE(std::ranges::count(set.eventOf, noise), static_cast<int64_t>(messages.size() - first));
        QCOMPARE(found({{"1", {}, "", "alone"}}).set.eventOf, std::vector{noise});
    }

    void editsSurviveTheSlider() {
        Discovery discovery = found(planted({0, 1, 2, 3}, 1));
        EventSet& set = discovery.set;
        const EventSet original = set;
        set.rename(set.eventOf[postsEach], "Both");
        const int merged = set.merge({set.eventOf[0], set.eventOf[postsEach]});
        QCOMPARE(set.events[merged].name, "Both");
        set.move({3 * postsEach}, noise);
        CHECK_CONTAINS(errorOf([&] { set.rename(set.eventOf.back(), "both"); }), "Another event");
        set = atDetail(discovery, 1, {});
        QCOMPARE(std::ranges::count(set.eventOf, merged), 2 * postsEach);
        QCOMPARE(set.eventOf[3UL * postsEach], noise);
        set = withEventSplit(discovery, merged, {});
        checkRecovered(set, 2);

        set = original;
        set.eventOf[7] = set.eventOf.back();
        const Doubt doubt = doubts(set, discovery.space->graph, 5).at(0);
        QVERIFY(doubt.messages == std::vector{7} && doubt.rival == set.eventOf[0]);
        set.move({7}, set.eventOf[7]);
        for (const Doubt& other : doubts(set, discovery.space->graph, 1000))
            QVERIFY(other.messages != doubt.messages);
    }

    void theNextFileJoinsKnownEventsOrStartsNewOnes() {
        const Lab lab;
        Discovery first = found(planted({0, 1, 2}, 1));
        first.set.setVerdict({0, 1, 2}, Verdict::Accepted);
        first.set.rename(0, "<b>@writer7 says");
        first = storeDiscovery(lab.workspace, first, {});
        const RunRecord run = lab.train(withAcceptedLabels(first), quickSettings(Preset::Recommended));
        QVERIFY(run.summary.hasDiscoveredLabels && run.summary.data.dataset == first.summary.data.dataset);

        std::vector<Message> next = planted({2, 5}, 2);
        next.push_back(first.space->messages()[5]);
        const Appended more = append(first, *unlabelled(next), {});
        QCOMPARE((std::vector{more.repeated, more.joined, more.inNewEvents, more.unplaced}),
                 (std::vector{1, postsEach, postsEach, 0}));
        const EventSet& set = more.discovery.set;
        QCOMPARE(eventsOfBlock(set, 3), eventsOfBlock(first.set, 2));
        QCOMPARE(set.events.at(set.eventOf.back()).verdict, Verdict::Candidate);
        const Discovery second = storeDiscovery(lab.workspace, more.discovery, {});
        QCOMPARE(storedDiscovery(lab.workspace, second.summary.id, {}).set, set);
        QCOMPARE(lab.model()->data()->dataset->size(), 3U * postsEach);
        CHECK_CONTAINS(errorOf([&] { append(second, *unlabelled(next), {}); }), "already");

        saveEdits(lab.workspace, first);
        CHECK_CONTAINS(errorOf([&] { saveEdits(lab.workspace, first); }), "Another window");
        for (const char* name : {"run.html", "events.html"}) {
            const QString path = lab.scratch.path(name);
            QVERIFY(metapath({*name == 'r' ? "export" : "events", "1", "--out", path, "--workspace", lab.workspace})
                        .status == 0);
            const QByteArray report = contentOf(path);
            QVERIFY(report.contains("Discovered events") && report.contains("&lt;b&gt;@user") &&
                    !report.contains("writer7"));
            QCOMPARE(report.contains("Agreement with the predicted labels"), *name == 'r');
        }
    }

    void onlyTrueIdsSayThatAMessageIsThereAlready() {
        const auto appended = [](const QByteArray& first, const QByteArray& second) {
            QStringList rows;
            for (const Message& message :
                 rowsIn(withMessagesAppended(imported({{"a.csv", first}}), imported({{"b.csv", second}})).messages))
                rows << QString::fromStdString(message.id + ' ' + message.text);
            return rows.join(u',');
        };
        QCOMPARE(appended("text\none\ntwo\n", "text\ntwo\nthree\n"), "1 one,2 two,3 three");
        QCOMPARE(appended("text\none\ntwo\n", "id,text\n7,three\n9,one\n"), "1 one,2 two,7 three");
        QCOMPARE(appended("id,text\n1,one\n2,two\n", "id,text\n1,other\n2,two\n3,two\n"), "1 one,2 two,1 other,3 two");
        QCOMPARE(appended("id,date,text\n1,2030-01-01 08:15,one\n", "id,date,text\n1,2030-01-01 08:15,one edited\n"),
                 "1 one");
        QCOMPARE(appended("id,date,text\n1,2030-01-01,one\n", "id,date,text\n1,2030-01-01,other\n"), "1 one,1 other");
    }

    void theTypicalMessageHasManyOfItsEventsWords() {
        std::vector<Message> messages = planted({0, 1, 2}, 1);
        messages[3].text = "e0w1";
        for (int word = 0; word < 20; ++word) {
            messages[5].text += formatted("any{} ", word);
            messages[7].text += formatted("e0w{} ", word);
        }
        const Discovery discovery = found(messages);
        const std::vector<EventCard> cards = cardsOf(discovery.set, *discovery.space, {});
        QCOMPARE(std::ranges::find(cards, discovery.set.eventOf[0], &EventCard::event)->messages.front(), 7);
    }

    void aLoneEventHasANameAndATypicalMessage() {
        std::vector<Message> messages = planted({0}, 1);
        for (Message& message : messages)
            message.text += "zorbia ";
        for (int word = 0; word < 30; ++word)
            messages[7].text += formatted("e0w{} ", word);
        const Discovery discovery = found(messages);
        const std::vector<EventCard> cards = cardsOf(discovery.set, *discovery.space, {});
        CHECK_CONTAINS(QString::fromStdString(discovery.set.events.at(0).name), "Zorbia");
        QCOMPARE(cards.front().messages.front(), 7);
    }

    void partsOfANameLeaveInNoEventName() {
        const Lab lab;
        std::vector<Message> messages = planted({0, 20, 40}, 1);
        for (int row = 0; row < postsEach; ++row)
            messages[row].text += "says Joana de Quintela";
        messages.back().user = "Joana de Quintela";
        Discovery discovery = found(messages);
        checkRecovered(discovery.set, 3);
        CHECK_CONTAINS(QString::fromStdString(discovery.set.events[discovery.set.eventOf[0]].name).toLower(),
                       "quintela");
        discovery.set.setVerdict({0, 1, 2}, Verdict::Accepted);
        lab.train(withAcceptedLabels(storeDiscovery(lab.workspace, discovery, {})), quickSettings(Preset::Recommended));
        for (const auto& [command, name] :
             {std::pair{"events", "events.html"}, {"export", "run.html"}, {"export", "run.mpsrun"}}) {
            QCOMPARE(metapath({command, "1", "--out", lab.scratch.path(name), "--workspace", lab.workspace}).status, 0);
            QVERIFY2(!contentOf(lab.scratch.path(name)).toLower().contains("quintela"), name);
        }
    }

    void aRefusedCommandEditsNothing() {
        const Lab lab;
        const Discovery before = storeDiscovery(lab.workspace, found(planted({0, 1, 2}, 1)), {});
        for (const QStringList& fault : {QStringList{"--sort", "bad"}, {"--out", "x.txt"}, {"--rename", "all=x"}})
            QCOMPARE(metapath(QStringList{"events", "1", "--accept", "1", "--workspace", lab.workspace} + fault).status,
                     2);
        QCOMPARE(storedDiscovery(lab.workspace, 1, {}).set, before.set);
    }
};

MPS_TEST_MAIN(DiscoveryTest)
#include "discovery_test.moc"
