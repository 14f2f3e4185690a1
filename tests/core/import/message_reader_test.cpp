#include "core/import/timestamps.h"
#include "tests/support/files.h"

#include <QStringEncoder>

using namespace mps;

namespace {

const QByteArray clean = "id,created_at,user,text,event,split\n"
                         "905000000000000001,2030-03-14T09:30:00Z,u1,\"water, \"\"everywhere\"\"\",flood,train\n"
                         "905000000000000002,2030-03-02T21:05:00Z,u2,\"smoke\nand ash é\",fire,test\n";

Dataset read(const QByteArray& content, const ImportOptions& options = {}) {
    return imported({{"in.csv", content}}, options);
}

QByteArray changed(const QList<std::pair<QByteArray, QByteArray>>& changes) {
    QByteArray content = clean;
    for (const auto& [before, after] : changes)
        content.replace(before, after);
    return content;
}

QByteArray withDates(const QByteArray& first, const QByteArray& second) {
    return changed({{"2030-03-14T09:30:00Z", first}, {"2030-03-02T21:05:00Z", second}});
}

} // namespace

class MessageReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCleanFileIsReadExactly() {
        const Dataset dataset = read(clean);
        QCOMPARE(dataset.messages, (Messages{{"905000000000000001", 1'899'711'000, "u1", "water, \"everywhere\""},
                                             {"905000000000000002", 1'898'715'900, "u2", "smoke\nand ash é"}}));
        QCOMPARE(dataset.labels, (Labels{{"fire", "flood"}, {{1}, {0}}, {Part::Train, Part::Test}}));
    }

    void filesAsPeopleSaveThemGiveTheSame_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("semicolons") << changed({{",", ";"}, {"water;", "water,"}});
        QTest::newRow("tabs") << changed({{",", "\t"}, {"water\t", "water,"}});
        QTest::newRow("spaces after commas") << changed({{",", ", "}, {"water,  ", "water, "}});
        QTest::newRow("CRLF and a byte-order mark") << "\xEF\xBB\xBF" + changed({{"\n", "\r\n"}});
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        QTest::newRow("a title") << "Export of posts, March\n\n" + clean;
        QTest::newRow("empty rows") << changed({{"train\n", "train\n\n,,,,,\n"}}) + "\n\n";
        QTest::newRow("header spelling") << changed(
            {{"created_at", "Created At"}, {"text", " TEXT"}, {"train", "Train"}});
        QTest::newRow("protected ids") << changed({{"905000000000000001", "'905000000000000001'"}});
        QTest::newRow("no last line end") << clean.chopped(1);
        QTest::newRow("Twitter dates") << withDates("Thu Mar 14 09:30:00 +0000 2030", "Sat Mar 02 21:05:00 +0000 2030");
        QTest::newRow("day first") << withDates("14/03/2030 09:30", "02/03/2030 21:05");
        QTest::newRow("month first") << withDates("3/14/2030 9:30 AM", "3/2/2030 9:05 PM");
        QTest::newRow("zones") << withDates("2030-03-14 11:30:00+02:00", "2030-03-02T16:05:00-0500");
        QTest::newRow("milliseconds") << withDates("1899711000000", "1898715900000");
    }

    void filesAsPeopleSaveThemGiveTheSame() {
        QFETCH(const QByteArray, content);
        const Dataset dataset = read(content);
        QCOMPARE(dataset.messages, read(clean).messages);
        QCOMPARE(dataset.labels, read(clean).labels);
        QVERIFY(dataset.report.skipped.empty());
    }

    void ambiguousDatesAreAskedAbout() {
        const QByteArray content = withDates("04/03/2030", "02/03/2030");
        QVERIFY_THROWS_EXCEPTION(AmbiguousDates, read(content));
        QCOMPARE(read(content, {.dateOrder = DateOrder::MonthFirst}).messages[0].time,
                 read(withDates("2030-04-03", "")).messages[0].time);
    }

    void skippedRowsKeepTheirLineAndReason() {
        const Dataset dataset =
            read(clean + "3,,u3,,flood,train\n4,,u4,too,many,fields,here\n5,,u5,kept,FLOOD ,\n6,,u6,unlabelled,,\n");
        QCOMPARE(dataset.report.read(), 6);
        QCOMPARE(dataset.report.skipped.size(), 2U);
        QCOMPARE(dataset.report.skipped[0].line, 5);
        QCOMPARE(dataset.report.skipped[0].reason.shown(), "it has no text");
        QCOMPARE(dataset.report.skipped[1].line, 6);
        QCOMPARE(dataset.labels.ofNode, (std::vector<ClassSet>{{1}, {0}, {1}, {}}));
    }

    void listsAndSeveralLabelsAreSplit() {
        const Dataset dataset = read("text,event,entities,mentions\na,x|y,\"['Port Alpha', 'dam']\",@u1 @u2\n");
        QCOMPARE(dataset.labels.ofNode.front(), (ClassSet{0, 1}));
        QCOMPARE(dataset.messages[0].entities, (std::vector<std::string>{"Port Alpha", "dam"}));
        QCOMPARE(dataset.messages[0].mentions.size(), 2U);
    }

    void ruinedIdsDoNotMergeAuthors() {
        const Dataset dataset = read("user,text\n9.06E+17,a\n9.06E+17,b\n");
        QCOMPARE(dataset.messages[1].user, "");
        QCOMPARE(dataset.report.notes.size(), 1U);
    }

    void badFilesNameTheCauseAndTheLine_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray(" \n") << "in.csv is empty";
        QTest::newRow("header only") << QByteArray("id,text\n") << "has a header but no rows";
        QTest::newRow("no text") << QByteArray("id,words\n1,a\n") << "has no text column";
        QTest::newRow("open quote") << clean + "3,,u3,\"never closed,flood,train\n" << "line 5: a quotation mark";
        QTest::newRow("split") << changed({{"test", "exam"}}) << "line 3: the split is “exam”";
        QTest::newRow("dates") << withDates("soon", "later") << "line 2: “soon” cannot be read as a date";
        QTest::newRow("mixed dates") << withDates("14/03/2030", "03/14/2030")
                                     << "line 3: “03/14/2030” has the month first";
        QTest::newRow("not UTF-8") << changed({{"é", "ééé\xE9"}}) << "line 4: this is not UTF-8";
        QTest::newRow("huge text") << "text\n" + QByteArray(1'100'000, 'a') << "line 2: the field “text” is longer";
    }

    void badFilesNameTheCauseAndTheLine() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        CHECK_CONTAINS(errorOf([&] { read(content); }), message);
    }
};

MPS_TEST_MAIN(MessageReaderTest)
#include "message_reader_test.moc"
