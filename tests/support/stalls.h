#pragma once

#include "core/base/stopwatch.h"

#include <QEventLoop>
#include <QTimer>

namespace mps {

/// Runs the event loop until `isOver`, and returns the longest time for which it did not answer.
inline double longestStall(const std::function<void()>& start, const std::function<bool()>& isOver) {
    QEventLoop loop;
    QTimer heartbeat;
    Stopwatch sinceLast;
    double longest = 0;
    bool wasOver = false;
    int beats = 0;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longest = std::max(longest, std::exchange(sinceLast, {}).seconds());
        // Looking for a widget takes time from the training.
        if (!wasOver && ++beats % 20 == 0 && isOver()) {
            wasOver = true;
            QTimer::singleShot(500, &loop, &QEventLoop::quit); // The result has yet to be painted.
        }
    });
    heartbeat.start(10);
    start();
    loop.exec();
    return longest;
}

} // namespace mps
