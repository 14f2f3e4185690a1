#pragma once

#include "core/base/errors.h"

#include <functional>
#include <stop_token>
#include <string>

namespace mps {

struct Progress {
    std::string stage;
    double fraction = 0;
};

/// What every long function takes: somewhere to report progress, and a request to stop.
struct Job {
    std::function<void(const Progress&)> onProgress;
    std::stop_token stop;

    void throwIfStopped() const {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(const std::string& stage, double fraction = 0) const {
        throwIfStopped();
        if (onProgress)
            onProgress({stage, fraction});
    }

    /// For use inside a loop over many small items: reports now and then.
    void tick(const std::string& stage, size_t done, size_t total) const {
        if (done % 1024 == 0)
            report(stage, static_cast<double>(done) / static_cast<double>(std::max<size_t>(total, 1)));
    }
};

} // namespace mps
