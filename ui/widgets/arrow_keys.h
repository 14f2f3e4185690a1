#pragma once

#include <QKeyEvent>

namespace mps {

/// 1 for right or down, -1 for left or up, and 0 for any other key.
inline int stepOfArrow(const QKeyEvent& event) {
    return event.key() == Qt::Key_Right || event.key() == Qt::Key_Down ? 1
           : event.key() == Qt::Key_Left || event.key() == Qt::Key_Up  ? -1
                                                                       : 0;
}

} // namespace mps
