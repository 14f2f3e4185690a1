#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/workflows/prepare.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTimeZone>

using namespace mps;

namespace {

using Grid = std::vector<Cells>;

QDateTime timeOfRow(size_t row) {
    return QDateTime::fromSecsSinceEpoch(1'898'640'000 + 43'260 * static_cast<qint64>(row), QTimeZone::UTC);
}

Grid cleanGrid(const Cells& texts = {"L'eau monte près du pont, évacuez; \"très\" vite",
                                     "Fumée épaisse\nà côté de l'école – fermée…"}) {
    Grid grid{{"id", "created_at", "user", "text", "mentions", "event"}};
    for (size_t row = 1; row <= 40; ++row)
        grid.push_back({formatted("9050000000000000{:02}", row), timeOfRow(row).toString(Qt::ISODate).toStdString(),
                        formatted("u{}", row % 7), formatted("{} #tag{}", texts[row % 2], row % 5),
                        formatted("u{},u{}", row % 3, row % 4 + 3), row % 2 == 0 ? "flood" : "fire"});
    return grid;
}

Grid withColumn(size_t column, const std::function<QString(size_t row, const QString& cell)>& rewrite,
                Grid grid = cleanGrid()) {
    for (size_t row = 1; row < grid.size(); ++row)
        grid[row][column] = rewrite(row, QString::fromStdString(grid[row][column])).toStdString();
    return grid;
}

QByteArray csvOf(const Grid& grid, const QString& separator = ",", const QString& lineEnd = "\n") {
    QString text;
    for (const Cells& cells : grid) {
        QStringList fields;
        for (const std::string& cell : cells)
            fields << (cell.find_first_of(",;|\"\n") == std::string::npos
                           ? QString::fromStdString(cell)
                           : '"' + QString::fromStdString(cell).replace('"', "\"\"") + '"');
        text += fields.join(separator) + '\n';
    }
    return text.replace('\n', lineEnd).toUtf8();
}

QByteArray encoded(const Grid& grid, const char* encoding,
                   QStringEncoder::Flags flags = QStringEncoder::Flag::Default) {
    return QStringEncoder(encoding, flags)(QString::fromUtf8(csvOf(grid)));
}

QJsonArray recordsOf(const Grid& grid) {
    QJsonArray records;
    for (size_t row = 1; row < grid.size(); ++row) {
        const auto cell = [&](size_t column) { return QString::fromStdString(grid[row][column]); };
        records.append(QJsonObject{{"id", cell(0).toLongLong()},
                                   {"created_at", timeOfRow(row).toMSecsSinceEpoch()},
                                   {"user", QJsonObject{{"screen_name", cell(2)}}},
                                   {"text", cell(3)},
                                   {"mentions", QJsonArray::fromStringList(cell(4).split(','))},
                                   {"event", cell(5)}});
    }
    return records;
}

QByteArray linesOf(const QJsonArray& records) {
    QByteArray lines;
    for (const QJsonValueConstRef record : records)
        lines += QJsonDocument(record.toObject()).toJson(QJsonDocument::Compact) + '\n';
    return lines;
}

Archive graphOf(const Dataset& dataset) {
    return toArchive(
        *prepare(std::make_shared<const Dataset>(dataset), RunSettings::of(Preset::Recommended).graph, {})->graph);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormOfAFileGivesTheSameGraph_data() {
        QTest::addColumn<NamedContents>("files");
        const auto add = [](const char* form, const QString& name, const QByteArray& content) {
            QTest::newRow(form) << NamedContents{{name, content}};
        };
        const Grid grid = cleanGrid();
        const QByteArray csv = csvOf(grid);
        for (const char* separator : {";", "\t", "|", ", "})
            add(qPrintable(QStringLiteral("separator '%1'").arg(separator)), "a.csv", csvOf(grid, separator));
        add("CRLF", "a.csv", csvOf(grid, ",", "\r\n"));
        add("CR", "a.csv", csvOf(grid, ",", "\r"));
        add("UTF-8 with a mark", "a.csv", "\xEF\xBB\xBF" + csv);
        add("UTF-16LE", "a.txt", encoded(grid, "UTF-16LE", QStringEncoder::Flag::WriteBom));
        add("UTF-16BE", "a.txt", encoded(grid, "UTF-16BE", QStringEncoder::Flag::WriteBom));
        add("a title and empty rows", "a.csv",
            "Posts, March\nAuthor,desk\n,,,,,\n" + QByteArray(csv).replace("fire\n", "fire\n\n,,,,,\n"));
        Grid respelt = grid;
        respelt[0] = {"Tweet ID", " Created At", "USER", "Text ", "Mentions", "Event"};
        add("header spelling", "a.csv", csvOf(respelt));
        for (const char* spelling : {"ddd MMM dd HH:mm:ss +0000 yyyy", "dd/MM/yyyy HH:mm", "M/d/yy h:mm AP",
                                     "dd.MM.yyyy HH:mm:ss", "d MMMM yyyy, HH:mm"})
            add(spelling, "a.csv", csvOf(withColumn(1, [&](size_t row, const QString&) {
                    return QLocale::c().toString(timeOfRow(row), QString(spelling));
                })));
        for (const char* list : {"%1 %2", "%1; %2", "%1|%2", "[%1, %2]", "['%1', '%2']", R"(["%1","%2"])"})
            add(list, "a.csv", csvOf(withColumn(4, [&](size_t, const QString& cell) {
                    return QString(list).arg(cell.section(',', 0, 0), cell.section(',', 1));
                })));
        add("JSON", "a.json", QJsonDocument(recordsOf(grid)).toJson());
        add("wrapped JSON", "a.json", QJsonDocument(QJsonObject{{"count", 40}, {"posts", recordsOf(grid)}}).toJson());
        add("JSON Lines", "a.json", linesOf(recordsOf(grid)));
        add("Parquet", "a.parquet", parquetOf(grid));
        Grid sheet = withColumn(1, [](size_t row, const QString&) {
            return '@' +
                   QString::number(25'569 + static_cast<double>(timeOfRow(row).toSecsSinceEpoch()) / 86'400, 'g', 17);
        });
        sheet.insert(sheet.begin(), {{"Posts of March"}, {}});
        add("xlsx", "a.xlsx", xlsxOf({{"Posts", sheet}, {"Empty", {}}}));
        add("gzip", "a.csv.gz", packed({{"a", csv}}, Packing::Gzip));
        add("Zstandard", "RC.zst", packed({{"a", linesOf(recordsOf(grid))}}, Packing::Zstd));
        QByteArray longWindow = packed({{"a", csv}}, Packing::Zstd);
        longWindow[5] = static_cast<char>((31 - 10) << 3); // The frame's window descriptor.
        add("Zstandard with a 2 GB window", "a.csv.zst", longWindow);
        const NamedContents halves{{"x/1.csv", csvOf({grid.begin(), grid.begin() + 21})},
                                   {"y/2.tsv", csvOf({grid[0]}, "\t") + csvOf({grid.begin() + 21, grid.end()}, "\t")},
                                   {"README.md", "About, these"},
                                   {"__MACOSX/x/._1.csv", "\1\2"}};
        add("zip", "a.zip", packed(halves, Packing::Zip));
        add("tar.gz", "a.tar.gz", packed(halves, Packing::TarGz));
        QTest::newRow("a folder") << halves;
    }

    void everyFormOfAFileGivesTheSameGraph() {
        QFETCH(const NamedContents, files);
        const Dataset clean = imported({{"clean.csv", csvOf(cleanGrid())}});
        const Dataset dataset = imported(files);
        QCOMPARE(dataset.report.read(), 40);
        QCOMPARE(dataset.messages[0].text, "Fumée épaisse\nà côté de l'école – fermée… #tag1");
        QCOMPARE(dataset.messages, clean.messages);
        QCOMPARE(dataset.labels, clean.labels);
        QVERIFY(graphOf(dataset) == graphOf(clean));
    }

    void aCodePageIsAskedForAndNeverGuessed() {
        for (const auto& [encoding, texts] :
             {std::pair{"windows-1256",
                        Cells{"ارتفاع منسوب المياه قرب الجسر القديم", "دخان كثيف قرب المدرسة في المدينة"}},
              {"windows-949", {"다리 근처에서 물이 불어납니다", "학교 옆에 짙은 연기"}},
              {"windows-1252", {"Rivière en crue", "Fumée épaisse"}},
              {"windows-1251", {"Вода поднимается у старого моста", "Густой дым рядом со школой"}},
              {"windows-1250",
               {"Voda stoupá u starého mostu, řeka se vylila", "Hustý kouř poblíž školy, děti jsou v bezpečí"}}}) {
            const Grid grid = cleanGrid(texts);
            CHECK_CONTAINS(errorOf([&, own = encoding] { imported({{"a.csv", encoded(grid, own)}}); }),
                           "line 2: this is not UTF-8");
            QCOMPARE(imported({{"a.csv", encoded(grid, encoding)}}, {.encoding = encoding}).messages,
                     imported({{"a.csv", csvOf(grid)}}).messages);
        }
        QCOMPARE(imported({{"a.csv", "text\n\xE8"}}, {.encoding = "windows-1251"}).messages[0].text, "и");
    }

    void labelsComeFromNamesOrASecondFile() {
        const NamedContents files{{"north/day1.csv", "id,text,label\n1,a,x\n2,b,y\n"},
                                  {"south/day2.csv.gz", packed({{"a", "id,text,label\n3,c,x\n"}}, Packing::Gzip)}};
        QCOMPARE(imported(files, {.labelSource = LabelSource::FolderName}).labels,
                 (Labels{{"north", "south"}, {{0}, {0}, {1}}}));
        QCOMPARE(imported(files, {.labelSource = LabelSource::FileName}).labels.classes, (Cells{"day1", "day2"}));
        const Scratch scratch;
        const auto from = [&](const QByteArray& content) {
            return ImportOptions{.labelFile = scratch.write("l.csv", content).toStdString()};
        };
        QCOMPARE(imported(files, from("ID;Topic\n[3];fire\n'1';flood\n9;other\n")).labels,
                 (Labels{{"fire", "flood"}, {{1}, {}, {0}}}));
        CHECK_CONTAINS(errorOf([&] { imported(files, from("id,event\n7,a\n")); }), "labels nothing");
    }

    void aColumnChosenAsTheLabelNoLongerFeedsTheModel() {
        const Dataset dataset = imported({{"a.csv", "user,text\nu1,a\nu2,b\n"}}, {.roles = {{Role::Label, {"User"}}}});
        QCOMPARE(dataset.labels.classes, (Cells{"u1", "u2"}));
        QCOMPARE(dataset.messages[0].user, "");
    }

    void filteredAndRepeatedRowsAreAccountedFor() {
        const NamedContents files{{"a.csv", "id,text,lang\n1,a,EN\n2,b,fr\n3,=c,de\n"},
                                  {"b.csv", "id,text,lang\n1,a,en\n2,another,en\n"},
                                  {"c.csv", "id,when\n1,now\n"}};
        const Dataset dataset = imported(files, {.conditions = {"lang != de|it"}});
        QCOMPARE(dataset.report.imported, 3);
        const Scratch scratch;
        exportSkippedRows(dataset.report, scratch.path("skipped.csv"));
        QCOMPARE(contentOf(scratch.path("skipped.csv")),
                 "file,line,reason,content\n"
                 "a.csv,4,it does not meet the filter lang != de|it,\"3,=c,de\"\n"
                 "b.csv,2,it repeats line 2 of a.csv,\"1,a,en\"\n"
                 "c.csv,2,its table has no text column,\"1,now\"\n");
        CHECK_CONTAINS(errorOf([&] { imported(files, {.conditions = {"tongue=en"}}); }), "no column “tongue”");
        CHECK_CONTAINS(errorOf([&] { imported(files, {.conditions = {"lang=xx"}}); }), "no other row can be imported");
    }

    void roundedIdsMergeNothing() {
        for (const std::string id : {"9.06E+17", "906000000000000000", "#9.06E+17"}) {
            const Grid grid{{"id", "user_id", "text"}, {id, id, "same"}, {id, id, "same"}};
            const Dataset dataset =
                id[0] == '#' ? imported({{"a.xlsx", xlsxOf({{"A", grid}})}}) : imported({{"a.csv", csvOf(grid)}});
            QCOMPARE(dataset.messages.size(), 2U);
            QCOMPARE(dataset.messages[1].user, "");
            QCOMPARE(dataset.report.notes.size(), 2U);
        }
        QCOMPARE(imported({{"a.csv", "user,text\n906000000000000000,a\n906123456789012345,b\n"}}).messages[0].user,
                 "906000000000000000");
    }

    void inputPastALimitOrDamagedIsRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QByteArray nested = "text\na\n";
        for (int depth = 0; depth < 4; ++depth)
            nested = packed({{"a.zip", nested}}, Packing::Zip);
        QTest::newRow("a bomb") << "a.csv.zst" << packed({{"a", QByteArray(210'000'000, 'a')}}, Packing::Zstd)
                                << "more than 200 times its size";
        QTest::newRow("archives in archives") << "a.zip" << nested << "packed more than 3 times";
        QTest::newRow("deep JSON") << "a.json" << QByteArray(2000, '[') << "nested more than 1024";
        QTest::newRow("deep XML") << "a.gexf" << "<gexf>" + QByteArray("<a>").repeated(2000) << "nested more than 1024";
        QTest::newRow("many columns") << "a.csv" << QByteArray("a,").repeated(6000) + "text\n1\n"
                                      << "more than 5000 columns";
        QTest::newRow("cut gzip") << "a.csv.gz" << packed({{"a", csvOf(cleanGrid())}}, Packing::Gzip).chopped(40)
                                  << "not a readable archive";
        QTest::newRow("cut Zstandard") << "a.csv.zst" << packed({{"a", csvOf(cleanGrid())}}, Packing::Zstd).chopped(9)
                                       << "cut short";
        QTest::newRow("cut Parquet") << "a.parquet" << parquetOf(cleanGrid()).chopped(9) << "cannot be read as Parquet";
        QTest::newRow("cut JSON") << "a.json" << QByteArray("[\n{\"text\": \"a\"},\n{\"te")
                                  << "line 3: this is not valid JSON";
        QTest::newRow("a web page") << "a.html" << QByteArray("<html></html>") << "neither GraphML nor GEXF";
        QTest::newRow("old Excel") << "a.xls" << QByteArray("\xD0\xCF\x11\xE0") << "Save it as .xlsx";
    }

    void inputPastALimitOrDamagedIsRefused() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        CHECK_CONTAINS(errorOf([&] { imported({{name, content}}); }), message);
    }

    void aHugeFileIsRefusedUnread() {
        const Scratch scratch;
        QVERIFY(QFile::resize(scratch.write("a.csv", "text\n"), 4'000'000'001));
        CHECK_CONTAINS(errorOf([&] { openData({scratch.path("a.csv")}, {}, {}); }), "larger than the limit of 4.0 GB");
    }
};

MPS_TEST_MAIN(ImportTest)
#include "core/io/table.h"
#include "import_test.moc"
