#include "prefabs/InstanceRenewal.h"

#include "edit/Attachments.h"
#include "edit/BodyEdits.h"
#include "edit/CarriedMaterials.h"
#include "edit/GearEdits.h"
#include "edit/GroupEdits.h"
#include "edit/Transforms.h"
#include "level/GameValues.h"

#include <ranges>

namespace sightline {

namespace {

/// A member that is geared with a mover outside the instance.
struct OuterGear {
    Handle member{};
    Handle partner{};
    bool isReversed = false;
};

class Renewal {
public:
    /// The content is in its place already, and names the level's materials.
    Renewal(Level& level, std::string group, Level content)
        : level_(level), group_(std::move(group)), content_(std::move(content)) {}

    void run() {
        carryMarkersAlong();
        findWhatHasGone();
        const std::vector<OuterGear> outerGears = ungear();
        matchBodies();
        matchFixtures();
        for (const Piece& piece : content_.pieces) {
            renew(*level_.findPiece(bodies_.at(piece.handle)), piece);
        }
        for (Mirror mirror : content_.mirrors) {
            Mirror& member = *level_.findMirror(bodies_.at(mirror.handle));
            mirror.grip.place = member.grip.place;
            takeOver(member, std::move(mirror));
        }
        std::ranges::for_each(outerGears, [this](const OuterGear& gear) { regear(gear); });
        for (const Handle member : gone_) {
            if (Piece* piece = level_.findPiece(member)) {
                piece->fixtures.clear(); // They are on other members now.
            }
            removeBody(level_, member);
        }
    }

private:
    void carryMarkersAlong() {
        std::map<Handle, Offset> shifts;
        for (const Piece& member : level_.pieces) {
            const auto index = member.group == group_ ? content_.find(member.part) : std::nullopt;
            if (const Piece* wanted = index && content_.isPiece(*index) ? &content_.pieces[*index] : nullptr;
                wanted != nullptr && wanted->at != member.at && wanted->blocks == member.blocks) {
                shifts[member.handle] = wanted->at - member.at;
            }
        }
        if (!shifts.empty()) {
            carryMarkersWith(level_, shifts);
        }
    }

    /// Fixtures go at once. Pieces and mirrors wait, since a fixture may have moved from one to another.
    void findWhatHasGone() {
        removeFixtures(level_, [&](const Piece& piece, const Fixture& fixture) {
            const auto wanted = piece.group == group_ ? findFixture(content_, fixture.part) : std::nullopt;
            return piece.group == group_ &&
                   (!wanted || wanted->fixture->kind.index() != fixture.kind.index());
        });
        for (Piece& piece : level_.pieces) {
            for (const Fixture& fixture : piece.group == group_ ? piece.fixtures : std::span<Fixture>()) {
                earlierFixtures_[fixture.part] = fixture;
            }
        }
        for (const Handle member : membersOf(level_, group_)) {
            const std::optional<BodyIndex> wanted = content_.find(level_.body(member).part);
            if (!wanted || content_.isPiece(*wanted) != (level_.findPiece(member) != nullptr)) {
                gone_.insert(member);
            }
        }
    }

    std::vector<OuterGear> ungear() {
        std::vector<OuterGear> outerGears;
        const auto isMember = [&](TrainMember member) { return level_.body(member.body).group == group_; };
        for (const Train& train : gearTrainsOf(level_)) {
            const auto inner = std::ranges::find_if(train, isMember);
            const auto outer = std::ranges::find_if_not(train, isMember);
            if (inner != train.end() && outer != train.end()) {
                outerGears.push_back({level_.body(inner->body).handle, level_.body(outer->body).handle,
                                      inner->direction != outer->direction});
            }
        }
        for (const Handle member : membersOf(level_, group_)) {
            takeOutOfTrain(level_, member);
        }
        return outerGears;
    }

    void regear(const OuterGear& gear) {
        const BodyIndex member = level_.find(gear.member).value();
        if (gone_.contains(gear.member) || !level_.isMover(member)) {
            return;
        }
        makeLeaderOfItsTrain(level_, gear.member);
        for (const Handle other : membersOf(level_, group_)) {
            if (const std::optional<Gear> own = level_.body(other).gear; own && own->with == gear.member) {
                gearWith(level_, other, gear.partner, own->isReversed != gear.isReversed);
            }
        }
        gearWith(level_, gear.member, gear.partner, gear.isReversed);
    }

    void matchBodies() {
        std::map<std::string, Handle> byPart;
        for (const Handle member : membersOf(level_, group_)) {
            if (!gone_.contains(member)) {
                earlierIds_.insert(level_.body(member).id);
                byPart[level_.body(member).part] = member;
            }
        }
        for (BodyIndex index = 0; index < content_.bodyCount(); ++index) {
            const Body& wanted = content_.body(index);
            const Body blank{.id = wanted.id, .at = wanted.at, .group = group_, .part = wanted.id};
            const Handle member = byPart.contains(wanted.id) ? byPart[wanted.id]
                                  : content_.isPiece(index)  ? addBody(level_, Piece{blank})
                                                             : addBody(level_, Mirror{blank});
            bodies_[wanted.handle] = member;
            ids_[wanted.id] = level_.body(member).id;
        }
    }

    void matchFixtures() {
        for (const auto& [piece, wanted] : fixturesOf(content_)) {
            if (const auto earlier = earlierFixtures_.find(wanted->id); earlier != earlierFixtures_.end()) {
                earlierIds_.insert(earlier->second.id);
            } else {
                Fixture added{.id = unusedId(level_, wanted->id), .kind = OtherFixture{}, .part = wanted->id};
                added.handle = addFixture(level_, bodies_.at(content_.pieces[piece].handle), added);
                earlierFixtures_[wanted->id] = added;
            }
            fixtures_[wanted->handle] = earlierFixtures_[wanted->id].handle;
            ids_[wanted->id] = earlierFixtures_[wanted->id].id;
        }
    }

    template <typename PieceOrMirror>
    void takeOver(PieceOrMirror& member, PieceOrMirror wanted) {
        // Changes from outside keep their distance from where it opens.
        for (Stage& stage : level_.stages) {
            shiftChanges(stage.then, member.handle, wanted.at - member.at);
        }
        forEachFixture(level_, [&](Fixture& fixture) {
            if (Plate* plate = fixture.plate(); plate != nullptr && !isInner(fixture.handle)) {
                shiftChanges(plate->then, member.handle, wanted.at - member.at);
                if (plate->release) {
                    shiftChanges(*plate->release, member.handle, wanted.at - member.at);
                }
            }
        });
        wanted.handle = member.handle;
        wanted.part = std::exchange(wanted.id, member.id);
        wanted.group = group_;
        wanted.dismissed = member.dismissed;
        if (wanted.gear) {
            wanted.gear->with = bodies_.at(wanted.gear->with);
        }
        member = std::move(wanted);
    }

    static void shiftChanges(std::vector<Change>& changes, Handle subject, Offset by) {
        for (Change& change : changes) {
            if (change.subject == subject && change.at) {
                change.at = *change.at + by;
            }
        }
    }

    void renew(Piece& member, Piece wanted) {
        for (Fixture& fixture : wanted.fixtures) {
            renew(fixture, earlierFixtures_.at(fixture.id));
        }
        redirect(wanted.values, member.values, typeOf(level_, wanted));
        takeOver(member, std::move(wanted));
    }

    void renew(Fixture& wanted, const Fixture& earlier) const {
        wanted.handle = earlier.handle;
        wanted.part = std::exchange(wanted.id, earlier.id);
        wanted.dismissed = earlier.dismissed;
        if (Plate* plate = wanted.plate()) {
            const Plate was = earlier.plate() != nullptr ? *earlier.plate() : Plate();
            rewire(plate->then, was.then);
            if (plate->release) {
                rewire(*plate->release, was.release.value_or(std::vector<Change>()));
            }
        } else if (Door* door = wanted.door(); door != nullptr && door->to) {
            door->to = fixtures_.at(*door->to);
        } else if (door != nullptr && earlier.door() != nullptr && earlier.door()->to &&
                   !isInner(*earlier.door()->to)) {
            door->to = earlier.door()->to;
        } else if (OtherFixture* own = wanted.other()) {
            redirect(own->values, earlier.other()->values, typeOf(level_, wanted));
        }
    }

    void rewire(std::vector<Change>& wanted, const std::vector<Change>& earlier) const {
        for (Change& change : wanted) {
            change.subject = bodies_.at(change.subject);
        }
        std::ranges::copy_if(earlier, std::back_inserter(wanted), [&](const Change& change) {
            return level_.body(change.subject).group != group_;
        });
    }

    void redirect(FieldValues& wanted, const FieldValues& earlier, const GameType* type) const {
        for (const TypeField& field : type != nullptr ? type->fields : std::span<const TypeField>()) {
            if (field.kind != TypeField::Kind::Reference) {
                continue;
            }
            if (const auto inner = wanted.find(field.id); inner != wanted.end()) {
                const auto id = ids_.find(textOf(inner->second));
                inner->second = id != ids_.end() ? id->second : inner->second;
            } else if (const auto outer = earlier.find(field.id);
                       outer != earlier.end() && !earlierIds_.contains(textOf(outer->second))) {
                wanted.insert(*outer);
            }
        }
    }

    bool isInner(FixtureHandle handle) const {
        return std::ranges::count(std::views::values(fixtures_), handle) > 0;
    }

    Level& level_;
    std::string group_;
    Level content_;
    std::set<Handle> gone_;
    std::map<std::string, Fixture> earlierFixtures_; ///< By their parts.
    std::set<std::string>
        earlierIds_; ///< Of what stays. A reference to what has gone is kept, to be reported.
    // From what the content has to what the level has for it.
    std::map<Handle, Handle> bodies_;
    std::map<FixtureHandle, FixtureHandle> fixtures_;
    std::map<std::string, std::string> ids_;
};

} // namespace

void renewInstance(Level& level, const Instance& instance, Level content) {
    transformBodies(content, instance.frame);
    carryMaterials(content, content.materials, level.materials);
    Renewal(level, instance.group, std::move(content)).run();
}

} // namespace sightline
