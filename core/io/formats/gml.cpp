#include "core/base/name_index.h"
#include "core/io/decoding.h"
#include "core/io/format.h"
#include "core/io/html_entities.h"
#include "core/io/input.h"
#include "core/io/limits.h"

#include <QRegularExpression>

namespace mps {
namespace {

/// GML is pairs of a key and a value, which is a number, a quoted text, or a list of pairs in square brackets. igraph's
/// reader needs a handler of attributes for the whole process, which would reach into the graphs of discovery.
class GmlReader {
public:
    GmlReader(const QByteArray& text, std::string fileName) : rest_(text), fileName_(std::move(fileName)) {}

    std::vector<Table> read(const Job& job) {
        for (std::string_view key = next(); !key.empty(); key = next()) {
            job.throwIfStopped();
            if (key == "]")
                close();
            else if (const std::string_view value = next(); value == "[")
                open(key);
            else if (value.empty() || value == "]" || key == "[" || key.starts_with('"'))
                fail(Text::tr("a key lacks its value"));
            else
                take(key, value);
        }
        if (!lists_.empty())
            fail(Text::tr("a bracket is never closed"));
        std::vector<Table> tables;
        for (Rows* rows : {&nodes_, &links_}) {
            rows->table.header = rows->columns.names();
            rows->table.content =
                rows == &links_ && !isDirected_ ? Table::Content::UndirectedLinks : Table::Content::PartOfGraph;
            if (rows->table.size() > 0)
                tables.push_back(std::move(rows->table));
        }
        return tables;
    }

private:
    struct Rows {
        NameIndex columns;
        Table table;
    };

    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError(atLine(fileName_, line_, Text::tr("this is not valid GML ({0}).").with(cause)));
    }

    /// Empty at the end.
    std::string_view next() {
        const auto take = [this](size_t length) {
            const std::string_view piece = rest_.substr(0, length);
            rest_.remove_prefix(piece.size());
            line_ += std::ranges::count(piece, '\n');
            return piece;
        };
        for (take(rest_.find_first_not_of(" \t\n")); rest_.starts_with('#'); take(rest_.find_first_not_of(" \t\n")))
            take(rest_.find('\n'));
        if (!rest_.starts_with('"'))
            return take(std::max<size_t>(rest_.find_first_of(" \t\n[]\""), 1));
        if (rest_.find('"', 1) == std::string_view::npos)
            fail(Text::tr("a quotation mark is never closed"));
        return take(rest_.find('"', 1) + 1);
    }

    /// Null outside a node or an edge.
    Rows* current() {
        return lists_.size() < 2 || lists_[0] != "graph" ? nullptr
               : lists_[1] == "node"                     ? &nodes_
               : lists_[1] == "edge"                     ? &links_
                                                         : nullptr;
    }

    void open(std::string_view key) {
        if (std::ssize(lists_) >= maximumNesting)
            throw InputError(
                atLine(fileName_, line_,
                       Text::tr("values are nested more than {0} deep, which is the limit.").with(maximumNesting)));
        lists_.push_back(inLowerCase(std::string(key)));
        if (lists_.size() == 1 && lists_[0] == "graph" && std::exchange(hasGraph_, true))
            fail(Text::tr("it holds a second graph"));
        if (lists_.size() == 2)
            row_ = {line_};
    }

    void close() {
        if (lists_.empty())
            fail(Text::tr("a bracket is closed that is not open"));
        if (lists_.size() == 2 && current())
            current()->table.add(row_.line, row_.cells);
        lists_.pop_back();
    }

    /// Deeper lists say how to draw.
    void take(std::string_view key, std::string_view value) {
        if (lists_.size() == 1 && key == "directed")
            isDirected_ = value != "0";
        if (lists_.size() != 2 || !current())
            return;
        const size_t column = current()->columns.add(key);
        if (column >= maximumColumns)
            throw InputError(
                Text::tr("{0} has more than {1} columns, which is the limit.").with(fileName_, maximumColumns));
        row_.cells.resize(std::max(row_.cells.size(), column + 1));
        value = trimmed(value.starts_with('"') ? value.substr(1, value.size() - 2) : value);
        row_.cells[column] = value.find('&') == std::string_view::npos
                                 ? std::string(value)
                                 : withoutEntities(QString::fromUtf8(value)).toStdString();
    }

    std::string_view rest_;
    std::string fileName_;
    int64_t line_ = 1;
    Cells lists_; ///< The keys of those that are open.
    bool hasGraph_ = false;
    bool isDirected_ = false;
    DraftRow row_;
    Rows nodes_;
    Rows links_;
};

bool isGml(const InputFile& file) {
    static const QRegularExpression start(QStringLiteral(R"(\A(?:\s*(?:#|Creator|Version)[^\n]*\n)*\s*graph\s*\[)"),
                                          QRegularExpression::CaseInsensitiveOption);
    return (extensionOf(file.name) == "gml" && firstSignOf(file) != '<') ||
           firstLinesOf(file).join(u'\n').contains(start);
}

} // namespace

Format gmlFormat() {
    return {.title = "GML",
            .extensions = {"gml"},
            .recognises = isGml,
            .read = [](const InputFile& file, const ReadOptions& options, const Job& job) {
                const QByteArray text = options.decode();
                return GmlReader(text, file.name).read(job);
            }};
}

} // namespace mps
