#include "core/features/hazards.h"

#include "core/base/text.h"
#include "core/data/folding.h"

namespace mps {

const std::vector<Hazard>& allHazards() {
    static const std::vector<Hazard> hazards{
        {Text::mark("Flood"), 0,
         "flood* *flood *floods inundac* inondat* inunda* alluvion* enchente* hochwasser* baha banjir* наводнен* سيول "
         "السيول فيضان* الفيضان* امطار الامطار غرق 洪水 洪灾 水灾 น้ำท่วม बाढ़"},
        {Text::mark("Earthquake"), 1,
         "*quake *quakes earthquake* aftershock* tremor* terremot* sismo* *sismo temblor* seisme* séisme* scossa "
         "scosse erdbeben* lindol gempa* deprem* землетрясен* زلزال الزلزال 地震 भूकंप"},
        {Text::mark("Hurricane"), 2, "hurricane* huracan* huracán* ouragan* furacão اعصار 飓风"},
        {Text::mark("Typhoon"), 2, "typhoon* bagyo* tifón tifon 台风 颱風"},
        {Text::mark("Cyclone"), 2, "cyclone* ciclone* ciclón 气旋"},
        {Text::mark("Storm"), 2,
         "storm storms superstorm* tormenta* tempête* tempesta* blizzard* عاصفه العاصفه 暴风 暴雨"},
        {Text::mark("Tornado"), 3, "tornado* twister* 龙卷风"},
        {Text::mark("Wildfire"), 4, "wildfire* *wildfire *wildfires bushfire* *fires 山火 野火"},
        {Text::mark("Fire"), 4, "fire blaze incendi* incêndi* пожар* حريق الحريق حرائق 火灾"},
        {Text::mark("Explosion"), 5,
         "explosion* explosión explosão esplosion* blast blasts взрыв* انفجار الانفجار 爆炸"},
        {Text::mark("Bombing"), 5, "bombing* bomb bombs bomber* attentat* atentado* تفجير التفجير"},
        {Text::mark("Shooting"), 6, "shooting* shooter* gunman gunmen tiroteo* fusillade* 枪击"},
        {Text::mark("Crash"), 7, "crash crashes crashed derail* descarril* accidente* déraill* 坠毁 脱轨"},
        {Text::mark("Collapse"), 8, "collapse collapsed derrumbe* crollo effondrement* 倒塌"},
        {Text::mark("Landslide"), 9, "landslide* mudslide* avalanche* deslizamiento* frana 滑坡"},
        {Text::mark("Tsunami"), 10, "tsunami* 海啸"},
        {Text::mark("Eruption"), 11, "volcan* eruption* erupción 火山"},
        {Text::mark("Epidemic"), 12, "epidemi* pandemi* outbreak* covid* coronavirus* ebola cholera كورونا 疫情"},
        {Text::mark("Haze"), 13, "haze *haze smog 雾霾"},
        {Text::mark("Drought"), 14, "drought* sequía sécheresse جفاف 干旱"},
        {Text::mark("Heatwave"), 15, "heatwave* canicule 热浪"},
        {Text::mark("Meteor"), 16, "meteor* метеор* 陨石"},
    };
    return hazards;
}

std::optional<int> hazardNamedBy(std::string_view word) {
    static const std::vector<std::pair<std::string, int>> patterns = [] {
        std::vector<std::pair<std::string, int>> all;
        for (int hazard = 0; hazard < std::ssize(allHazards()); ++hazard)
            for (const auto pattern : std::views::split(allHazards()[hazard].words, ' '))
                all.emplace_back(fold({pattern.begin(), pattern.end()}), hazard);
        return all;
    }();
    for (const auto& [own, hazard] : patterns) {
        const std::string_view pattern = own;
        if (pattern.front() == '*'  ? word.ends_with(pattern.substr(1))
            : pattern.back() == '*' ? word.starts_with(pattern.substr(0, pattern.size() - 1))
                                    : word == pattern)
            return hazard;
    }
    return std::nullopt;
}

} // namespace mps
