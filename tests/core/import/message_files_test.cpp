// Files of messages as tools and people write them. All are made up.
#include "core/data/folding.h"
#include "core/features/tokenizer.h"
#include "core/workflows/open_data.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/made_up.h"

#include <QDateTime>
#include <QTimeZone>

using namespace mps;

namespace {

/// "time|user|text" for each message, with " / " between them.
QString shownMessages(const Dataset& dataset) {
    QStringList rows;
    for (const Message& message : rowsIn(dataset.messages))
        rows << (message.time
                     ? QDateTime::fromSecsSinceEpoch(qRound64(*message.time), QTimeZone::UTC).toString("MM-dd HH:mm")
                     : "") +
                    QString::fromStdString('|' + message.user + '|' + message.text);
    return rows.join(" / ");
}

QString read(const QString& name, const QByteArray& content) {
    return shownMessages(imported({{name, content}}));
}

QString notesOf(const QByteArray& table) {
    return QString::fromStdString(join(shown(imported({{"a.csv", table}}).report.notes), " "));
}

} // namespace

class MessageFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuotationMarkSwallowsNoRows() {
        QCOMPARE(read("a.tsv", "id\ttext\n1\t\"open\n2\tplain\n3\tshut\"\n"), R"(||"open / ||plain / ||shut")");
        QCOMPARE(read("a.tsv", "id\ttext\n1\t\"Run\" he said\n2\t\"never closed\n"),
                 "||\"Run\" he said / ||\"never closed");
        QCOMPARE(read("a.tsv", "id\ttext\tlang\n1\t\"two\nlines, \"\"quoted\"\"\"\ten\n"), "||two\nlines, \"quoted\"");
        QCOMPARE(read("a.csv", "id,text\n1,\"he said \\\"run\\\", twice\"\n"), R"(||he said "run", twice)");
        CHECK_CONTAINS(errorOf([] { read("a.csv", "id,text,lang\n1,\"open,en\n2,plain,en\n3,shut\",en\n"); }),
                       "line 2: a quotation mark");
    }

    void aLongCellOfManyLinesIsNoAlarm() {
        const QByteArray cell =
            "Needed: water, food, en\n" + QByteArray("text, user, date\nand more; of; it\n").repeated(80) + "End";
        const Dataset dataset = imported({{"a.csv", "no,text,lang\n1,first,en\n2,\"" + cell + "\",en\n3,last,en\n"}});
        QVERIFY(dataset.messages.size() == 3 && dataset.report.skipped.empty());
        QCOMPARE(dataset.messages[1].text, cell.toStdString());
    }

    void aTableWithoutAHeaderKeepsItsFirstRow() {
        const std::vector<Cells> grid{{"905", "2030-03-14 08:15", " @heron", "Water is over the old bridge"},
                                      {"907", "2030-03-14 09:15", " @otter", "Smoke is on the north ridge"}};
        const QString expected =
            "03-14 08:15|@heron|Water is over the old bridge / 03-14 09:15|@otter|Smoke is on the north ridge";
        QCOMPARE(read("a.csv", QByteArray::fromStdString(join(grid[0], ";") + '\n' + join(grid[1], ";"))), expected);
        const Dataset sheet = imported({{"a.xlsx", xlsxOf({{"A", grid}})}});
        QCOMPARE(shownMessages(sheet), expected);
        QCOMPARE(sheet.messages[0].id, "905");
        QCOMPARE(imported({{"a.csv", "n/a,2030-03-14 08:15,Water is high\n2,2030-03-14 09:15,Smoke is thick\n"}})
                     .messages.size(),
                 2U);
        QCOMPARE(read("a.csv", "Horodateur,Qu'avez-vous vu dans votre rue ce matin ?\n14/03/2030 08:15,De l'eau "
                               "jusqu'aux genoux devant la porte\n"),
                 "03-14 08:15||De l'eau jusqu'aux genoux devant la porte");
    }

    void theAuthorAndTheTimeAreFoundUnderOtherNames_data() {
        QTest::addColumn<QByteArray>("table");
        const auto row = [](const char* tool, const char* table) { QTest::newRow(tool) << QByteArray(table); };
        row("TAGS", "id_str,from_user,text,created_at,time,in_reply_to_screen_name,from_user_id_str\n1,heron,Water,Thu "
                    "Mar 14 08:15:00 +0000 2030,14/03/2030 08:15:00,,77\n");
        row("CrowdTangle", "Page Name,User Name,Page Created,Post Created,Post Created Date,Message,Sponsor "
                           "Name\nheron,,2011-01-02 03:04:05,2030-03-14 04:15:00 EDT,2030-03-14,Water,Acme\n");
        row("minet", "id,timestamp_utc,local_time,user_name,user_screen_name,text,user_created_at,user_followers\n1,"
                     "1899706500,2030-03-14T09:15:00,Grey Heron,heron,Water,2011-01-02,50000\n");
        row("CrisisNLP", "_unit_id,_last_judgment_at,tweet_time,tweet_author,tweet_author_id,tweet_text\n9,2031-01-02 "
                         "03:04,Thu Mar 14 08:15:00 +0000 2030,heron,77,Water\n");
        row("4CAT", "id,thread_id,timestamp,author_user,author_id,body\n1,1,2030-03-14 08:15:00,heron,77,Water\n");
        row("Meta Content Library",
            "id,text,creation_time,modified_time,post_owner.id,post_owner.name,post_owner.username\n1,Water,2030-03-"
            "14T08:15:00+00:00,2030-04-01T00:00:01+00:00,77,Grey Heron,heron\n");
        row("a downloader of comments", "cid,text,time,author,time_parsed\nx,Water,3 days ago,heron,1899706500.2\n");
        row("a column of zones", "date,time,timezone,username,tweet\n2030-03-14,03:15:00,-0500,heron,Water\n");
        row("a zone twice", "created_at,timezone,username,tweet\n2030-03-14 08:15:00 UTC,-0500,heron,Water\n");
        row("NodeXL", "Vertex 1,Vertex 2,Relationship,Tweet,Tweet Date (UTC),Imported "
                      "ID\nheron,a,Mentions,Water,2030-03-14 08:15,7\nheron,b,Mentions,Water,2030-03-14 08:15,7\n");
        row("in French", "Auteur;Publié le;text\nheron;14 mars 2030 08:15;Water\n");
        row("dictionaries", "date,user,content\n2030-03-14 08:15,\"{'id': 77, 'username': 'heron', 'verified': False, "
                            "'link': None}\",Water\n");
        row("only a title", "created,author,title,body\n2030-03-14 08:15,heron,Water,\n");
    }

    void theAuthorAndTheTimeAreFoundUnderOtherNames() {
        QFETCH(const QByteArray, table);
        QCOMPARE(read("a.csv", table), "03-14 08:15|heron|Water");
    }

    void columnsThatGoUnusedAreNamed() {
        CHECK_CONTAINS(notesOf("text,scraped\na,2030-03-14\n"), "not used as the messages' time: “scraped”");
        CHECK_CONTAINS(notesOf("text,who\na,heron_a\nb,otter_b\n"), "not used as the author: “who”");
        QCOMPARE(notesOf("text,likes\na,47556\nb,50000\n"), "");
    }

    void aDictionaryInACellGivesItsName() {
        const Dataset dataset = imported({{"a.csv", "text,mentions,entities\na,\"[{'screen_name': 'vole', 'name': "
                                                    "\"\"Vo'le, C\"\"}, {'user_id': '7', 'username': 'heron'}]\","
                                                    "\"{'hashtags': [], 'urls': [None]}\"\n"}});
        QCOMPARE(dataset.messages[0].mentions, (Cells{"vole", "heron"}));
        QVERIFY(dataset.messages[0].entities.empty());
        QCOMPARE(imported({{"a.tsv", "text\thashtags\na\tc(\"flood\", \"rain\")\n"}}).messages[0].hashtags,
                 (Cells{"flood", "rain"}));
    }

    void aChatIsReadInThePhonesSpelling() {
        for (const char* start :
             {"14/03/2030, 20:15 - ", "3/14/30, 8:15\u202FPM - ", "\u200E[14.03.30, 20:15:00] ",
              "14/03/2030 à 20:15 - ", "14/3/30 8:15 p.\u00A0m. - ", "2030/3/14 晚上8:15 - ",
              "2030. 3. 14. 오후 8:15 - ", "14.3.2030 klo 20.15 - ", "١٤\u200F/٣\u200F/٢٠٣٠، ٨:١٥ م - ",
              "14-03-2030 20:15 - ", "14.03.30, 8:15 abends - ", "14/03/2030 8:15 da noite - ",
              "14/3/30, 8:15 de la noche - ", "[2030-03-14, 8:15:00 p.m.] "}) {
            const QString chat = QString("%1Calls are encrypted.\n%1Grey Heron: Water: here\n\nand there\n%1Otter: "
                                         "<Media omitted>\n%1Otter: \u200Eimage omitted\n%1~ Vole: ok")
                                     .arg(start);
            const Dataset dataset = imported({{"_chat.txt", chat.toUtf8()}});
            QCOMPARE(start + shownMessages(dataset),
                     start + QString("03-14 20:15|Grey Heron|Water: here\n\nand there / 03-14 20:15|Vole|ok"));
            QCOMPARE(dataset.report.skipped.size(), 3U);
        }
    }

    void aLongChatIsCutOnlyBetweenMessages() {
        const QByteArray text = QByteArray("and one more line\n").repeated(50) + "End";
        const Dataset dataset =
            imported({{"chat.txt", QByteArray("14/03/2030, 20:15 - Otter: " + text + '\n').repeated(3000)}});
        QCOMPARE(dataset.messages.size(), 3000U);
        for (const Message& message : rowsIn(dataset.messages))
            QCOMPARE(message.text, text.toStdString());
    }

    void whatPandasWritesIsOneTable() {
        for (const QString name : {"posts-columns.json", "posts-index.json", "posts-records.json", "posts-split.json",
                                   "posts-table.json", "posts-values.json", "posts.feather"}) {
            const QString shown = shownMessages(*openData({METAPATH_SOURCE "/tests/fixtures/written/" + name}, {}, {}));
            QString expected = "03-14 08:15|heron_a|Water over the old bridge again / 03-14 09:15|otter_b|Smoke on the "
                               "ridge above town / 03-15 10:15||The road to the mill is closed";
            QCOMPARE(name + shown,
                     name + (name.contains("values") ? expected.remove("heron_a").remove("otter_b") : expected));
        }
    }

    void looseJsonIsRead() {
        QCOMPARE(read("a.jsonl", "{\"text\": \"NaN, \\ud83d\", \"user\": NaN, \"x\": -Infinity}\n{\"text\": \"a\tb\", "
                                 "\"user\": 123456789012345678901234}\n"),
                 "||NaN, \uFFFD / |123456789012345678901234|a\tb");
        QCOMPARE(
            read(
                "a.json",
                R"({"id": "v", "title": "A film", "formats": [{"w": 1}, {"w": 2}], "page": {"comments": [{"author": "heron", "text": "Water"}]}})"),
            "|heron|Water");
    }

    void linesInManyPartsKeepTheirNumbersAndColumns() {
        QByteArray lines;
        for (int row = 1; row <= 30'000; ++row)
            lines += row == 29'000 ? "{\n"
                                   : QStringLiteral(R"({%1"text": "%2 %3"})"
                                                    "\n")
                                         .arg(row > 20'000 ? R"("user": "heron", )" : "")
                                         .arg(row)
                                         .arg(QString(70, 'x'))
                                         .toUtf8();
        const Dataset dataset = imported({{"a.jsonl", lines}});
        QVERIFY(dataset.messages.size() == 29'999 && dataset.report.skipped.at(0).line == 29'000);
        QVERIFY(dataset.messages[19'999].user.empty() && dataset.messages[29'998].user == "heron");
        QVERIFY(dataset.messages[29'998].text.starts_with("30000 "));
    }

    void textFilesAreMessagesUnlessThereIsOtherData() {
        const NamedContents documents{{"fire/1.txt", "Smoke, and ash\nover the ridge"},
                                      {"flood/1.txt", "Water"},
                                      {"flood/2.txt", "Mud here"},
                                      {"README.txt", "About"}};
        const Dataset dataset = imported(documents, {.labelSource = LabelSource::FolderName});
        QCOMPARE(shownMessages(dataset), "||Smoke, and ash\nover the ridge / ||Water / ||Mud here");
        QCOMPARE(dataset.labels, (Labels{{"fire", "flood"}, {{0}, {1}, {1}}}));
        QCOMPARE(shownMessages(imported(documents + NamedContents{{"posts.csv", "text\nOnly this"}})), "||Only this");
        QCOMPARE(read("a.txt", "Water, mud and more\nSmoke\n\n[photo] Ash, here, there\n"),
                 "||Water, mud and more / ||Smoke / ||[photo] Ash, here, there");
        const QByteArray tweets = R"(window.YTD.tweets.part0 = [{"tweet": {"id_str": "1", "full_text": "Water"}}])";
        QCOMPARE(read("x.zip", packed({{"data/tweets.js", tweets}, {"data/like.js", tweets}, {"assets/app.js", "code"}},
                                      Packing::Zip)),
                 "||Water");
    }

    void aFrameThatPzstdAddsIsSkipped() {
        const QByteArray skippable("\x50\x2A\x4D\x18\x04\0\0\0\1\2\3\4", 12);
        QCOMPARE(read("a.csv.zst", skippable + packed({{"a", "text\none\n"}}, Packing::Zstd) + skippable +
                                       packed({{"a", "two\n"}}, Packing::Zstd)),
                 "||one / ||two");
    }

    void aChartsSheetDoesNotHideTheData() {
        NamedContents parts;
        for (const InputFile& part :
             unpack({"", xlsxOf({{"A", {{"text"}, {"Water"}}}})}, [](const std::string&) { return true; }, {})) {
            parts.append({QString::fromStdString(part.name), part.bytes});
            if (part.name.starts_with("xl/worksheets/"))
                parts.append({QString::fromStdString(part.name).replace("worksheets", "chartsheets"), "<chartsheet/>"});
        }
        QVERIFY(std::ranges::any_of(parts, [](const auto& part) { return part.first.contains("chartsheets"); }));
        QCOMPARE(read("a.xlsx", packed(parts, Packing::Zip)), "||Water");
    }

    void aNameInTheTextIsNoSecondUser() {
        const Messages messages{{.user = "heron", .text = "@otter @vole", .mentions = {"otter@two.example"}},
                                {.user = "did:plc:a", .text = "@otter.example", .mentions = {"did:plc:b"}}};
        const Corpus corpus = tokenize(messages, {});
        QCOMPARE(addressedUsers(messages, corpus, 0), (Cells{"vole", "otter@two.example"}));
        QCOMPARE(addressedUsers(messages, corpus, 1), Cells{"did:plc:b"});
    }

    void thaiWordsStayWhole() {
        // Water, flood, house.
        const Corpus corpus = tokenize(Messages{{.text = "น้ำท่วมบ้าน"}}, {});
        QVERIFY(corpus.spelling(corpus.words[0][0]).starts_with(fold("น้ำ")));
        QCOMPARE(corpus.spelling(corpus.words[0].back()), "บ้าน");
        QCOMPARE_LE(corpus.words[0].size(), 3U);
    }
};

MPS_TEST_MAIN(MessageFilesTest)
#include "message_files_test.moc"
