#include "core/io/format.h"
#include "tests/support/checks.h"
#include "tests/support/clubs.h"
#include "tests/support/files.h"
#include "tests/support/made_up.h"
#include "tests/support/program.h"

#include <QDir>
#include <QRegularExpression>

using namespace mps;

namespace {

QStringList pages() {
    QStringList paths{METAPATH_SOURCE "/README.md"};
    for (const QFileInfo& page : QDir(METAPATH_SOURCE "/docs").entryInfoList({"*.md"}))
        paths << page.filePath();
    return paths;
}

QByteArray madeUpMovies() {
    QByteArray table = "movie_title,director_name,actor_1_name,genres\n";
    for (int row = 0; row < 120; ++row)
        table += QStringLiteral("Film %1,Director %2,Actor %3,%4\n")
                     .arg(row)
                     .arg(row % 12)
                     .arg(row % 17)
                     .arg(row % 2 == 0 ? "Drama" : "Comedy|Drama")
                     .toUtf8();
    return table;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // A page's commands run in their order, in a new workspace, with made-up files under the names that it uses.
    void theCommandsThatThePagesShowWork() {
        int count = 0;
        for (const QString& page : pages()) {
            const Scratch scratch;
            scratch.write("floods.csv", sampleCsv(300));
            scratch.write("pairs.csv", "source,target\np0,p570\n");
            for (const auto& [name, clubs] :
                 {std::pair{"clubs", Clubs{}}, {"clubs-later", {650}}, {"incomes", {600, Clubs::Label::Income}}})
                QVERIFY(QFile::exists(clubs.write(scratch, name)));
            scratch.write("tomorrow.csv", sampleCsv(60).replace("sample-", "next-"));
            scratch.write(
                "tomorrow.jsonl.gz",
                packed({{"tomorrow.jsonl", R"({"id": "1", "text": "the levee is leaking"})"}}, Packing::Gzip));
            scratch.write("movie_metadata.csv", madeUpMovies());
            for (const QString& line : QString::fromUtf8(contentOf(page)).split('\n')) {
                if (!line.startsWith("./run cli "))
                    continue;
                QProcess shell;
                shell.setWorkingDirectory(scratch.path(""));
                shell.start("bash", {"-c", R"(METAPATH_WORKSPACE=workspace "$METAPATH_PROGRAM" )" + line.mid(10)});
                const ProgramResult result = resultOf(shell);
                QVERIFY2(result.status == 0, qPrintable(page + ": " + line + '\n' + result.errors.right(400)));
                ++count;
            }
        }
        QCOMPARE_GT(count, 20);
    }

    void theTableOfFormatsIsCurrent() {
        CHECK_CONTAINS(contentOf(METAPATH_SOURCE "/docs/importing.md"), markdownFormat().write(formatTable()));
    }

    void everyLinkLeadsToAFile() {
        static const QRegularExpression link(R"(\]\((?!http)([^)#]+))");
        for (const QString& page : pages())
            for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(contentOf(page))))
                QVERIFY2(QFileInfo(page).dir().exists(match.captured(1)), qPrintable(page + ": " + match.captured(1)));
    }
};

MPS_TEST_MAIN(ManualTest)
#include "manual_test.moc"
