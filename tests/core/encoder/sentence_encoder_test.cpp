#include "core/base/random.h"
#include "core/io/formats/npy.h"
#include "core/workflows/encoders.h"
#include "tests/support/checks.h"
#include "tests/support/made_up_encoder.h"
#include "tests/support/program.h"

using namespace mps;

namespace {

struct Example {
    std::string_view text;
    std::vector<int> tokens;
    std::vector<float> everyFortyEighth;
};

/// What Hugging Face's Transformers gives for made-up texts, with the default model in float32.
const std::vector<Example> examples{
    {"The bridge collapsed after the flood.... Stay away!",
     {0, 581, 6, 80728, 3365, 127966, 71, 7103, 70, 199349, 5, 27, 140682, 16065, 38, 2},
     {0.0182, 0.0866, 0.0061, -0.0164, 0.1350, 0.0957, 0.0529, -0.1590}},
    {"انهار الجسر بعد الفيضان، ابتعدوا",
     {0, 716, 34779, 13029, 9980, 1533, 6350, 60294, 785, 50, 878, 216915, 1778, 2},
     {0.0491, 0.0873, 0.0196, -0.0100, 0.1306, 0.1076, 0.0549, -0.1425}},
    {"洪水冲毁了大桥，请远离",
     {0, 6, 45139, 1553, 34616, 85984, 274, 573, 44873, 4, 9736, 223683, 2},
     {0.0307, 0.0969, 0.0001, -0.0176, 0.1260, 0.0885, 0.0577, -0.1253}},
    {"สะพานพังหลังน้ำท่วม",
     {0, 6, 144921, 145921, 14033, 230024, 2},
     {0.0351, 0.0481, -0.0033, -0.0474, 0.1155, 0.0616, 0.0041, -0.1082}},
    {"🙏🏽 ❤️ 👨‍👩‍👧 🫠",
     {0, 6, 113612, 245164, 49933, 15755, 6, 244314, 6, 244785, 6, 245719, 6, 3, 2},
     {0.0321, 0.0161, 0.0265, 0.0129, 0.0090, 0.0649, -0.0090, -0.0550}},
};

const ComputeDevice exact;
const ComputeDevice usual = chooseDevice({.device = "cpu"});

} // namespace

class SentenceEncoderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDefaultModelAgreesWithItsReference() {
        const QString folder = installedEncoder();
        if (folder.isEmpty())
            QSKIP("The default encoder has not been fetched.");
        for (const auto& [device, tolerance] : {std::pair(exact, 3e-4), std::pair(usual, 6e-3)}) {
            const SentenceEncoder encoder(folder, device);
            for (const Example& example : examples) {
                QCOMPARE(encoder.tokensOf(example.text), example.tokens);
                const DenseMatrix vector = encoder.encode({&example.text, 1}, {});
                for (int place = 0; place < std::ssize(example.everyFortyEighth); ++place)
                    CHECK_NEAR(vector(0, 48L * place), example.everyFortyEighth[place], tolerance);
            }
        }
    }

    void wordPiecesAreTheLongestKnownAndLongTextsAreCut() {
        const Scratch scratch;
        const SentenceEncoder encoder(writeEncoder(scratch, {"flood", "##s", "##ing", "floo", "!", "水"}), exact);
        QCOMPARE(encoder.tokensOf("Flóodings! flood水 floodx"), (std::vector{1, 3, 5, 4, 7, 3, 8, 0, 2}));
        QCOMPARE(encoder.tokensOf(""), (std::vector{1, 2}));
        const std::vector<int> tokens = encoder.tokensOf(std::string(100'000, '!'));
        QCOMPARE(tokens.size(), 32U);
        QCOMPARE(tokens.back(), 2);
    }

    void aVectorDoesNotDependOnTheOtherTexts() {
        const Scratch scratch;
        const SentenceEncoder encoder(writeEncoder(scratch, {"a", "b", "c"}), usual);
        Random random(1);
        std::vector<std::string> texts(300);
        for (std::string& text : texts)
            for (int left = random.below(40); left > 0; --left)
                text += std::array{"a ", "b ", "c "}[random.below(3)];
        const std::vector<std::string_view> views(texts.begin(), texts.end());
        const DenseMatrix together = encoder.encode(views, {});
        for (int row = 0; row < std::ssize(views); row += 7) {
            CHECK_NEAR(together.row(row).norm(), 1, 1e-5);
            CHECK_NEAR((together.row(row) - encoder.encode({&views[row], 1}, {})).norm(), 0, 1e-5);
        }
        QCOMPARE(encoder.encode({}, {}).rows(), 0);
    }

    void aFolderThatHoldsNoUsableModelIsRefused_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("replacement");
        QTest::newRow("another kind") << "config.json" << QByteArray("bert") << QByteArray("gpt2");
        QTest::newRow("more layers") << "config.json" << QByteArray("layers\":1") << QByteArray("layers\":2");
        QTest::newRow("another width") << "config.json" << QByteArray("size\":64") << QByteArray("size\":128");
        QTest::newRow("no heads") << "config.json" << QByteArray("heads\":2") << QByteArray("heads\":0");
        QTest::newRow("integers") << "model.safetensors" << QByteArray("F32") << QByteArray("I32");
        QTest::newRow("cut short") << "model.safetensors" << QByteArray("query") << QByteArray();
        QTest::newRow("more words") << "vocab.txt" << QByteArray("a") << QByteArray("x\ny\na");
    }

    void aFolderThatHoldsNoUsableModelIsRefused() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, old);
        QFETCH(const QByteArray, replacement);
        const Scratch scratch;
        const QString folder = writeEncoder(scratch, {"a"});
        QByteArray content = contentOf(folder + '/' + file);
        scratch.write("encoder/" + file,
                      replacement.isEmpty() ? content.chopped(9) : content.replace(old, replacement));
        const std::string_view text = "a";
        CHECK_CONTAINS(errorOf([&] { std::ignore = SentenceEncoder(folder, exact).encode({&text, 1}, {}); }), folder);
    }

    void theCommandWritesAVectorForEachRowOrSaysWhatItLacks() {
        const Scratch scratch;
        const QString out = scratch.path("vectors.npy");
        const QStringList command{"encode", scratch.write("in.csv", "text\nflood here\nfire here\ndeluge here\n"),
                                  "--out", out};
        const ProgramResult without = metapath(command);
        QCOMPARE(without.status, 2);
        CHECK_CONTAINS(without.errors, "it is set to none");
        QCOMPARE(metapath(command + QStringList{"--encoder", writeEncoder(scratch, {"flood|deluge", "fire"})}).status,
                 0);
        const DenseMatrix vectors = readNpy(out);
        QCOMPARE(vectors.rows(), 3);
        CHECK_NEAR(vectors.row(0).dot(vectors.row(2)), 1, 1e-5);
        QCOMPARE_LT(vectors.row(0).dot(vectors.row(1)), 0.9);
    }

    void theChoiceOfEncoderIsAWordOrAFolder() {
        const Scratch scratch;
        const QString folder = writeEncoder(scratch, {"a"});
        QCOMPARE(encoderFolder("None"), "");
        QCOMPARE(encoderFolder((folder + "/../encoder/").toStdString()), folder);
        CHECK_CONTAINS(errorOf([&] { encoderFolder("nowhere"); }), "there is no folder nowhere");
        qputenv("METAPATH_ENCODER", folder.toUtf8());
        QCOMPARE(encoderFolder("auto"), folder);
    }
};

MPS_TEST_MAIN(SentenceEncoderTest)
#include "sentence_encoder_test.moc"
