#include "core/io/format.h"
#include "core/io/formats/npy.h"
#include "core/io/formats/word_vector_reader.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"

#include <QJsonObject>

using namespace mps;

namespace {

DenseMatrix vectorsFrom(const QByteArray& content) {
    const Scratch scratch;
    return readWordVectors(scratch.write("words.vec", content), NameIndex({"dam", "absent", "سيول"}), {});
}

DenseMatrix arrayFrom(const QByteArray& content) {
    const Scratch scratch;
    return readNpy(scratch.write("in.npy", content));
}

} // namespace

class VectorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gloveAndFastTextFilesGiveTheSameVectors() {
        const DenseMatrix expected{{1, -2.5}, {0, 0}, {3, 0.04F}};
        QVERIFY(vectorsFrom("dam 1 -2.5\nother 9 9\nسيول 3 4e-2\n") == expected);
        QVERIFY(vectorsFrom("\xEF\xBB\xBF"
                            "4 2\r\nDam 1 -2.5 \r\ndam 7 7 \r\n\r\n. . . 5 5\r\nسيول\t3\t4e-2") == expected);
    }

    void badVectorFilesNameTheCause() {
        CHECK_CONTAINS(errorOf([] { vectorsFrom("a 1 2 3\ndam 1\n"); }), "line 2: this word has 1 numbers");
        CHECK_CONTAINS(errorOf([] { vectorsFrom("a 1 2 3\ndam 1 2\n"); }), "line 2: this word has 2 numbers");
        CHECK_CONTAINS(errorOf([] { vectorsFrom("a 1 2\ndam 1 nan\n"); }), "line 2: “nan” is not a finite number");
        CHECK_CONTAINS(errorOf([] { vectorsFrom("a 1 2\n"); }), "none of the messages' words");
        CHECK_CONTAINS(errorOf([] { vectorsFrom("just some prose\n"); }), "text format of GloVe");
    }

    void arraysAreReadInAnyTypeAndOrder() {
        const DenseMatrix expected{{1, 2, 3}, {4, 5, 6}};
        QVERIFY(arrayFrom(npyFile("<f4", "(2, 3)", false, bytesOf<float>({1, 2, 3, 4, 5, 6}))) == expected);
        QVERIFY(arrayFrom(npyFile("<f8", "(2, 3)", true, bytesOf<double>({1, 4, 2, 5, 3, 6}))) == expected);
        QVERIFY(arrayFrom(npyFile(">i2", "(2, 3)", false, bytesOf<uint8_t>({0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6}))) ==
                expected);
        QVERIFY(arrayFrom(npyFile("<f2", "(2,)", false, bytesOf<uint16_t>({0x3C00, 0x4400}))) == expected.leftCols(1));
    }

    void badArraysNameTheCause() {
        CHECK_CONTAINS(errorOf([] { arrayFrom("1,2\n3,4\n"); }), "not a .npy file");
        CHECK_CONTAINS(errorOf([] { arrayFrom(npyFile("|O", "(2,)", false, {})); }), "table of numbers");
        CHECK_CONTAINS(errorOf([] { arrayFrom(npyFile("<f4", "(1, 1, 1)", false, bytesOf<float>({1}))); }),
                       "one or two dimensions");
        CHECK_CONTAINS(errorOf([] { arrayFrom(npyFile("<f4", "(999999999, 9)", false, bytesOf<float>({1}))); }),
                       "cut short");
        CHECK_CONTAINS(errorOf([] { arrayFrom(npyFile("<f4", "(2,)", false, bytesOf<float>({1, NAN}))); }), "row 2");
    }

    void writtenTextStaysTextInASpreadsheet() {
        QCOMPARE(
            csvFormat().write({{"a", "b", "c", "d"}, {QJsonObject{{"a", "=1+1"}, {"b", "x, \"y\""}, {"c", -0.5}}}}),
            "a,b,c,d\n'=1+1,\"x, \"\"y\"\"\",-0.5,\n");
    }
};

MPS_TEST_MAIN(VectorsTest)
#include "vectors_test.moc"
