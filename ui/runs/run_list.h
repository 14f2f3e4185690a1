#pragma once

#include "core/workflows/runs/run_record.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// The runs of the workspace. Several can be chosen.
class RunList : public TableView {
    Q_OBJECT

public:
    RunList();

    enum class Order : uint8_t { Newest, Oldest, BestValidation, Name };

    /// The chosen runs stay chosen. If they are gone, the first is.
    void setRuns(std::vector<RunSummary> runs);
    /// Keeps the runs that have all of these words in their name, note, data, status or settings.
    void arrange(const QString& words, Order order);
    /// Oldest first.
    [[nodiscard]] std::vector<int64_t> chosen() const;

Q_SIGNALS:
    void choiceChanged();

private:
    void refill();

    std::vector<RunSummary> all_;
    std::vector<RunSummary> runs_;
    QStringList words_;
    Order order_ = Order::Newest;
};

} // namespace mps
