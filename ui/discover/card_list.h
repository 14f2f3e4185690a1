#pragma once

#include "ui/discover/event_editor.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// A card for each event, and one for the noise. Several can be chosen.
class CardList : public TableView {
    Q_OBJECT

public:
    CardList();

    /// The chosen events stay chosen. If they are gone, the card in their place is.
    void showCards(const ViewPointer& view, CardOrder order);
    [[nodiscard]] const std::vector<EventCard>& cards() const { return cards_; }
    /// In the order shown, without the noise.
    [[nodiscard]] std::vector<int> chosenEvents() const;

Q_SIGNALS:
    void choiceChanged();

private:
    class Delegate;

    ViewPointer view_;
    std::vector<EventCard> cards_;
    bool isRefilling_ = false;
};

} // namespace mps
