#pragma once

#include "core/workflows/selection/facets.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// The values that a filter could want, each with its colour and its number of rows. Several can be chosen.
class ValueList : public TableView {
    Q_OBJECT

public:
    ValueList(const QString& name, const QString& title);

    /// Those of the filter are chosen. Long lists are cut short.
    void showValues(const Facets& facets, const Filter& filter, std::vector<ValueCount> values);
    void clearValues();
    [[nodiscard]] std::vector<std::string> chosenValues() const;

Q_SIGNALS:
    /// By the user.
    void choiceChanged();

private:
    Filter filter_;
    std::vector<ValueCount> values_;
    std::vector<std::optional<int>> colours_;
    QStringList titles_;
    int most_ = 1;
    bool isRefilling_ = false;
};

} // namespace mps
