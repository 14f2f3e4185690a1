#pragma once

#include "core/workflows/situation/situation.h"
#include "ui/session/job_runner.h"

namespace mps {

class Session;

/// The events, places and reported figures of the open messages.
class Surveyor : public QObject {
    Q_OBJECT

public:
    explicit Surveyor(Session& session);

    /// Null until it has been asked for.
    [[nodiscard]] const SituationPointer& situation() const { return situation_; }
    /// With the events, or with the categories that follow them.
    [[nodiscard]] bool isBusy() const;

    /// Finds what is missing: first the events, and then the categories if there is an encoder.
    void survey();
    /// Also what there is, as after a new list of places.
    void surveyAgain();
    /// Follows an edit. Events of other messages are passed over.
    void takeEvents(const Discovery& discovery, const std::vector<EventCard>& cards);
    void forget();

Q_SIGNALS:
    /// `earlier` may be null.
    void situationChanged(const mps::SituationPointer& earlier);
    /// A step has ended, whether or not it came to anything.
    void paused();

private:
    void adopt(const SituationPointer& situation);
    void sortIfWanted();

    Session& session_;
    DatasetPointer dataset_;
    SituationPointer situation_;
    bool wantsCategories_ = false;
    JobRunner finder_;
    JobRunner follower_;
};

} // namespace mps
