#include "tests/support/made_up_encoder.h"

#include "core/base/random.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mps {
namespace {

constexpr int width = 64;
constexpr int positions = 32;

struct WeightWriter {
    void add(const QString& name, const QJsonArray& shape, const std::vector<float>& values) {
        const qint64 first = bytes.size();
        bytes.append(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4);
        header["bert." + name] =
            QJsonObject{{"dtype", "F32"}, {"shape", shape}, {"data_offsets", QJsonArray{first, bytes.size()}}};
    }

    std::vector<float> noise(size_t count, double deviation) {
        std::vector<float> values(count);
        std::ranges::generate(values, [&] { return deviation * random.normal(); });
        return values;
    }

    void addMatrix(const QString& name, int rows, int columns) {
        add(name + ".weight", {rows, columns}, noise(static_cast<size_t>(rows) * columns, 0.03));
    }

    void addNorm(const QString& name) {
        add(name + ".LayerNorm.weight", {width}, std::vector(width, 1.0F));
        add(name + ".LayerNorm.bias", {width}, noise(width, 0.03));
    }

    Random random;
    QJsonObject header;
    QByteArray bytes;
};

} // namespace

QString installedEncoder() {
    return QDir(QCoreApplication::applicationDirPath() + "/../share/metapath-studio/encoder").canonicalPath();
}

QString writeEncoder(const Scratch& scratch, const QStringList& pieces, uint64_t seed) {
    WeightWriter writer{Random(seed)};
    QStringList vocabulary;
    std::vector<float> table;
    for (const QString& alike : QStringList{"[UNK]", "[CLS]", "[SEP]"} + pieces) {
        const std::vector<float> vector = writer.noise(width, 1);
        for (const QString& piece : alike.split(u'|')) {
            vocabulary << piece;
            table.insert(table.end(), vector.begin(), vector.end());
        }
    }
    writer.add("embeddings.word_embeddings.weight", {vocabulary.size(), width}, table);
    writer.addMatrix("embeddings.position_embeddings", positions, width);
    writer.addMatrix("embeddings.token_type_embeddings", 2, width);
    for (const char* name : {"embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"})
        writer.addNorm(name);
    for (const QString name : {"attention.self.query", "attention.self.key", "attention.self.value",
                               "attention.output.dense", "intermediate.dense", "output.dense"}) {
        writer.addMatrix("encoder.layer.0." + name, width, width);
        writer.add("encoder.layer.0." + name + ".bias", {width}, writer.noise(width, 0.03));
    }

    QDir().mkpath(scratch.path("encoder"));
    const QByteArray header = QJsonDocument(writer.header).toJson(QJsonDocument::Compact);
    const qint64 headerBytes = header.size();
    scratch.write("encoder/model.safetensors",
                  QByteArray(reinterpret_cast<const char*>(&headerBytes), sizeof headerBytes) + header + writer.bytes);
    scratch.write("encoder/vocab.txt", vocabulary.join(u'\n').toUtf8());
    scratch.write("encoder/tokenizer_config.json", "{}");
    const QJsonObject settings{{"model_type", "bert"},     {"hidden_act", "gelu"},       {"hidden_size", width},
                               {"num_attention_heads", 2}, {"intermediate_size", width}, {"num_hidden_layers", 1}};
    scratch.write("encoder/config.json", QJsonDocument(settings).toJson(QJsonDocument::Compact));
    return QDir(scratch.path("encoder")).canonicalPath();
}

} // namespace mps
