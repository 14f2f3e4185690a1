#include "core/settings/import_choices.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace mps {
namespace {

class ImportCatalogue {
    Q_DECLARE_TR_FUNCTIONS(ImportCatalogue)

public:
    static std::vector<ImportChoice> all() {
        using enum ImportChoice::Stage;
        const Setting::Choice automatic{"", tr("Automatic")};
        return {oneOf(&ImportOptions::kind,
                      {"as",
                       Meaning,
                       tr("&Read as"),
                       tr("A wide table has a row for each thing, and its columns become node types."),
                       {automatic,
                        {"messages", tr("Messages")},
                        {"graph", tr("Nodes and links")},
                        {"table", tr("One wide table")}}}),
                text(&ImportOptions::format, {"format",
                                              Unsaved,
                                              tr("&Format"),
                                              tr("The platform or tool that wrote the file."),
                                              {automatic, {noFormat, tr("By the columns' names")}}}),
                oneOf(&ImportOptions::labelSource, {"label-from",
                                                    Meaning,
                                                    tr("&Labels from"),
                                                    tr("Where the labels are."),
                                                    {{"", tr("The column marked Label")},
                                                     {"file", tr("The file's name")},
                                                     {"folder", tr("The folder's name")}}}),
                text(&ImportOptions::targetType,
                     {"target", Meaning, tr("&Target type"), tr("The nodes that are classified."), {automatic}}),
                text(&ImportOptions::sheet,
                     {"sheet", Reading, tr("S&heet"), tr("The sheet of the workbook to read."), {{"", tr("All")}}}),
                oneOf(&ImportOptions::dateOrder,
                      {"date-order",
                       Meaning,
                       tr("&Dates"),
                       tr("The order of dates such as 03/04/2024."),
                       {automatic, {"day-first", tr("Day first")}, {"month-first", tr("Month first")}}}),
                text(&ImportOptions::encoding, {"encoding", Reading, tr("&Encoding"),
                                                tr("The encoding of a file that is not Unicode."), encodings()}),
                {"separator",
                 Reading,
                 tr("Se&parator"),
                 tr("What stands between the fields of a text file."),
                 {automatic,
                  {",", tr("Comma")},
                  {";", tr("Semicolon")},
                  {"tab", tr("Tab")},
                  {"|", tr("Vertical bar")},
                  {" ", tr("Space")}},
                 separatorOf,
                 setSeparator}};
    }

private:
    /// Unicode, and then the one that spreadsheets use for the system's language.
    static std::vector<Setting::Choice> encodings() {
        struct Encoding {
            Setting::Choice choice;
            const char* languages;
        };
        std::vector<Encoding> all{{{"windows-1252", tr("Western (1252)")}, ""},
                                  {{"windows-1250", tr("Central European (1250)")}, "bs cs hr hu pl ro sk sl sq"},
                                  {{"windows-1251", tr("Cyrillic (1251)")}, "be bg kk ky mk mn ru sr uk"},
                                  {{"windows-1253", tr("Greek (1253)")}, "el"},
                                  {{"windows-1254", tr("Turkish (1254)")}, "az tr"},
                                  {{"windows-1255", tr("Hebrew (1255)")}, "he"},
                                  {{"windows-1256", tr("Arabic (1256)")}, "ar fa ur"},
                                  {{"windows-1257", tr("Baltic (1257)")}, "et lt lv"},
                                  {{"windows-1258", tr("Vietnamese (1258)")}, "vi"},
                                  {{"windows-874", tr("Thai (874)")}, "th"},
                                  {{"GB18030", tr("Chinese (GB18030)")}, "zh_CN zh_SG"},
                                  {{"Big5", tr("Chinese (Big5)")}, "zh_HK zh_MO zh_TW"},
                                  {{"Shift_JIS", tr("Japanese (Shift JIS)")}, "ja"},
                                  {{"windows-949", tr("Korean (949)")}, "ko"},
                                  {{"macintosh", tr("Mac Roman")}, ""},
                                  {{"UTF-16LE", "UTF-16LE"}, ""},
                                  {{"UTF-16BE", "UTF-16BE"}, ""}};
        const QString system = QLocale::system().name();
        std::ranges::stable_partition(all, [&](const Encoding& each) {
            const QStringList languages = QString(each.languages).split(u' ');
            return languages.contains(system) || languages.contains(system.section(u'_', 0, 0));
        });
        std::vector<Setting::Choice> choices{{"", tr("Unicode")}};
        std::ranges::transform(all, std::back_inserter(choices), &Encoding::choice);
        return choices;
    }

    static ImportChoice text(std::string ImportOptions::* member, ImportChoice choice) {
        choice.get = [member](const ImportOptions& options) { return QString::fromStdString(options.*member); };
        choice.set = [member](ImportOptions& options, const QString& value) { options.*member = value.toStdString(); };
        return choice;
    }

    /// The values stand in the order of the enumeration.
    template <typename Enumeration>
    static ImportChoice oneOf(Enumeration ImportOptions::* member, ImportChoice choice) {
        QStringList names;
        std::ranges::transform(choice.values, std::back_inserter(names), &Setting::Choice::name);
        choice.get = [member, names](const ImportOptions& options) { return names[static_cast<int>(options.*member)]; };
        choice.set = [member, names, name = choice.name](ImportOptions& options, const QString& value) {
            const qsizetype place = names.indexOf(value, 0, Qt::CaseInsensitive);
            if (place < 0)
                throw InputError(Text::tr("--{0} takes one of: {1}.")
                                     .with(name.toStdString(), names.mid(1).join(", ").toStdString()));
            options.*member = static_cast<Enumeration>(place);
        };
        return choice;
    }

    static QString separatorOf(const ImportOptions& options) {
        return options.separator == '\t' ? "tab"
                                         : QString::fromLatin1(&options.separator, options.separator == 0 ? 0 : 1);
    }

    static void setSeparator(ImportOptions& options, const QString& value) {
        const bool isTab = value == u"tab" || value == u"\\t";
        if (!isTab && (value.toUtf8().size() > 1 || value == u"\"" || value == u"\n"))
            throw InputError(Text::tr("--separator takes one character, or “tab”."));
        options.separator = isTab ? '\t' : value.isEmpty() ? '\0' : value[0].toLatin1();
    }
};

} // namespace

std::vector<ImportChoice> importChoices() {
    return ImportCatalogue::all();
}

std::string flagOf(const RoleInfo& role) {
    return role.name + std::string("-column");
}

std::vector<std::string> importOptionNames() {
    std::vector<std::string> names{"labels", "where"};
    for (const ImportChoice& choice : importChoices())
        names.push_back(choice.name.toStdString());
    std::ranges::transform(allRoles(), std::back_inserter(names), flagOf);
    return names;
}

ImportOptions importOptionsOf(const std::map<std::string, std::vector<std::string>>& values) {
    const auto text = [&](const std::string& name) {
        return values.contains(name) && !values.at(name).empty() ? values.at(name).back() : "";
    };
    ImportOptions options{.labelFile = text("labels")};
    for (const ImportChoice& choice : importChoices()) {
        const QString value = QString::fromStdString(text(choice.name.toStdString()));
        if (choice.name != u"label-from" || std::ranges::count(choice.values, value, &Setting::Choice::name) > 0)
            choice.set(options, value);
    }
    if (values.contains("where"))
        options.conditions = values.at("where");
    for (const RoleInfo& info : allRoles())
        if (values.contains(flagOf(info)))
            std::ranges::remove_copy(values.at(flagOf(info)), std::back_inserter(options.roles[info.role]), "none");
    if (const std::string from = text("label-from"); !from.empty() && options.labelSource == LabelSource::Column)
        options.roles[Role::Label].assign(from == "none" ? 0 : 1, from);
    if (options.labelSource != LabelSource::Column && (!options.labelFile.empty() || values.contains("label-column")))
        throw InputError(Text::tr("The labels are said to come from two places. Choose one."));
    return options;
}

ImportOptions withChoicesOf(const ImportOptions& saved, ImportChoice::Stage stage, ImportOptions options) {
    for (const ImportChoice& choice : importChoices())
        if (choice.stage == stage && choice.get(options).isEmpty())
            choice.set(options, choice.get(saved));
    return options;
}

} // namespace mps
