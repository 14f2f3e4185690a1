#include "core/import/import_profile.h"

#include "core/base/text.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/io/files.h"
#include "core/io/formats/json_path.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace mps {
namespace {

const QStringList kindNames{"", "messages", "graph", "table"};
const QStringList sourceNames{"", "file", "folder"};
const QStringList orderNames{"", "day-first", "month-first"};

QDir usersFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/metapath-studio/formats";
}

Cells textsOf(const QJsonValue& value) {
    Cells texts;
    for (const QJsonValueConstRef item : value.isString() ? QJsonArray{value} : value.toArray())
        texts.push_back(item.toString().toStdString());
    return texts;
}

QJsonArray arrayOf(const Cells& texts) {
    QJsonArray array;
    for (const std::string& text : texts)
        array.append(QString::fromStdString(text));
    return array;
}

ImportProfile readFormat(const QFileInfo& file, bool isUsers) {
    const auto fail = [&](const std::string& cause) {
        return InputError(Text::tr("The format {0} cannot be used: {1}. Mend the file or remove it.")
                              .with(file.filePath().toStdString(), cause));
    };
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(readFile(file.filePath()), &error);
    if (error.error != QJsonParseError::NoError)
        throw fail(error.errorString().toStdString());
    const auto text = [&](QStringView key) { return json[key].toString().toStdString(); };
    const auto choice = [&](QStringView key, const QStringList& names) {
        if (!names.contains(json[key].toString()))
            throw fail(Text::tr("“{0}” must be one of {1}")
                           .with(key.toString().toStdString(), names.mid(1).join(", ").toStdString()));
        return names.indexOf(json[key].toString());
    };
    ImportProfile format{.name = file.completeBaseName().toStdString(),
                         .title = text(u"title").empty() ? file.completeBaseName().toStdString() : text(u"title"),
                         .isUsers = isUsers,
                         .records = textsOf(json[u"records"]),
                         .blanks = textsOf(json[u"blanks"]),
                         .cleaning = textsOf(json[u"clean"]),
                         .posts = textsOf(json[u"posts"]),
                         .withdrawal = text(u"withdrawal"),
                         .revision = text(u"revision"),
                         .hasTimeInId = json[u"time_in_id"].toBool(),
                         .choices = {.kind = static_cast<DataKind>(choice(u"as", kindNames)),
                                     .encoding = text(u"encoding"),
                                     .separator = text(u"separator").empty() ? '\0' : text(u"separator").front(),
                                     .sheet = text(u"sheet"),
                                     .labelSource = static_cast<LabelSource>(choice(u"label_from", sourceNames)),
                                     .conditions = textsOf(json[u"where"]),
                                     .dateOrder = static_cast<DateOrder>(choice(u"date_order", orderNames)),
                                     .targetType = text(u"target")}};
    for (const QJsonValueConstRef signatures : json[u"recognised_by"].toArray())
        format.signatures.push_back(textsOf(signatures));
    const QJsonObject columns = json[u"columns"].toObject();
    for (auto entry = columns.begin(); entry != columns.end(); ++entry) {
        const auto info =
            std::ranges::find_if(allRoles(), [&](const RoleInfo& each) { return entry.key() == each.name; });
        if (info == allRoles().end())
            throw fail(Text::tr("there is no role {0}").with(quotedExcerpt(entry.key().toStdString())));
        format.roles[info->role] = textsOf(*entry);
    }
    return format;
}

const ImportProfile* bestOf(const std::vector<ImportProfile>& formats, bool isJson,
                            const std::function<bool(const Cells&)>& hasAll) {
    const ImportProfile* best = nullptr;
    std::pair<bool, size_t> most{false, 0};
    for (const ImportProfile& format : formats) {
        if (isJson && format.records.empty() && !format.isUsers)
            continue;
        for (const Cells& signatures : format.signatures) {
            if (!signatures.empty() && std::pair(format.isUsers, signatures.size()) > most && hasAll(signatures)) {
                best = &format;
                most = {format.isUsers, signatures.size()};
            }
        }
    }
    return best;
}

} // namespace

JsonLayout ImportProfile::jsonLayout() const {
    JsonLayout layout{.records = records, .takesNestedKeys = records.empty()};
    for (const auto& [role, sources] : roles) {
        for (const std::string& source : sources) {
            std::ranges::copy(columnsIn(source), std::back_inserter(layout.columns));
            if (role == Role::Text)
                std::ranges::copy(columnsIn(source), std::back_inserter(layout.joinedColumns));
        }
    }
    for (const Cells& conditions : {posts, choices.conditions, Cells{withdrawal, revision}})
        for (const std::string& condition : conditions)
            if (!condition.empty())
                layout.columns.push_back(Condition(condition).column());
    return layout;
}

std::vector<ImportProfile> allFormats() {
    std::vector<ImportProfile> formats;
    for (const bool isUsers : {true, false})
        for (const QFileInfo& file :
             (isUsers ? usersFolder() : QDir(":/formats")).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
            formats.push_back(readFormat(file, isUsers));
    return formats;
}

ImportProfile formatNamed(const std::string& name) {
    Cells names{noFormat};
    for (const ImportProfile& format : allFormats()) {
        if (columnKey(format.name) == columnKey(name))
            return format;
        names.push_back(format.name);
    }
    if (const QFileInfo file(QString::fromStdString(name)); file.isFile())
        return readFormat(file, true);
    throw InputError(
        Text::tr("There is no format {0}. Give a file, or one of: {1}.").with(quotedExcerpt(name), join(names, ", ")));
}

const ImportProfile* recognise(const std::vector<ImportProfile>& formats, const Cells& header) {
    Cells keys;
    std::ranges::transform(header, std::back_inserter(keys), columnKey);
    return bestOf(formats, false, [&](const Cells& signatures) {
        return std::ranges::all_of(
            signatures, [&](const std::string& key) { return std::ranges::count(keys, columnKey(key)) > 0; });
    });
}

const ImportProfile* recognise(const std::vector<ImportProfile>& formats, const std::vector<QJsonValue>& documents) {
    return bestOf(formats, true, [&](const Cells& signatures) {
        return std::ranges::all_of(signatures, [&](const std::string& key) {
            const JsonPath path(QString::fromStdString(key));
            return std::ranges::any_of(
                documents, [&](const QJsonValue& document) { return !path.find({document, document}).empty(); });
        });
    });
}

QString saveFormat(const ImportProfile& format) {
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    const QString name =
        QString::fromStdString(format.title).replace(unsafe, " ").simplified().replace(u' ', u'-').toLower().left(60);
    if (name.isEmpty() || name == noFormat || QFile::exists(":/formats/" + name + ".json"))
        throw InputError(Text::tr("{0} cannot name a format: it is taken, or has no letter or digit.")
                             .with(quotedExcerpt(format.title)));
    QJsonObject columns;
    for (const auto& [role, sources] : format.roles)
        columns[infoOf(role).name] = arrayOf(sources);
    QJsonArray signatures;
    for (const Cells& each : format.signatures)
        signatures.append(arrayOf(each));
    const ImportOptions& choices = format.choices;
    const QJsonObject json{
        {"title", QString::fromStdString(format.title)},
        {"recognised_by", signatures},
        {"records", arrayOf(format.records)},
        {"columns", columns},
        {"blanks", arrayOf(format.blanks)},
        {"clean", arrayOf(format.cleaning)},
        {"posts", arrayOf(format.posts)},
        {"withdrawal", QString::fromStdString(format.withdrawal)},
        {"revision", QString::fromStdString(format.revision)},
        {"time_in_id", format.hasTimeInId},
        {"as", kindNames[static_cast<int>(choices.kind)]},
        {"encoding", QString::fromStdString(choices.encoding)},
        {"separator", choices.separator == 0 ? QString() : QString(QChar::fromLatin1(choices.separator))},
        {"sheet", QString::fromStdString(choices.sheet)},
        {"label_from", sourceNames[static_cast<int>(choices.labelSource)]},
        {"where", arrayOf(choices.conditions)},
        {"date_order", orderNames[static_cast<int>(choices.dateOrder)]},
        {"target", QString::fromStdString(choices.targetType)}};
    usersFolder().mkpath(".");
    QString path = usersFolder().filePath(name + ".json");
    writeFileAtomically(path, QJsonDocument(json).toJson());
    return path;
}

} // namespace mps
