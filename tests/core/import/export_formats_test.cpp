#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace mps;

namespace {

const QString fixtures = METAPATH_SOURCE "/tests/fixtures/";

QJsonObject expectations() {
    return QJsonDocument::fromJson(contentOf(fixtures + "formats_expected.json")).object();
}

QJsonObject described(const Dataset& dataset, size_t row) {
    const Message& message = dataset.messages[row];
    const auto text = QString::fromStdString;
    QJsonObject json{{"id", text(message.id)},
                     {"time", message.time.value_or(0)},
                     {"user", text(message.user)},
                     {"text", text(message.text)}};
    for (const auto& [key, list] : {std::pair{"mentions", message.mentions}, std::pair{"hashtags", message.hashtags}}) {
        QJsonArray items;
        std::ranges::transform(list, std::back_inserter(items), text);
        if (!items.isEmpty())
            json[key] = items;
    }
    if (!message.place.empty())
        json["place"] = text(message.place);
    if (message.location) {
        json["latitude"] = message.location->latitude;
        json["longitude"] = message.location->longitude;
    }
    for (const int label : dataset.labels.ofNode[row])
        json["label"] = text(dataset.labels.classes[label]);
    return json;
}

} // namespace

class ExportFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFixtureIsRecognisedAndReadAsExpected_data() {
        QTest::addColumn<QString>("file");
        for (const QString& file : expectations().keys())
            QTest::newRow(qPrintable(file)) << file;
    }

    void aFixtureIsRecognisedAndReadAsExpected() {
        QFETCH(const QString, file);
        const QJsonValue expected = expectations().value(file);
        ImportPlan plan;
        const DatasetPointer dataset = openData({fixtures + "formats/" + file}, {}, {}, &plan);
        QCOMPARE(plan.format.value_or(ImportProfile()).name, expected["format"].toString().toStdString());
        QJsonArray messages;
        for (size_t row = 0; row < dataset->messages.size(); ++row)
            messages.append(described(*dataset, row));
        QCOMPARE(QJsonValue(messages).toJson(QJsonValue::JsonFormat::Compact),
                 expected["messages"].toJson(QJsonValue::JsonFormat::Compact));
        QJsonArray skipped;
        for (const SkippedRow& row : dataset->report.skipped)
            skipped.append(
                QJsonArray{qint64{row.line}, QString::fromStdString(row.reason.shown()).section(" (", 0, 0)});
        QCOMPARE(skipped, expected["skipped"].toArray());
    }

    void everyFormatHasAFixture() {
        const QByteArray all = contentOf(fixtures + "formats_expected.json");
        QCOMPARE_GE(allProfiles().size(), 12U);
        for (const ImportProfile& format : allProfiles())
            QVERIFY2(all.contains("\"format\": \"" + format.name + '"'), format.name.c_str());
    }

    void aSavedFormatKeepsTheEncodingTheSeparatorAndTheSheet() {
        const QByteArray legacy = "wer:was\nu1:\xE2\xEE\xE4\xE0, 1\n";
        ImportPlan plan;
        imported({{"a.csv", legacy}}, {.encoding = "windows-1251", .separator = ':', .roles = {{Role::Text, {"was"}}}},
                 &plan);
        QString file = saveProfile(plan.asProfile("legacy"));
        QCOMPARE(imported({{"b.csv", legacy}}).messages[0].text, "вода, 1");
        QCOMPARE(imported({{"b.csv", legacy}}, {.format = "legacy"}).messages[0].text, "вода, 1");
        QCOMPARE(imported({{"c.csv", "wer:was\nu1:вода\n"}}).messages[0].text, "вода");
        QCOMPARE(imported({{"d.csv", "id,text\n1,at 10:30\n"}}).messages[0].text, "at 10:30");
        QVERIFY(QFile::remove(file));

        const QByteArray book =
            xlsxOf({{"Old", {{"no", "text"}, {"1", "stale"}}}, {"Log", {{"no", "text"}, {"2", "fresh"}}}});
        imported({{"a.xlsx", book}}, {.sheet = "Log"}, &plan);
        file = saveProfile(plan.asProfile("book"));
        const Messages next = imported({{"b.xlsx", book}}).messages;
        QVERIFY(next.size() == 1 && next[0].text == "fresh");
        QVERIFY(QFile::remove(file));
    }

    void entitiesAreDecodedInAPlainTable() {
        QCOMPARE(imported({{"a.csv", "id,text\n1,food &amp; water &amp;amp; it&#39;s &lt;3 &#x41; AT&T &#00;\n"}})
                     .messages[0]
                     .text,
                 "food & water & it's <3 A AT&T &#00;");
    }

    void aRefusalNamesItsRealCause() {
        const auto withTitles = [](int lines) {
            return QByteArray("a note, by the desk\n").repeated(lines) + "id,user,text\n1,u,water\n";
        };
        for (const int lines : {49, 50, 300, 999})
            QCOMPARE(imported({{"a.csv", withTitles(lines)}}).messages,
                     (Messages{{.id = "1", .user = "u", .text = "water"}}));
        CHECK_CONTAINS(errorOf([&] { imported({{"a.csv", withTitles(1200)}}); }),
                       "line 1201: this looks like the header");

        const Dataset graph = imported({{"a.csv", "source,target,weight\na,b,1\na,c,1e38\na,d,-1\na,e,much\n"}});
        Cells reasons;
        for (const SkippedRow& row : graph.report.skipped)
            reasons.push_back(row.reason.shown());
        QCOMPARE(reasons, (Cells{"its weight is outside the limits of 1e-30 to 1e30", "its weight is zero or negative",
                                 "its weight is not a number"}));
    }

    void aSavedFormatReadsTheNextFileWithoutChoices() {
        const QByteArray header = "no;who;said;topic;ok\n";
        ImportPlan plan;
        imported({{"a.csv", header + "1;u1;water;flood;y\n"}},
                 {.roles = {{Role::Text, {"said"}}, {Role::User, {"who"}}, {Role::Label, {"topic"}}},
                  .conditions = {"ok=y"}},
                 &plan);
        const QString file = saveProfile(plan.asProfile("Desk / log"));
        QVERIFY(file.endsWith("/desk-log.json"));
        const Dataset next = imported({{"b.csv", header + "1;u2;smoke;fire;y\n2;u3;spam;fire;n\n"}});
        QCOMPARE(next.messages, (Messages{{.id = "1", .user = "u2", .text = "smoke", .hasMadeUpId = true}}));
        QCOMPARE(next.labels.classes, Cells{"fire"});
        CHECK_CONTAINS(errorOf([&] { imported({{"b.csv", header + "1;u2;smoke;fire;y\n"}}, {.format = noFormat}); }),
                       "no text column");
        CHECK_CONTAINS(errorOf([&] { saveProfile(plan.asProfile("Reddit")); }), "it is taken");
        QVERIFY(QFile::remove(file));
    }

    void aNestedValueCanBeTheLabelOrTheFilter() {
        const Dataset dataset =
            *openData({fixtures + "formats/x-v1.jsonl"},
                      {.roles = {{Role::Label, {"user.id_str"}}}, .conditions = {"place.full_name=port alpha"}}, {});
        QCOMPARE(dataset.messages.size(), 1U);
        QCOMPARE(dataset.labels.classes, Cells{"1"});
    }
};

MPS_TEST_MAIN(ExportFormatsTest)
#include "core/io/table.h"
#include "export_formats_test.moc"
