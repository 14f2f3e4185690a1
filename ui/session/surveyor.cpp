#include "ui/session/surveyor.h"

#include "core/workflows/encoders.h"
#include "core/workflows/selection/selected_rows.h"
#include "ui/session/categoriser.h"
#include "ui/session/discard.h"
#include "ui/session/session.h"

namespace mps {

Surveyor::Surveyor(Session& session) : session_(session) {
    session.showProgressOf(finder_);
    for (const JobRunner* runner : {&finder_, &follower_}) {
        connect(runner, &JobRunner::failed, &session, &Session::failed);
        connect(runner, &JobRunner::ended, this, &Surveyor::paused, Qt::QueuedConnection);
    }
    connect(&session.categories(), &Categoriser::paused, this, &Surveyor::paused, Qt::QueuedConnection);
    connect(&session, &Session::workspaceChanged, this, &Surveyor::forget);
    connect(&session, &Session::datasetAdopted, this, [this] {
        const DatasetPointer earlier = std::exchange(dataset_, session_.data()->source);
        if (!earlier || earlier->name != dataset_->name || !haveSameRows(*earlier, *dataset_)) {
            wantsCategories_ = false;
            discard(situation_ ? situation_->space : nullptr);
            discard(std::exchange(situation_, nullptr));
            finder_.abandon();
            follower_.abandon();
        }
    });
}

bool Surveyor::isBusy() const {
    return finder_.isBusy() || follower_.isBusy() || session_.categories().isBusy();
}

void Surveyor::survey() {
    wantsCategories_ = true;
    if (situation_)
        sortIfWanted();
    else if (!finder_.isBusy() && !follower_.isBusy())
        surveyAgain();
}

void Surveyor::surveyAgain() {
    finder_.start([workspace = session_.workspace(), dataset = dataset_, settings = session_.settings().graph](
                      const Job& job) { return std::make_shared<const Situation>(workspace, dataset, settings, job); },
                  [this](const SituationPointer& situation) {
                      session_.listDatasets();
                      adopt(situation);
                  });
}

void Surveyor::takeEvents(const Discovery& discovery, const std::vector<EventCard>& cards) {
    if (!dataset_ || !haveSameRows(*discovery.space->data->source, *dataset_))
        return;
    finder_.abandon();
    follower_.abandon();
    if (situation_ && situation_->discovery == discovery.summary.id && situation_->set == discovery.set)
        return;
    follower_.start(
        [discovery, cards, earlier = situation_](const Job& job) {
            return std::make_shared<const Situation>(discovery, cards,
                                                     earlier ? std::optional(earlier->claims) : std::nullopt, job);
        },
        std::bind_front(&Surveyor::adopt, this));
}

void Surveyor::forget() {
    wantsCategories_ = false;
    finder_.abandon();
    follower_.abandon();
    adopt(nullptr);
}

void Surveyor::adopt(const SituationPointer& situation) {
    if (situation_ && (!situation || situation->space != situation_->space))
        discard(situation_->space);
    Q_EMIT situationChanged(std::exchange(situation_, situation));
    sortIfWanted();
}

void Surveyor::sortIfWanted() {
    if (std::exchange(wantsCategories_, false) && !session_.categories().sorting() &&
        !encoderFolder(session_.settings().encoder).isEmpty())
        session_.categories().sort();
}

} // namespace mps
