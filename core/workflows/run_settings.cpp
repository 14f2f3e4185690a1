#include "core/workflows/run_settings.h"

namespace mps {

RunSettings RunSettings::of(Preset preset) {
    return {.preset = preset};
}

} // namespace mps
