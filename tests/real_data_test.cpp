#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace mps;

class RealDataTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& file) {
        return QDir(METAPATH_SOURCE).absoluteFilePath(qEnvironmentVariable("METAPATH_DATA", "../shared/data")) + '/' +
               file;
    }

    const char* skip() {
        hasSkipped = true;
        return "The real data is absent. Set METAPATH_DATA to its folder.";
    }

public:
    bool hasSkipped = false;

private Q_SLOTS:
    void publishedFilesImport_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("classes");
        QTest::newRow("CrisisLexT6") << "CrisisLexT6" << QStringList{"--label-from", "folder"} << 60'082 << 6;
        QTest::newRow("one of CrisisMMD")
            << "CrisisMMD/iraq_iran_earthquake_final_data.csv" << QStringList() << 496 << 0;
        QTest::newRow("tweets") << "twitter_v1_iraq_iran_earthquake.json" << QStringList() << 496 << 0;
        QTest::newRow("movies") << "movie_metadata.csv" << QStringList{"--label-from", "genres"} << 5043 << 26;
    }

    void publishedFilesImport() {
        QFETCH(const QString, file);
        QFETCH(const QStringList, options);
        if (!QFile::exists(pathOf("raw/" + file)))
            QSKIP(skip());
        const ProgramResult result = metapath(QStringList{"inspect", pathOf("raw/" + file), "--json"} + options);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QTEST(result.json()["rows"]["read"].toInt(), "rows");
        QTEST(static_cast<int>(result.json()["classes"].toObject().size()), "classes");
    }

    void aShortRunReachesItsScore_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<double>("least");
        const QStringList paper{"--preset", "paper", "--epochs", "30", "--no-baselines"};
        QTest::newRow("CrisisLexT6, paper") << "messages/crisislex_t6.csv" << paper << 0.96;
        QTest::newRow("Kawarith, paper") << "messages/kawarith7.csv" << paper << 0.96;
        QTest::newRow("DBLP, paper") << "graphs/DBLP.zip" << paper << 0.90;
        QTest::newRow("Kawarith") << "messages/kawarith7.csv" << QStringList() << 0.99;
        QTest::newRow("later messages") << "messages/crisismmd_later.csv" << QStringList() << 0.935;
        QTest::newRow("rare events") << "messages/event2012_336.csv" << QStringList() << 0.95;
        QTest::newRow("ACM") << "graphs/ACM.zip" << QStringList() << 0.92;
        QTest::newRow("IMDB") << "graphs/IMDB.zip" << QStringList() << 0.66;
    }

    void aShortRunReachesItsScore() {
        QFETCH(const QString, file);
        QFETCH(const QStringList, options);
        QFETCH(const double, least);
        const QString path = pathOf(file);
        if (!QFile::exists(path))
            QSKIP(skip());
        const ProgramResult result = metapath(QStringList{"train", path, "--json"} + options);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE_GE(result.json()["test"]["micro_f1"].toDouble(), least);
    }

    void amazonsGivenPairsAreToldApart() {
        if (!QFile::exists(pathOf("links/amazon")))
            QSKIP(skip());
        const Scratch scratch;
        const ProgramResult result =
            metapath({"links", pathOf("links/amazon/links.csv"), "--pairs", pathOf("links/amazon/pairs_validation.csv"),
                      "--out", scratch.path("scores.csv"), "--json"});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE_GE(result.json()["against_pairs"]["mean_roc_auc"].toDouble(), 0.995);
    }
};

int main(int argc, char** argv) {
    isolateFromUser();
    const QCoreApplication application(argc, argv);
    RealDataTest test;
    constexpr int skipped = 77; // As tests/CMakeLists.txt has it. A failure is never reported so.
    return QTest::qExec(&test, argc, argv) != 0 ? 1 : test.hasSkipped ? skipped : 0;
}

#include "real_data_test.moc"
