#include "core/import/sample.h"

#include "core/base/random.h"
#include "core/import/cell_values.h"
#include "core/io/files.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mps {
namespace {

constexpr int sampleSize = 3200;
constexpr double startOfSample = 1'906'502'400; // 2030-06-01, so that nobody takes it for a real event.
constexpr double daysOfSample = 14.2;
constexpr int localsOfCrisis = 110;

struct SamplePost {
    Message message;
    std::string crisis;
    std::string language;
    std::string likes;
};

class SampleWriter {
public:
    /// Without a crisis it is chatter, by someone who lives near any of them.
    SamplePost write(std::optional<int> crisis) {
        const QJsonArray crises = phrases_["crises"].toArray();
        const int home = crisis && random_.chance(0.85) ? *crisis : random_.below(crises.size());
        crisis_ = crises[crisis.value_or(home)].toObject();
        language_ = random_.chance(crisis_["french"].toDouble()) ? "fr" : "en";
        // A crisis flares up, and fades slowly.
        const double rise = std::min(random_.uniform(), random_.uniform());
        progress_ = std::min(rise * rise + 0.25 * random_.uniform(), 1.0);
        const double day = crisis ? crisis_["day"].toDouble() + crisis_["days"].toDouble() * progress_
                                  : daysOfSample * random_.uniform();
        const bool isNews = crisis && random_.chance(0.08);
        const auto local = static_cast<int>(localsOfCrisis * std::pow(random_.uniform(), 1.6));
        return {{.time = std::floor(startOfSample + 86'400 * day),
                 .user = isNews ? formatted("sample_news_{}", random_.below(4))
                                : formatted("sample_user_{}", local * crises.size() + home),
                 .text = expanded(crisis ? "{report}" : "{chatter}").toStdString()},
                crisis ? crisis_["name"].toString().toStdString() : "",
                language_.toStdString(),
                std::to_string(static_cast<int>((isNews ? 400 : 30) * std::pow(random_.uniform(), 4)))};
    }

    /// Some repeat an earlier post of their crisis, and most often one by a news desk.
    void repost(SamplePost& post, const std::vector<SamplePost>& earlier) {
        if (post.crisis.empty() || earlier.empty() || !random_.chance(0.3))
            return;
        for (int attempt = 0; attempt < 8; ++attempt) {
            const SamplePost& other = earlier[earlier.size() - 1 - random_.below(std::min<size_t>(earlier.size(), 60))];
            if (other.crisis == post.crisis && other.message.user.starts_with("sample_news") &&
                !other.message.text.starts_with("RT ")) {
                post.message.text = formatted("RT @{}: {}", other.message.user, other.message.text);
                post.language = other.language;
                return;
            }
        }
    }

    std::optional<int> pickCrisis() {
        double left = random_.uniform();
        for (int crisis = 0; const QJsonValueConstRef own : phrases_["crises"].toArray()) {
            left -= own[u"share"].toDouble();
            if (left < 0)
                return crisis;
            ++crisis;
        }
        return std::nullopt;
    }

private:
    /// Replaces each {name} until none is left.
    QString expanded(QString text) {
        for (qsizetype open = text.indexOf(u'{'); open >= 0; open = text.indexOf(u'{')) {
            const qsizetype length = text.indexOf(u'}') - open + 1;
            text.replace(open, length, phraseFor(text.mid(open + 1, length - 2)));
        }
        return text;
    }

    QString phraseFor(const QString& name) {
        // Tolls rise in three steps.
        const double toll = std::min(std::floor(progress_ * 5) + 1, 3.0) / 3;
        const double dead = crisis_["dead"].toDouble() * toll;
        const std::map<QString, double> numbers{{"dead", dead + 1},
                                                {"injured", 6 * dead},
                                                {"lost", dead / 2 + 2},
                                                {"displaced", crisis_["displaced"].toDouble() * toll},
                                                {"few", 3 + random_.below(7)}};
        if (const auto number = numbers.find(name); number != numbers.end())
            return QString::number(number->second > 200 ? 100 * qRound(number->second / 100) : qRound(number->second));
        const QJsonValue own = phrases_[language_][crisis_["kind"].toString() + u' ' + name];
        const QJsonArray choices = (crisis_.contains(name) ? crisis_.value(name)
                                    : own.isArray()        ? own
                                                           : phrases_[language_][name])
                                       .toArray();
        return choices[random_.below(choices.size())].toString();
    }

    const QJsonValue phrases_ = QJsonValue::fromJson(readFile(":/sample.json"));
    QJsonObject crisis_;
    QString language_;
    double progress_ = 0;
    Random random_{2030};
};

} // namespace

Dataset generateSample() {
    SampleWriter writer;
    std::vector<SamplePost> drafts(sampleSize);
    std::ranges::generate(drafts, [&] { return writer.write(writer.pickCrisis()); });
    std::ranges::stable_sort(drafts, {}, [](const SamplePost& post) { return post.message.time; });

    std::vector<SamplePost> posts;
    std::vector<Message> messages;
    LabelCollector labels;
    for (SamplePost& post : drafts) {
        writer.repost(post, posts);
        post.message.id = formatted("sample-{}", posts.size() + 1);
        labels.addRow(post.crisis.empty() ? Cells() : Cells{post.crisis});
        messages.push_back(post.message);
        posts.push_back(std::move(post));
    }
    const auto column = [&](const char* name, std::string SamplePost::* field) {
        std::vector<std::string_view> cells;
        std::ranges::transform(posts, std::back_inserter(cells), field);
        return FileColumn{name, {}, typedColumn(cells)};
    };
    return {.name = Text::mark("Sample (synthetic)"),
            .messages = Messages(std::vector{MessageBatch::of(
                messages, {}, {column("language", &SamplePost::language), column("likes", &SamplePost::likes)})}),
            .labels = labels.finish(),
            .report = {sampleSize,
                       {},
                       {Text::tr("These messages, users and crises are invented. Only the towns are real.").note()}}};
}

} // namespace mps
