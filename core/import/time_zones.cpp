#include "core/import/time_zones.h"

#include <unicode/timezone.h>
#include <unicode/tzfmt.h>

#include <memory>
#include <unordered_map>

namespace mps {
namespace {

ZoneOffset lookUpZone(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::TimeZoneFormat> format(
        icu::TimeZoneFormat::createInstance(icu::Locale::getUK(), status));
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(name);
    const UTimeZoneFormatStyle style = name.find('/') != std::string::npos   ? UTZFMT_STYLE_ZONE_ID
                                       : name.find(' ') != std::string::npos ? UTZFMT_STYLE_SPECIFIC_LONG
                                                                             : UTZFMT_STYLE_SPECIFIC_SHORT;
    const int options = style == UTZFMT_STYLE_SPECIFIC_LONG ? UTZFMT_PARSE_OPTION_ALL_STYLES
                                                            : UTZFMT_PARSE_OPTION_TZ_DATABASE_ABBREVIATIONS;
    icu::ParsePosition position;
    UTimeZoneFormatTimeType season = UTZFMT_TIME_TYPE_UNKNOWN;
    const std::shared_ptr<const icu::TimeZone> zone(format ? format->parse(style, text, position, options, &season)
                                                           : nullptr);
    if (!zone || position.getIndex() < text.length())
        return {};
    // A name of summer or winter time says which, whatever the date.
    return [zone, season](double localSeconds) {
        UErrorCode own = U_ZERO_ERROR;
        int32_t standard = 0;
        int32_t saving = 0;
        zone->getOffset(localSeconds * 1000, /*local=*/1, standard, saving, own);
        if (season != UTZFMT_TIME_TYPE_UNKNOWN)
            saving = season == UTZFMT_TIME_TYPE_STANDARD ? 0
                     : zone->getDSTSavings() > 0         ? zone->getDSTSavings()
                                                         : 3'600'000;
        return (standard + saving) / 1000.0;
    };
}

} // namespace

const ZoneOffset& offsetOfZone(const std::string& name) {
    constexpr size_t namesRemembered = 1000;
    thread_local std::unordered_map<std::string, ZoneOffset> known;
    if (const auto entry = known.find(name); entry != known.end())
        return entry->second;
    if (known.size() > namesRemembered)
        known.clear();
    return known[name] = lookUpZone(name);
}

} // namespace mps
