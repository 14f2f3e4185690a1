#include "core/io/formats/word_vector_reader.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/io/files.h"

#include <QFile>
#include <QFileInfo>

#include <cmath>

namespace mps {
namespace {

constexpr qint64 longestLine = 1'000'000;

bool startsWithNumber(const QByteArray& line) {
    bool isNumber = false;
    line.left(line.indexOf(' ')).toDouble(&isNumber);
    return isNumber;
}

/// fastText starts with the number of words and their width.
bool isCountLine(const QList<QByteArray>& fields) {
    return fields.size() == 2 && fields[0].toLongLong() > 0 && fields[1].toLongLong() > 0;
}

} // namespace

DenseMatrix readWordVectors(const QString& path, const NameIndex& words, const Job& job) {
    const std::string name = QFileInfo(path).fileName().toStdString();
    const std::string stage = Text::tr("Reading {0}").with(name);
    QFile file(path);
    openForReading(file);
    if (file.peek(3) == "\xEF\xBB\xBF")
        file.skip(3);
    DenseMatrix vectors;
    std::vector<bool> isFound(words.size());
    qsizetype width = 0;
    for (int64_t number = 1; !file.atEnd(); ++number) {
        if (number % 1024 == 1)
            job.report(stage, static_cast<double>(file.pos()) / static_cast<double>(std::max<qint64>(file.size(), 1)));
        const auto fail = [&](const std::string& cause) {
            throw InputError(Text::tr("{0}, line {1}: {2}").with(name, number, cause));
        };
        const QByteArray line = file.readLine(longestLine).simplified();
        if (line.isEmpty() || (width == 0 && isCountLine(line.split(' '))))
            continue;
        const qsizetype values = line.count(' ');
        const bool isFirst = width == 0;
        if (isFirst) {
            width = values;
            if (width == 0 || width > maximumFeatureWidth)
                fail(Text::tr("expected a word and then 1 to {0} numbers, with spaces between them.")
                         .with(maximumFeatureWidth));
            vectors = DenseMatrix::Zero(words.size(), width);
        }
        const int word = words.find(fold(line.left(line.indexOf(' ')).toStdString()));
        // Published files have words that are, or hold, white space, and so seem to have a number too few or many.
        if (values < width - 1 || (values < width && !startsWithNumber(line)))
            fail(Text::tr("this word has {0} numbers, but the first has {1}.").with(values, width));
        const bool isWanted = values == width && word != NameIndex::absent && !isFound[word];
        if (!isWanted && !isFirst)
            continue;
        const QList<QByteArray> fields = line.split(' ');
        Eigen::RowVectorXf vector(width);
        for (qsizetype i = 0; i < width; ++i) {
            bool isNumber = false;
            vector[i] = static_cast<float>(fields[i + 1].toDouble(&isNumber));
            if (!isNumber || !std::isfinite(vector[i]))
                fail(Text::tr(
                         "{0} is not a finite number. Word vectors must be in the text format of GloVe or fastText.")
                         .with(quotedExcerpt(QString::fromUtf8(fields[i + 1]).toStdString())));
        }
        if (isWanted) {
            vectors.row(word) = vector;
            isFound[word] = true;
        }
    }
    if (std::ranges::count(isFound, true) == 0)
        throw InputError(
            Text::tr("{0} has a vector for none of the messages' words. Is it for their language?").with(name));
    return vectors;
}

} // namespace mps
