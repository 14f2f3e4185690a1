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
        QCOMPARE(plan.format.value_or(ExportFormat()).name, expected["format"].toString().toStdString());
        QJsonArray messages;
        for (size_t row = 0; row < dataset->messages.size(); ++row)
            messages.append(described(*dataset, row));
        QCOMPARE(QJsonValue(messages).toJson(QJsonValue::JsonFormat::Compact),
                 expected["messages"].toJson(QJsonValue::JsonFormat::Compact));
        QJsonArray skipped;
        for (const SkippedRow& row : dataset->report.skipped)
            skipped.append(QJsonArray{qint64{row.line}, QString::fromStdString(row.reason).section(" (", 0, 0)});
        QCOMPARE(skipped, expected["skipped"].toArray());
    }

    void everyFormatHasAFixture() {
        const QByteArray all = contentOf(fixtures + "formats_expected.json");
        QCOMPARE_GE(allFormats().size(), 12U);
        for (const ExportFormat& format : allFormats())
            QVERIFY2(all.contains("\"format\": \"" + format.name + '"'), format.name.c_str());
    }

    void aSavedFormatReadsTheNextFileWithoutChoices() {
        const QByteArray header = "no;who;said;topic;ok\n";
        ImportPlan plan;
        imported({{"a.csv", header + "1;u1;water;flood;y\n"}},
                 {.roles = {{Role::Text, {"said"}}, {Role::User, {"who"}}, {Role::Label, {"topic"}}},
                  .conditions = {"ok=y"}},
                 &plan);
        const QString file = saveFormat(plan.asFormat("Desk / log"));
        QVERIFY(file.endsWith("/desk-log.json"));
        const Dataset next = imported({{"b.csv", header + "1;u2;smoke;fire;y\n2;u3;spam;fire;n\n"}});
        QCOMPARE(next.messages, (Messages{{.id = "1", .user = "u2", .text = "smoke", .hasMadeUpId = true}}));
        QCOMPARE(next.labels.classes, Cells{"fire"});
        CHECK_CONTAINS(errorOf([&] { imported({{"b.csv", header + "1;u2;smoke;fire;y\n"}}, {.format = noFormat}); }),
                       "no text column");
        CHECK_CONTAINS(errorOf([&] { saveFormat(plan.asFormat("Reddit")); }), "it is taken");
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
#include "export_formats_test.moc"
