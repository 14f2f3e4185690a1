#pragma once

#include <QLineEdit>

namespace mps {

class Session;

/// The selection's search. Typing keeps the rows that have the words, and Enter adds those that mean the like.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Session& session);
};

} // namespace mps
