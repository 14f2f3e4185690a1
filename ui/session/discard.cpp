#include "ui/session/discard.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

namespace mps {

void discard(std::shared_ptr<const void> large) {
    static std::vector<std::weak_ptr<const void>> waiting;
    std::erase_if(waiting, std::mem_fn(&std::weak_ptr<const void>::expired));
    // Two that waited for each other would wait for ever.
    if (!large || std::ranges::count(waiting, large, &std::weak_ptr<const void>::lock) > 0)
        return;
    waiting.emplace_back(large);
    auto* timer = new QTimer(qApp);
    timer->callOnTimeout([timer, own = std::move(large)]() mutable {
        if (own.use_count() > 1)
            return;
        QThreadPool::globalInstance()->start([last = std::move(own)] {});
        timer->stop();
        timer->deleteLater();
    });
    timer->start(250);
}

} // namespace mps
