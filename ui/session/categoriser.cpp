#include "ui/session/categoriser.h"

#include "core/import/scheme_file.h"
#include "core/reports/numbers.h"
#include "ui/session/discard.h"
#include "ui/session/session.h"

#include <deque>

namespace mps {

class Categoriser::Edit : public QUndoCommand {
public:
    Edit(Categoriser& owner, Scheme scheme, LabelEdits edits)
        : owner_(owner), scheme_(std::move(scheme)), edits_(std::move(edits)) {}

    void redo() override {
        Teaching& teaching = owner_.teaching_;
        std::swap(scheme_, teaching.scheme);
        const LabelEdits made = std::exchange(edits_, applyEdits(edits_, teaching.labels));
        owner_.take(teaching.scheme, made);
    }
    void undo() override { redo(); }

private:
    Categoriser& owner_;
    Scheme scheme_;
    LabelEdits edits_;
};

/// Keeps the saves in order, whichever worker comes first. One that fails is tried again with the next.
struct Categoriser::Outbox {
    void add(std::function<void()> save) {
        const std::scoped_lock lock(listing);
        waiting.push_back(std::move(save));
    }

    bool send() {
        const std::scoped_lock turn(sending);
        for (std::unique_lock lock(listing); !waiting.empty(); waiting.pop_front()) {
            const std::function<void()> save = waiting.front();
            lock.unlock();
            save();
            lock.lock();
        }
        return true;
    }

    std::mutex listing;
    std::mutex sending;
    std::deque<std::function<void()>> waiting;
};

Categoriser::Categoriser(Session& session) : session_(session), outbox_(std::make_shared<Outbox>()) {
    for (const JobRunner* runner : {&indexer_, &sorter_, &saver_})
        connect(runner, &JobRunner::failed, &session, &Session::failed);
    for (const JobRunner* runner : {&indexer_, &sorter_})
        connect(runner, &JobRunner::ended, this, &Categoriser::paused);
    connect(&indexer_, &JobRunner::ended, this, [this] { afterIndexing_.clear(); });
    session.showProgressOf(indexer_);
    connect(&session, &Session::workspaceChanged, this, &Categoriser::reset);
    connect(&session, &Session::datasetAdopted, this, [this] {
        if (session_.data()->source != handedToTraining_)
            reset();
    });
}

void Categoriser::reset() {
    indexer_.abandon();
    sorter_.abandon();
    afterIndexing_.clear();
    history_.clear();
    discard(std::exchange(index_, nullptr));
    sorting_.reset();
    suggestions_.clear();
    teaching_ = {};
    Q_EMIT teachingChanged();
    Q_EMIT sortingChanged();
}

void Categoriser::withIndex(const std::function<void()>& then) {
    if (index_) {
        then();
        return;
    }
    afterIndexing_.push_back(then);
    if (indexer_.isBusy() || !session_.data())
        return;
    indexer_.start(
        [workspace = session_.workspace(), dataset = session_.data()->source, settings = session_.settings(),
         earlier = std::exchange(outbox_, std::make_shared<Outbox>())](const Job& job) {
            earlier->send();
            const auto index = std::make_shared<const MessageIndex>(workspace, dataset, settings, job);
            return std::pair(index, teachingFor(*index, std::nullopt, readScheme(crisisScheme)));
        },
        [this](const std::pair<IndexPointer, Teaching>& result) {
            std::tie(index_, teaching_) = result;
            session_.listDatasets();
            Q_EMIT teachingChanged();
            for (const std::function<void()>& waiting : std::exchange(afterIndexing_, {}))
                waiting();
        });
}

void Categoriser::sort() {
    constexpr size_t suggestedAtOnce = 12;
    withIndex([this] {
        sorter_.start(
            [index = index_, fit = sorting_ ? sorting_->fit : nullptr, teaching = teaching_](const Job& job) {
                const auto sorting = std::make_shared<const Sorting>(
                    fit && fit->scheme == teaching.scheme
                        ? fit
                        : std::make_shared<const SchemeFit>(index, teaching.scheme, job),
                    teaching.labels, job);
                return std::pair(sorting, sorting->suggestions(suggestedAtOnce, job));
            },
            [this](const std::pair<SortingPointer, std::vector<int>>& result) {
                std::tie(sorting_, suggestions_) = result;
                Q_EMIT sortingChanged();
            });
    });
}

void Categoriser::label(const std::vector<int>& rows, const std::string& category, bool isRandom) {
    edit([&](Scheme&, LabelEdits& edits) {
        for (const int row : index_->copiesOf(rows))
            edits[row] = {category, isRandom && row == rows.front()};
    });
}

void Categoriser::edit(const std::function<void(Scheme&, LabelEdits&)>& change) {
    if (!index_)
        return;
    try {
        Teaching next = teaching_;
        LabelEdits edits;
        change(next.scheme, edits);
        edits = next.take(edits);
        if (next.scheme.categories.empty())
            throw InputError(tr("A scheme needs at least one category.").toStdString());
        history_.push(new Edit(*this, next.scheme, edits));
    } catch (const InputError& error) {
        Q_EMIT session_.failed(QString::fromUtf8(error.what()));
    }
}

// A save takes no notice of a request to stop, so closing the window loses no label.
void Categoriser::take(const Scheme& scheme, const LabelEdits& edits) {
    outbox_->add([index = index_, scheme, edits] { storeTeaching(*index, scheme, edits); });
    saver_.start([outbox = outbox_](const Job&) { return outbox->send(); }, [](bool) {});
    sort();
    Q_EMIT teachingChanged();
}

void Categoriser::train(DatasetPointer (*labelled)(const Sorting&)) {
    session_.newRunner().start([sorting = sorting_, labelled](const Job&) { return labelled(*sorting); },
                               [this](const DatasetPointer& dataset) {
                                   handedToTraining_ = dataset;
                                   session_.openForTraining(dataset, forOtherData(session_.settings()),
                                                            [this] { session_.training().start(); });
                               });
}

} // namespace mps
