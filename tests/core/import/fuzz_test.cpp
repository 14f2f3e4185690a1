#include "core/base/random.h"
#include "tests/support/files.h"

#include <QDirListing>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

using namespace mps;

namespace {

NamedContents seeds() {
    const std::vector<Cells> grid{{"id", "date", "text", "event", "lat", "lon"},
                                  {"#1", "@47556.5", "a, \"b\"", "x|y", "1,5", "2"},
                                  {"2", "14/03/2030 9:30 PM", "c", "['x']", "", ""}};
    NamedContents files{
        {"a.xlsx", xlsxOf({{"A", grid}})},
        {"a.parquet", parquetOf(grid)},
        {"e.csv", ":START_ID(A),:END_ID(B),weight,Type\n1,2,\"1,5\",Undirected\n"},
        {"hgb.zip", packed({{"node.dat", "0\ta\t0\t1,0\n1\tb\t0\t0,1\n2\tc\t1\n"},
                            {"link.dat", "0\t2\t0\t1\n2\t1\t1\t0.5\n"},
                            {"label.dat", "0\ta\t0\t1\n1\tb\t0\t0,1\n"}},
                           Packing::Zip)},
        {"chat.txt",
         "[14/03/2030, 08:15:00] Ann: one\ntwo\n14.3.30 klo 8.15 - Bo: <Media>\n3/14/30, 8:15 PM - Cy: three\n"},
        {"lines.txt", "Water over the bridge, keep away\nSmoke on the ridge\n"},
        {"no-header.tsv", "1\tjeu. 14 mars 2030 à 16h15 CET\t@a\t\"Water is over the old "
                          "bridge\n2\t20300314T0815Z\t@b\tSmoke is on the north ridge\n"},
        {"a.mtx", "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n1 2 0.5\n2 3 1\n"},
        {"loose.jsonl",
         "{'text': u'a\\x41\\U0001f30a', 'user': None, 'mentions': ('b',)}\n{\"text\": \"\\ud83d\", \"id\": NaN}\n"},
        {"apoc.csv", "_id,_labels,name,_start,_end,_type\n0,:A,a,,,\n1,:B,b,,,\n,,,0,1,R\n"},
        {"ogb.zip", packed({{"raw/num-node-dict.csv", "a,p\n2,2\n"},
                            {"raw/relations/a___w___p/edge.csv", "0,1\n1,1\n"},
                            {"raw/node-feat/p/node-feat.csv", "1,2\n3,4\n"},
                            {"raw/node-label/p/node-label.csv", "0\n1\n"},
                            {"split/t/p/train.csv", "0\n"}},
                           Packing::Zip)},
        {"w.tsv", "title\tactor_1\tgenres\tbudget\na\tp\tx|y\t1.5\nb\tp\tx\t2\nc\tq\ty\t\n"}};
    for (const auto& entry : QDirListing(METAPATH_SOURCE "/tests/fixtures",
                                         QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::FilesOnly))
        if (!entry.fileName().contains("expected") && entry.size() < 10'000)
            files.append({entry.fileName(), contentOf(entry.filePath())});
    std::ranges::sort(files);
    return files;
}

QByteArray mutated(QByteArray bytes, Random& random) {
    static const QList<QByteArray> tokens{
        ",",    ";", "\"", "\n", "[", "]",  "{",  "}",  "null", "-1", "1e999", "99999999999999999999",
        "\xFF", "<", "/>", "\\", "|", "[]", "{}", "''", "XFD",  "id", "text"};
    for (int left = 1 + random.below(3); left > 0 && !bytes.isEmpty(); --left) {
        const int place = random.below(bytes.size());
        const int length = random.below(random.chance(0.8) ? 4 : 60);
        if (random.chance(0.5))
            bytes.replace(place, length, tokens[random.below(tokens.size())]);
        else if (random.chance(0.6))
            bytes.replace(place, random.chance(0.5) ? length : 0, bytes.mid(random.below(bytes.size()), length));
        else
            bytes[place] = static_cast<char>(random.below(256));
    }
    return bytes;
}

constexpr unsigned secondsAtMost = 60;

/// At 2 GB more than the process has now. The sanitizers reserve far more than that for themselves.
void capMemory() {
#ifndef __SANITIZE_ADDRESS__
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlimit cap{pages * getpagesize() + 2'000'000'000, RLIM_INFINITY};
    QCOMPARE(setrlimit(RLIMIT_AS, &cap), 0);
#endif
}

/// An archive is damaged inside, or only its checksums would be tested.
Input mutatedInput(const QString& name, const QByteArray& content, Random& random) {
    if (!isZip(content))
        return {"in", {{name.toStdString(), mutated(content, random)}}};
    Input input{"in", unpack({"", content}, [](const std::string&) { return true; }, {})};
    NamedContents parts;
    for (InputFile& part : input.files) {
        part.bytes = random.chance(0.3) ? mutated(part.bytes, random) : part.bytes;
        parts.append({QString::fromStdString(part.name), part.bytes});
    }
    for (InputFile& part : input.files)
        part.folder = QString::fromStdString(part.name).section(u'/', -2, -2).toStdString();
    if (!input.isHgb() && !input.isOgb())
        input.files.assign(1, {name.toStdString(), packed(parts, Packing::Zip)});
    return input;
}

} // namespace

class FuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// METAPATH_FUZZ_ROUNDS makes it longer, as under the sanitizers.
    void damagedFilesAreReadConsistentlyOrRefusedInWords() {
        const int rounds = qEnvironmentVariableIsSet("METAPATH_FUZZ_ROUNDS")
                               ? qEnvironmentVariableIntValue("METAPATH_FUZZ_ROUNDS")
                               : 40;
        capMemory();
        Random random(1);
        int read = 0;
        for (const auto& [name, content] : seeds()) {
            for (int round = 0; round < rounds; ++round) {
                const Input input = mutatedInput(name, content, random);
                Dataset dataset;
                // Past the caps, a failed allocation or the alarm ends the test.
                alarm(secondsAtMost);
                const auto disarm = qScopeGuard([] { alarm(0); });
                if (errorOf([&] { dataset = importData(input, {}, {}); }) != u"no error")
                    continue;
                ++read;
                QCOMPARE_GT(dataset.report.imported, 0);
                QVERIFY(dataset.graph || dataset.messages.size() == dataset.labels.ofNode.size());
                for (const Message& message : rowsIn(dataset.messages))
                    QVERIFY(!message.text.empty() && QByteArrayView(message.text).isValidUtf8());
            }
        }
        QCOMPARE_GT(read, rounds);
    }
};

MPS_TEST_MAIN(FuzzTest)
#include "core/io/table.h"
#include "fuzz_test.moc"
