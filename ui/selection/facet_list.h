#pragma once

#include "ui/selection/value_list.h"
#include "ui/session/job_runner.h"

namespace mps {

class Session;

/// The events, categories or classes of the rows that meet the other filters. Choosing some filters by them.
class FacetList : public ValueList {
    Q_OBJECT

public:
    FacetList(Session& session, Filter::Kind kind, const QString& name, const QString& title);

private:
    void count();

    Session& session_;
    Filter::Kind kind_;
    JobRunner counter_;
};

} // namespace mps
