#pragma once

#include "core/data/messages.h"

#include <QString>

namespace mps {

enum class Harm : uint8_t { Dead, Injured, Missing, Displaced };

/// As scripts see it.
const char* harmName(Harm harm);
QString harmLabel(Harm harm);

/// A number of people that a message gives.
struct Claim {
    int row = 0;
    Harm harm = Harm::Dead;
    int64_t number = 0;

    bool operator==(const Claim&) const = default;
};

/// In the order of the rows. It reads English, French, Spanish, Portuguese, Italian, Arabic and Chinese.
std::vector<Claim> claimsIn(const Messages& messages, const Job& job);

/// All the claims of one number. Different ones are never added up, as they may count the same people.
struct ReportedFigure {
    Claim first;
    int messages = 0;
    bool isLeading = false; ///< Of its kind, the most repeated in the latest tenth of the claims, or the last three.
};

/// Of the claims in these rows. The leading ones come first, and then the others by kind, the newest first.
std::vector<ReportedFigure> figuresAmong(std::vector<int> rows, const std::vector<Claim>& claims,
                                         const Messages& messages);

} // namespace mps
