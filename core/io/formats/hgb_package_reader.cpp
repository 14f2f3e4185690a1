#include "core/base/text.h"
#include "core/io/formats/hgb_package.h"
#include "core/io/formats/json_syntax.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace mps {
namespace {

HgbFiles hgbFilesOf(const Input& input) {
    HgbFiles files;
    for (const InputFile& file : input.files) {
        const std::string name = fileNameOf(file.name);
        if (isHgbFileName(name) && !files.try_emplace(name, file.bytes.toStdString()).second)
            throw InputError(Text::tr("{0} holds more than one {1}. Open one graph's folder.").with(input.name, name));
    }
    return files;
}

std::map<int64_t, std::string> namesByNumber(const QJsonValue& entries) {
    std::map<int64_t, std::string> names;
    const QJsonObject object = entries.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        names[entry.key().toLongLong()] =
            (entry->isObject() ? entry.value()[u"meaning"] : QJsonValue(*entry)).toString().toStdString();
    return names;
}

/// Three tables, headed TYPE MEANING, LINK START END MEANING and TYPE CLASS MEANING.
HgbNames parseInfoTables(const std::string& content) {
    static const QRegularExpression row(QStringLiteral(R"(^(\d+)\s+(?:(\d+)\s+){0,2}(\S.*)$)"));
    HgbNames names;
    std::map<int64_t, std::string>* section = nullptr;
    for (const QString& each : QString::fromStdString(content).split(u'\n')) {
        const QString line = each.simplified();
        if (line.endsWith("MEANING", Qt::CaseInsensitive) && !line.front().isDigit())
            section = line.contains("LINK", Qt::CaseInsensitive)    ? &names.relations
                      : line.contains("CLASS", Qt::CaseInsensitive) ? &names.classes
                                                                    : &names.types;
        else if (const QRegularExpressionMatch match = row.match(line); section && match.hasMatch())
            (*section)[match.captured(section == &names.classes && match.hasCaptured(2) ? 2 : 1).toLongLong()] =
                match.captured(3).toStdString();
    }
    return names;
}

HgbNames parseInfo(const std::string& content) {
    if (content.find('{') == std::string::npos)
        return parseInfoTables(content);
    const QByteArray json = QByteArray::fromStdString(strictJson(content));
    QJsonParseError error;
    const QJsonDocument info = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(Text::tr("info.dat, line {0}: this is not valid JSON ({1}). Mend the file or remove it.")
                             .with(json.left(error.offset).count('\n') + 1, error.errorString().toStdString()));
    const QJsonObject labelled = info[u"label.dat"][u"node type"].toObject();
    return {namesByNumber(info[u"node.dat"][u"node type"]), namesByNumber(info[u"node.dat"][u"letter"]),
            namesByNumber(info[u"link.dat"][u"link type"]),
            namesByNumber(labelled.isEmpty() ? QJsonValue() : *labelled.begin())};
}

} // namespace

LabelledGraph readHgb(const Input& input, const Job& job) {
    const HgbFiles files = input.hgbFolder.isEmpty()
                               ? hgbFilesOf(input)
                               : readHgbFolder(QFileInfo(input.hgbFolder).filesystemFilePath(), job);
    return parseHgb(files, files.contains("info.dat") ? parseInfo(files.at("info.dat")) : HgbNames(), job);
}

} // namespace mps
