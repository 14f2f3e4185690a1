#include "core/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/unpacked.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace mps;

namespace {

const QStringList brief{"--epochs", "3", "--hops", "2", "--hidden", "32", "--embedding-width", "16"};

/// Made-up people and their details, which a seed puts into every field of a file.
struct Planted {
    explicit Planted(uint64_t seed) : random(seed) {
        for (int person = 0; person < 6; ++person) {
            handles << word() + (person % 2 == 0 ? "_" : "") + word();
            names << word().replace(0, 1, "Q") + ' ' + word().replace(0, 1, "X");
        }
        phone = QStringLiteral("+44 7700 9%1").arg(10'000 + random.below(80'000));
        mail = word() + "@mail.example";
        latitude = QStringLiteral("53.8%1").arg(11'111 + random.below(30'000));
        secrets = handles + names.join(u' ').split(u' ');
        secrets << phone.right(6) << mail.section(u'@', 0, 0) << latitude << "王小明" << "1700000000000000";
    }

    QString word() {
        QString letters = "zq";
        while (letters.size() < 7)
            letters += QChar('a' + random.below(26));
        return letters;
    }

    QString anyDetail() {
        const QString handle = handles[random.below(6)];
        const QString name = names[random.below(6)];
        const QStringList forms{"@" + handle,
                                handle.toUpper(),
                                "请联系" + handle + "帮忙",
                                "#thanks" + handle,
                                name,
                                name.section(u' ', 1),
                                "请找王小明",
                                "call " + phone,
                                mail,
                                "https://t.example/" + handle,
                                latitude + " -1.54321"};
        return forms[random.below(static_cast<int>(forms.size()))];
    }

    QByteArray posts() {
        QString csv = "id,created_at,user,display_name,text,mentions,hashtags,place,latitude,longitude,event\n";
        for (int row = 0; row < 240; ++row) {
            const bool isFlood = row % 2 == 0;
            QString text = "first time in years";
            for (int count = 0; count < 6; ++count)
                text += QStringLiteral(" %1%2").arg(isFlood ? "water" : "smoke", QChar('a' + random.below(12)));
            const int author = random.below(7);
            const QString user = author < 6 ? handles[author] : "time";
            csv += QStringList{row % 3 == 0 ? QString::number(1'700'000'000'000'000'001 + row)
                                            : QStringLiteral("https://social.example/@%1/%2").arg(user).arg(row),
                               QStringLiteral("2030-03-1%1 %2:15").arg(isFlood ? 4 : 8).arg(10 + row % 12),
                               user,
                               author < 6 ? names[author] : "王小明",
                               text + ' ' + anyDetail(),
                               handles[random.below(6)],
                               "for" + handles[random.below(6)],
                               row % 4 == 0 ? anyDetail() : "",
                               latitude,
                               "-1.54321",
                               isFlood ? "flood at " + names[0] : "fire " + phone}
                       .join(u',') +
                   u'\n';
        }
        return csv.toUtf8();
    }

    Random random;
    QStringList handles, names, secrets;
    QString phone, mail, latitude;
};

QStringList foundIn(const QString& path, const QStringList& secrets) {
    const QByteArray content = unpackedContentOf(path);
    QStringList found = secrets;
    found.removeIf([&](const QString& secret) { return !content.contains(secret.toLower().toUtf8()); });
    return found;
}

struct Desk {
    Scratch scratch;

    void run(const QStringList& arguments) const {
        const ProgramResult result = metapath(arguments + QStringList{"--workspace", scratch.path("workspace")});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
    }

    /// The search is shown to work by the same export with real names.
    void checkExport(const QStringList& command, const QString& file, const QStringList& secrets) const {
        run(command + QStringList{"--out", scratch.path(file)});
        const QStringList leaked = foundIn(scratch.path(file), secrets);
        QVERIFY2(leaked.isEmpty(), qPrintable(file + ": " + leaked.join(", ")));
        run(command + QStringList{"--out", scratch.path("real-" + file), "--real-names"});
        QVERIFY2(!foundIn(scratch.path("real-" + file), secrets).isEmpty(), qPrintable(file));
    }
};

} // namespace

class PrivacyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingPlantedInMessagesLeaves() {
        for (const uint64_t seed : {1, 2}) {
            Planted planted(seed);
            const Desk desk;
            const QString posts = desk.scratch.write(planted.handles[1] + ".csv", planted.posts());
            desk.run(QStringList{"train", posts} + brief);
            desk.run(
                {"annotate", "1", "--name", "for " + planted.names[2], "--note", planted.mail + ' ' + planted.phone});
            desk.run({"discover", posts});
            desk.run({"events", "1", "--rename", "1=near " + planted.names[3]});
            for (const QString type : {"json", "html", "pdf", "gexf", "graphml", "mpsrun"})
                desk.checkExport({"export", "1"}, "run." + type, planted.secrets);
            for (const QString chart : {"confusion.svg", "map.svg", "path-help.pdf"})
                desk.checkExport({"export", "1", "--chart", chart.section(u'.', 0, 0)}, chart, planted.secrets);
            for (const QString type : {"html", "pdf"})
                desk.checkExport({"events", "1"}, "events." + type, planted.secrets);
            desk.checkExport({"convert", posts, "--to", "hgb"}, "hgb", planted.secrets);

            CHECK_CONTAINS(contentOf(desk.scratch.path("run.html")), "first time in years");
            QVERIFY(!contentOf(desk.scratch.path("run.mpsrun")).contains("first time in years"));
            QVERIFY(!contentOf(desk.scratch.path("run.mpsrun")).contains("pseudonyms/key"));
            const auto latitudeIn = [&](const char* folder) {
                const QList<QByteArray> user =
                    contentOf(desk.scratch.path(folder) + "/node.dat").split('\n')[240].split(',');
                return 90 * user[user.size() - 2].toDouble();
            };
            CHECK_NEAR(latitudeIn("real-hgb"), planted.latitude.toDouble(), 1e-4);
            CHECK_NEAR(latitudeIn("hgb"), 53.8, 1e-4);
        }
    }

    void theNodesOfAnyGraphAreNumbered() {
        const Desk desk;
        QString nodes = "id,name,class\n";
        QString links = "source,target\n";
        for (int node = 0; node < 60; ++node) {
            nodes += QStringLiteral("zqid%1,zqname%1,%2\n").arg(node).arg(node % 2 == 0 ? "red" : "blue");
            links += QStringLiteral("zqid%1,zqid%2\n").arg(node).arg((node + 2) % 60);
        }
        desk.scratch.write("contacts/nodes.csv", nodes.toUtf8());
        desk.scratch.write("contacts/links.csv", links.toUtf8());
        desk.run(QStringList{"train", desk.scratch.path("contacts")} + brief);
        for (const QString type : {"html", "gexf", "graphml", "mpsrun"})
            desk.checkExport({"export", "1"}, "run." + type, {"zqid", "zqname"});
        desk.run({"predict", desk.scratch.path("run.mpsrun"), "--out", desk.scratch.path("shared.csv")});
        desk.run({"predict", "1", "--out", desk.scratch.path("own.csv")});
        QCOMPARE(contentOf(desk.scratch.path("shared.csv")).split('\n')[1].replace("node-1", "zqid0"),
                 contentOf(desk.scratch.path("own.csv")).split('\n')[1]);
    }

    void telegramsDisplayNamesAreTakenOut() {
        const Desk desk;
        QJsonArray messages;
        for (int row = 0; row < 60; ++row)
            messages.append(QJsonObject{
                {"id", row + 1},
                {"type", "message"},
                {"date", "2030-03-14T10:00:00"},
                {"from", "Zqanna Zqberg"},
                {"from_id", "user77"},
                {"text", QJsonArray{QStringLiteral("water%1 rises, tell Zqberg and ").arg(row % 5),
                                    QJsonObject{{"type", "mention_name"}, {"text", "Zqomar"}, {"user_id", 78}}}}});
        const QString chat = desk.scratch.write(
            "result.json",
            QJsonDocument(QJsonObject{{"type", "private_group"}, {"id", 5}, {"messages", messages}}).toJson());
        desk.checkExport({"convert", chat, "--to", "graphml"}, "chat.graphml", {"zqberg", "zqomar"});
        desk.run({"discover", chat, "--out", desk.scratch.path("events.csv")});
        CHECK_CONTAINS(contentOf(desk.scratch.path("events.csv")), "\n60,");
    }
};

MPS_TEST_MAIN(PrivacyTest)
#include "privacy_test.moc"
