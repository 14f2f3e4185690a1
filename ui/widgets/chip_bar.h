#pragma once

#include <QWidget>

#include <functional>

namespace mps {

/// The filters in force, each as a button that takes it back.
class ChipBar : public QWidget {
    Q_OBJECT

public:
    ChipBar();

    void clear();
    void add(const char* name, const QString& text, const std::function<void()>& remove);
};

} // namespace mps
