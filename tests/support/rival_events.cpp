#include "tests/support/rival_events.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <algorithm>

namespace mps {
namespace {

using Phrases = std::vector<std::string>;

struct Kind {
    std::string name;
    Phrases reports;
};

const std::vector<Kind> kinds{
    {"flood",
     {"the river is over the bank", "water in the basement again", "sandbags are running out",
      "boats are fetching people", "the bridge is under water", "the levee is leaking", "rain has not let up"}},
    {"fire",
     {"smoke is everywhere", "flames on the ridge", "ash is falling on the cars", "crews are cutting a firebreak",
      "the sky has turned orange", "the wind keeps feeding the blaze", "helicopters are dropping water"}},
    {"quake",
     {"another aftershock just now", "cracks in every wall", "the ground would not stop shaking",
      "digging through the rubble", "shelves came down", "the old tower has collapsed", "tremors all night"}},
    {"storm",
     {"gusts took the roof off", "trees are down across the road", "waves are over the pier", "hail broke the windows",
      "the wind is howling", "lightning hit the mast", "the ferry is cancelled"}}};

const Phrases anyEvent{"we are safe for now",       "the power is out",         "roads are closed",
                       "volunteers are needed",     "has anyone heard more",    "schools are shut today",
                       "the shelter is filling up", "sirens keep going past",   "thinking of everyone there",
                       "no signal since morning",   "blankets would be useful", "we were told to leave"};
const Phrases endings{"stay safe", "please share", "more soon", "unreal", "so tired", "take care all"};
const Phrases towns{"Alpha", "Beta", "Gamma", "Delta", "Kappa", "Sigma", "Theta", "Omega"};
const Phrases districts{"Bay", "Hill", "Park", "Bridge", "Market", "Station"};

constexpr int eventCount = 8;
constexpr double firstDay = 1'893'456'000; // 2030-01-01, so that nobody takes it for a real event.
constexpr double secondsInADay = 86'400;

class Writer {
public:
    explicit Writer(int messageCount) : localsPerEvent_(std::max(messageCount / 50, 2)) {}

    /// Earlier events are larger.
    int pickEvent() { return static_cast<int>(eventCount * std::pow(random_.uniform(), 1.25)); }

    Message write(int event) {
        const Kind& kind = kinds[event / 2];
        std::string text = pick(random_.chance(0.55) ? kind.reports : anyEvent);
        if (random_.chance(0.3))
            text += " near " + district(mostly(event, 0.9));
        text += ", " + pick(anyEvent);
        if (random_.chance(0.75))
            text += ", " + pick(endings);
        if (random_.chance(0.3))
            text += " @" + user(mostly(event, 0.8));
        if (random_.chance(0.1))
            text += formatted(" @sample_desk_{}", random_.below(3));
        if (random_.chance(0.25))
            text += " #" + (random_.chance(0.5) ? kind.name : pick({"breaking", "news", "help"}));
        const double time = firstDay + secondsInADay * (0.4 * event + 9 * random_.uniform());
        return {.time = std::floor(time), .user = user(mostly(event, 0.85)), .text = text};
    }

private:
    std::string pick(const Phrases& phrases) { return phrases[random_.below(phrases.size())]; }
    std::string district(int town) { return towns[town] + ' ' + pick(districts); }
    int mostly(int event, double share) { return random_.chance(share) ? event : random_.below(eventCount); }

    /// A few users write much, and many write little.
    std::string user(int event) {
        const auto local = static_cast<int>(localsPerEvent_ * std::pow(random_.uniform(), 1.6));
        return formatted("sample_user_{}", local * eventCount + event);
    }

    Random random_{2030};
    int localsPerEvent_;
};

} // namespace

RivalEvents rivalEvents(int messageCount) {
    Writer writer(messageCount);
    std::vector<std::pair<Message, int>> written;
    for (int row = 0; row < messageCount; ++row) {
        const int event = writer.pickEvent();
        written.emplace_back(writer.write(event), event);
    }
    std::ranges::stable_sort(written, {}, [](const auto& entry) { return entry.first.time; });

    RivalEvents sample;
    for (auto& [message, event] : written) {
        message.id = formatted("sample-{}", sample.messages.size() + 1);
        sample.messages.push_back(std::move(message));
        sample.events.push_back(towns[event] + ' ' + kinds[event / 2].name);
    }
    return sample;
}

} // namespace mps
