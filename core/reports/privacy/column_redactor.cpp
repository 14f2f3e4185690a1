#include "core/reports/privacy/column_redactor.h"

#include "core/base/text.h"
#include "core/reports/privacy/contact_details.h"

#include <QRegularExpression>

namespace mps {
namespace {

constexpr int authorsOfSharedValue = 3;
constexpr size_t wordsOfProse = 5;
/// A longer number may be an id or a telephone's.
constexpr double harmlessNumbersBelow = 100'000;

bool matches(const FileColumn& column, const char* pattern) {
    static const QRegularExpression humps(QStringLiteral("(?<=[a-z])(?=[A-Z])|[_.-]"));
    const QString words = QString::fromStdString(column.name + ' ' + column.role).replace(humps, QStringLiteral(" "));
    return words.contains(QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption));
}

/// Such as the few colleagues in a column of reviewers, whom many authors share.
bool looksLikeFullName(const std::string& value) {
    static const QRegularExpression name(
        QStringLiteral(R"(^\p{Lu}[\p{L}'’.-]*,?(?: \p{Ll}{1,3})*(?: \p{Lu}[\p{L}'’.-]*){1,3}$)"));
    return QString::fromStdString(value).contains(name);
}

bool looksLikeDegrees(double number) {
    return std::abs(number) <= 180 && std::abs(number) > 1 && std::abs(number * 100 - std::round(number * 100)) > 1e-6;
}

} // namespace

ColumnRedactor::ColumnRedactor(const Messages& messages, size_t column, const Redactor& redactor, const Job& job)
    : messages_(&messages), column_(column), redactor_(&redactor) {
    if (!redactor.isOn())
        return;
    std::vector<std::array<std::string_view, authorsOfSharedValue>> authors;
    std::vector<int> authorCounts;
    size_t words = 0;
    for (size_t row = 0; row < messages.size(); ++row) {
        job.tick(Text::tr("Replacing users' names"), row, messages.size());
        const std::string value = cellOf(messages.cell(row, column));
        const int number = values_.add(value);
        if (number == std::ssize(authors)) {
            words += std::ranges::count(value, ' ') + 1;
            authors.emplace_back();
            authorCounts.push_back(0);
        }
        // Without authors, each message counts as someone else's.
        const std::string_view author = messages.has(MessageBatch::User) ? messages.user(row) : messages.id(row);
        if (int& count = authorCounts[number];
            count < authorsOfSharedValue && std::ranges::count(authors[number], author) == 0)
            authors[number][count++] = author;
    }
    for (const int count : authorCounts)
        isShared_.push_back(count == authorsOfSharedValue);
    const FileColumn& own = messages.fileColumns()[column];
    if (!matches(own, "place|location|city|country|region|state|source|categor|type|kind|topic|event|label|class|lang"))
        for (int value = 0; value < values_.size(); ++value)
            isShared_[value] = isShared_[value] && !looksLikeFullName(values_.names()[value]);
    if (matches(own, R"(\b(lat|lon|lng|long|latitude|longitude|x|y)\b)"))
        content_ = Content::Degrees;
    else if (!matches(own, R"(\b(count|label|split|hashtags)\b)") &&
             matches(
                 own,
                 R"(name|user|author|sender|owner|contact|phone|mobile|mail|address|street|handle|mention|people|)"
                 R"(review|assign|annotat|coder|moderat|operator|volunteer|staff|officer|agent|editor|reporter|person|)"
                 R"(coord|geo|url|link|bio|descr|repl|\b(id|ids|uid|uri|ip|tel|from|to|by)\b)"))
        content_ = Content::Pointers;
    else if (words >= wordsOfProse * authors.size())
        content_ = Content::Prose;
}

QJsonValue ColumnRedactor::operator()(size_t row) const {
    QJsonValue cell = messages_->cell(row, column_);
    if (!redactor_->isOn() || cell.isNull() || cell.isBool())
        return cell;
    if (cell.isDouble() && content_ != Content::Pointers && std::abs(cell.toDouble()) < harmlessNumbersBelow)
        return content_ == Content::Degrees || looksLikeDegrees(cell.toDouble()) ? roundedDegrees(cell.toDouble())
                                                                                 : cell;
    const std::string value = cellOf(cell);
    const int number = values_.find(value);
    if (value.empty() || content_ == Content::Prose ||
        (content_ == Content::Other && !cell.isDouble() && isShared_[number]))
        return QString::fromStdString(redactor_->text(value));
    return QStringLiteral("value-%1").arg(number + 1);
}

} // namespace mps
