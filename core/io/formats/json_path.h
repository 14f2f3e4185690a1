#pragma once

#include <QJsonValue>
#include <QString>

#include <memory>
#include <vector>

namespace mps {

/// A value, and the object that holds it or its list.
struct JsonRecord {
    QJsonValue value;
    QJsonValue parent;
};

/// Where to find values in a JSON record. docs/formats.md describes the notation: `a.b`, `list[]`, `optional?`,
/// `list[key='text']`, `list[key=other.path]` and `^parent`.
class JsonPath {
public:
    /// Throws InputError for a malformed path.
    explicit JsonPath(const QString& text);

    /// Without the nulls.
    [[nodiscard]] std::vector<JsonRecord> find(const JsonRecord& record) const;
    /// Whether it takes a whole list.
    [[nodiscard]] bool isList() const;

private:
    struct Step {
        QString key;
        bool isOptional = false;
        bool spreads = false;
        QString matchKey;
        QString matchText;
        std::shared_ptr<const JsonPath> matchPath;
    };

    static Step stepOf(QString text);
    static void take(const Step& step, const JsonRecord& from, const QStringList& matches,
                     std::vector<JsonRecord>& found);

    bool startsAtParent_ = false;
    std::vector<Step> steps_;
};

} // namespace mps
