#include "core/settings/import_choices.h"

#include "core/base/text.h"

#include <QCoreApplication>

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
                text(&ImportOptions::encoding, {"encoding",
                                                Reading,
                                                tr("&Encoding"),
                                                tr("Change it if letters look wrong."),
                                                {automatic,
                                                 {"UTF-8", "UTF-8"},
                                                 {"UTF-16LE", "UTF-16LE"},
                                                 {"UTF-16BE", "UTF-16BE"},
                                                 {"windows-1252", tr("Western (1252)")},
                                                 {"windows-1250", tr("Central European (1250)")},
                                                 {"windows-1251", tr("Cyrillic (1251)")},
                                                 {"windows-1253", tr("Greek (1253)")},
                                                 {"windows-1254", tr("Turkish (1254)")},
                                                 {"windows-1255", tr("Hebrew (1255)")},
                                                 {"windows-1256", tr("Arabic (1256)")},
                                                 {"windows-1257", tr("Baltic (1257)")},
                                                 {"GB18030", tr("Chinese (GB18030)")},
                                                 {"Big5", tr("Chinese (Big5)")},
                                                 {"Shift_JIS", tr("Japanese (Shift JIS)")},
                                                 {"windows-949", tr("Korean (949)")},
                                                 {"macintosh", tr("Mac Roman")}}}),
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

ImportOptions withChoicesOf(const ImportOptions& saved, ImportChoice::Stage stage, ImportOptions options) {
    for (const ImportChoice& choice : importChoices())
        if (choice.stage == stage && choice.get(options).isEmpty())
            choice.set(options, choice.get(saved));
    return options;
}

} // namespace mps
