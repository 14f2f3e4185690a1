#pragma once

#include <QWidget>

namespace mps {

/// The version, the licences and the papers.
void showAbout(QWidget* parent);

} // namespace mps
