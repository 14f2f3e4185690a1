#include "core/encoder/subwords.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <sentencepiece_processor.h>

namespace mps {
namespace {

/// Pieces such as "..." and "." spell the same in either order. SentencePiece leaves such a tie to rounding, and the
/// models were trained with the shorter piece first.
void putShorterFirst(const sentencepiece::SentencePieceProcessor& model, std::vector<int>& pieces) {
    for (size_t next = 1; next < pieces.size(); ++next) {
        for (size_t place = next; place > 0; --place) {
            const std::string& first = model.IdToPiece(pieces[place - 1]);
            const std::string& second = model.IdToPiece(pieces[place]);
            if (first.size() <= second.size() || !first.starts_with(second) || first + second != second + first)
                break;
            std::swap(pieces[place - 1], pieces[place]);
        }
    }
}

SubwordCutter bySentencePiece(const QString& path) {
    // XLM-R puts its own marks first, which moves every other piece up by one.
    constexpr int start = 0;
    constexpr int end = 2;
    constexpr int unknown = 3;
    const auto model = std::make_shared<sentencepiece::SentencePieceProcessor>();
    if (!model->Load(path.toStdString()).ok())
        throw InputError(Text::tr("{0} is damaged, or holds another kind of model.").with(path.toStdString()));
    return [=](std::string_view text) {
        std::vector<int> tokens{start};
        std::vector<int> pieces = model->EncodeAsIds({text.data(), text.size()});
        putShorterFirst(*model, pieces);
        for (const int piece : pieces)
            tokens.push_back(model->IsUnknown(piece) ? unknown : piece + 1);
        tokens.push_back(end);
        return tokens;
    };
}

class WordPieces {
public:
    WordPieces(const QString& path, bool foldsCase) : foldsCase_(foldsCase) {
        for (int number = 0; const QString& piece : QString::fromUtf8(readFile(path)).split(u'\n'))
            numbers_.insert(piece.trimmed(), number++);
    }

    std::vector<int> operator()(std::string_view text) const {
        static const QRegularExpression unseen(R"([^\P{C}\t\n\r\p{Cn}]|\x{FFFD})");
        static const QRegularExpression accent(R"(\p{Mn})");
        // Each Chinese character and each mark of punctuation is a word.
        static const QString alone =
            R"(\p{P}!-/:-@\[-`{-~\x{3400}-\x{4DBF}\x{4E00}-\x{9FFF}\x{F900}-\x{FAFF}\x{20000}-\x{2FA1F})";
        static const QRegularExpression word('[' + alone + R"(]|[^\s\p{Z})" + alone + "]+");
        QString plain = QString::fromUtf8(text).remove(unseen);
        if (foldsCase_)
            plain = plain.normalized(QString::NormalizationForm_D).remove(accent).toLower();
        std::vector<int> tokens{numbers_.value("[CLS]")};
        for (const QRegularExpressionMatch& match : word.globalMatch(plain))
            addWord(match.captured(), tokens);
        tokens.push_back(numbers_.value("[SEP]"));
        return tokens;
    }

private:
    /// The longest known piece, again and again. A word that cannot be spelt so is unknown as a whole.
    void addWord(const QString& word, std::vector<int>& tokens) const {
        constexpr qsizetype lettersAtMost = 100;
        const size_t before = tokens.size();
        for (qsizetype first = 0, length = 0; first < word.size(); first += length) {
            const auto piece = [&] { return (first > 0 ? "##" : "") + word.mid(first, length); };
            for (length = word.size() > lettersAtMost ? 0 : word.size() - first;
                 length > 0 && !numbers_.contains(piece());)
                --length;
            if (length == 0) {
                tokens.resize(before);
                tokens.push_back(numbers_.value("[UNK]"));
                return;
            }
            tokens.push_back(numbers_.value(piece()));
        }
    }

    QHash<QString, int> numbers_;
    bool foldsCase_;
};

} // namespace

SubwordCutter subwordCutterOf(const QDir& folder) {
    if (const QString model = "sentencepiece.bpe.model"; folder.exists(model) || !folder.exists("vocab.txt"))
        return bySentencePiece(folder.filePath(model));
    const QJsonDocument settings = QJsonDocument::fromJson(readFile(folder.filePath("tokenizer_config.json")));
    return WordPieces(folder.filePath("vocab.txt"), settings["do_lower_case"].toBool(true));
}

} // namespace mps
