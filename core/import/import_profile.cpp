#include "core/import/import_profile.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/io/files.h"
#include "core/settings/import_choices.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace mps {
namespace {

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

QString keyInProfile(const ImportChoice& choice) {
    return QString(choice.name).replace(u'-', u'_');
}

ImportProfile readProfile(const QFileInfo& file, bool isUsers) {
    const auto fail = [&](const std::string& cause) {
        return InputError(Text::tr("The format {0} cannot be used: {1}. Mend the file or remove it.")
                              .with(file.filePath().toStdString(), cause));
    };
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(readFile(file.filePath()), &error);
    if (error.error != QJsonParseError::NoError)
        throw fail(error.errorString().toStdString());
    const auto text = [&](QStringView key) { return json[key].toString().toStdString(); };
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
                         .choices = {.conditions = textsOf(json[u"where"])}};
    for (const ImportChoice& choice : importChoices()) {
        try {
            if (choice.stage != ImportChoice::Stage::Unsaved)
                choice.set(format.choices, json[keyInProfile(choice)].toString());
        } catch (const InputError&) {
            throw fail(Text::tr("“{0}” cannot be {1}")
                           .with(keyInProfile(choice).toStdString(), quotedExcerpt(text(keyInProfile(choice)))));
        }
    }
    // Users' files from version 0.1 have the key "signs".
    for (const QJsonValueConstRef signatures : json[u"recognised_by"].toArray(json[u"signs"].toArray()))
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
    layout.columns = NameIndex(layout.columns).names();
    return layout;
}

std::vector<ImportProfile> allProfiles() {
    std::vector<ImportProfile> formats;
    for (const bool isUsers : {true, false})
        for (const QFileInfo& file :
             (isUsers ? usersFolder() : QDir(":/formats")).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
            formats.push_back(readProfile(file, isUsers));
    return formats;
}

ImportProfile profileNamed(const std::string& name) {
    Cells names{noFormat};
    for (const ImportProfile& format : allProfiles()) {
        if (columnKey(format.name) == columnKey(name))
            return format;
        names.push_back(format.name);
    }
    if (const QFileInfo file(QString::fromStdString(name)); file.isFile())
        return readProfile(file, true);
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

const ImportProfile* recognise(const std::vector<ImportProfile>& formats,
                               const std::function<bool(const std::string&)>& hasPath) {
    return bestOf(formats, true, [&](const Cells& signature) { return std::ranges::all_of(signature, hasPath); });
}

QString saveProfile(const ImportProfile& format) {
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
    QJsonObject json{{"title", QString::fromStdString(format.title)},
                     {"recognised_by", signatures},
                     {"records", arrayOf(format.records)},
                     {"columns", columns},
                     {"blanks", arrayOf(format.blanks)},
                     {"clean", arrayOf(format.cleaning)},
                     {"posts", arrayOf(format.posts)},
                     {"withdrawal", QString::fromStdString(format.withdrawal)},
                     {"revision", QString::fromStdString(format.revision)},
                     {"time_in_id", format.hasTimeInId},
                     {"where", arrayOf(format.choices.conditions)}};
    for (const ImportChoice& choice : importChoices())
        if (choice.stage != ImportChoice::Stage::Unsaved)
            json[keyInProfile(choice)] = choice.get(format.choices);
    usersFolder().mkpath(".");
    QString path = usersFolder().filePath(name + ".json");
    writeFileAtomically(path, QJsonDocument(json).toJson());
    return path;
}

} // namespace mps
