#include "core/features/common_words.h"

#include <QSet>
#include <QStringList>

namespace mps {
namespace {

// Words that are often given names too, such as "hope" and "mark", are left out.
constexpr const char* listedWords =
    "able about above accident account across act action active actually add address admin advice after afternoon "
    "aftershock again against age agency ago agree ahead aid air airport alarm alert alive all allow almost alone "
    "along "
    "already also always amazing ambulance among and animal announce anonymous another answer any anyone anything "
    "apple "
    "are area army around arrive art article ash ask assistance attack author available avalanche away awful baby back "
    "bad "
    "bag ball band bank bar base bay beach bear beautiful because become bed been before begin behind believe below "
    "best better between big bike bird bit black blanket blast blaze bless block blog blood blow blue board boat body "
    "bomb book border boss bot both bottom box boy bread break breaking bridge bright bring broken brother build "
    "building "
    "burn bus business busy but buy cake call calm camera camp campaign can cancel capital car card care carry case "
    "cash cat catch cause center central centre chance change channel charge charity chat check chief child children "
    "choice church citizen city civil class clean clear click climate clinic close closed clothes cloud club coast "
    "coffee cold collapse college color colour come comment common community company complete contact continue control "
    "cool corner cost could council count country county couple course court cover crash crazy crew crime crisis cross "
    "crowd cry cup current cut cyclone daily dam damage dance danger dark data date daughter day dead deal dear death "
    "debris deep delay deleted department design desk destroy detail did die different dinner direct disaster disease "
    "district doctor does dog donate donation done door down dream drink drive driver drop drought dry during dust "
    "each "
    "early earth earthquake east easy eat economist economy edge editor education effort election electricity else "
    "email emergency end energy engine enough entire eruption escape evacuate evacuation even evening event ever every "
    "everyone everything evidence example expert explosion express eye face fact fall family fan far farm fashion fast "
    "father fear feed feel few field fight file film final find fine fire firefighter first fish five flag flame flash "
    "flight flood floor flow flower fly focus fog follow food foot football for force forecast forest forever forget "
    "form fortune forward found four free fresh friday friend from front fuel full fun fund funny future game garden "
    "gas "
    "gate general get ghost gift girl give glad glass global globe god going gold gone good got government great green "
    "ground group grow guard guardian guess guest guide gun had hail half hall hand happen happy harbour hard has hate "
    "have hazard head health hear heart heat heavy helicopter hello help helper her here hero high highway hill him "
    "his "
    "history hit hold holiday home horse hospital hot hotel hour house how huge human hurricane hurt ice idea image "
    "impact important incident independent info information injured injury inside insider international internet into "
    "island issue its job join journal just justice keep key kid kill kind kitchen know lady lake land landslide large "
    "last late later latest lava law lead leader learn least leave left less let letter level life light lightning "
    "like "
    "line link list listen little live local lock long look lose loss lost lot love low luck lucky machine made magic "
    "mail main major make man many map market massive matter maybe mayor meal mean media medic medical medicine meet "
    "member men message metro middle might mile military milk million mind minister minute mirror miss missing mobile "
    "moment monday money monitor month moon more morning most mother mountain move movie much mud music must name "
    "nation national natural nature near need neighbour network never new news next nice night nobody noise none "
    "normal "
    "north not note nothing notice now number nurse observer ocean off offer office officer official often oil okay "
    "old "
    "once one online only open order other our out outage outside over own page pain paper parent park part party pass "
    "past path patient pay peace people person phone photo picture piece pizza place plan plane planet plant play "
    "please "
    "point police politics poor port possible post power pray prayer prepare president press pretty price private "
    "problem project protect protest public pull push put quake question quick quiet race radio rail rain raise rate "
    "reach read reader ready real really reason record recovery red refugee region release relief remain remember "
    "report "
    "reporter rescue research resident resource response rest result return right rise rising risk river road rock "
    "roof "
    "room round route rubble rule run runner sad safe safety said same sand sandbag saturday save saw say scene school "
    "science sea search season second security see seem seen send service set seven severe shake share she shelter "
    "ship "
    "shock shop short shot should show sick side sign signal simple since siren sister site situation six sky sleep "
    "slow "
    "small smile smoke snow social soldier some someone something son song soon sorry sound source south space speak "
    "special speed sport spread spring square staff stand standard star start state station status stay step still "
    "stop "
    "store storm story stream street strike strong student study stuff such summer sun sunday supplies supply support "
    "sure surge survivor system table take talk teacher team tech tell ten tent test text than thank that the their "
    "them "
    "then there these they thing think this those thought thousand threat three through thunder thursday tide time "
    "tiny "
    "today together told tomorrow tonight too top tornado total tourist tower town track trade traffic tragedy train "
    "transport trapped travel tree tremor trip trouble truck true trust truth try tsunami tuesday turn tweet twitter "
    "two "
    "typhoon under union united university unknown until update urgent use user valley very victim video view village "
    "visit voice volcano volunteer vote wait wake walk wall want war warm warning was watch water wave way weather "
    "wednesday week weekend welcome well went were west wet what when where which while white who whole why wide wife "
    "wild wildfire win wind window winter wire wish with within without woman women wonder wood word work worker world "
    "worse worst would wow write wrong yeah year yellow yes yesterday yet you young your youth zero zone "
    "agua ahora aide ayuda ciudad con del des eau feu fuego gente hoy incendio inondation inundacion jour las les "
    "lluvia "
    "los monde mundo noticias nouvelles pais para pays pluie por pour secours sismo temps terremoto tiempo una une "
    "vida "
    "vie ville اخبار الاخبار الان الاخبارية اليوم نيوز عاجل قناة شبكة وكالة صحيفة جريدة اذاعة راديو وزارة امانة بلدية "
    "طقس الطقس مطر امطار سيول "
    "الله عبد ابو الوطن السلام العربية";

} // namespace

bool isCommonWord(const QString& word) {
    static const QStringList list = QString::fromUtf8(listedWords).split(u' ');
    static const QSet<QString> words(list.begin(), list.end());
    return std::ranges::any_of(std::array{u"", u"s", u"ing"}, [&](QStringView ending) {
        return word.endsWith(ending) && words.contains(word.chopped(ending.size()));
    });
}

} // namespace mps
