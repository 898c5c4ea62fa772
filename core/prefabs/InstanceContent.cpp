#include "prefabs/InstanceContent.h"

#include "edit/CarriedMaterials.h"
#include "edit/GearEdits.h"
#include "edit/GroupEdits.h"
#include "edit/Transforms.h"
#include "level/GameValues.h"
#include "level/Instances.h"

namespace sightline {

namespace {

class ContentMaker {
public:
    ContentMaker(Level level, const std::string& group) : level_(std::move(level)) {
        const std::set<Handle> members = membersOf(level_, group);
        for (const Train& train : gearTrainsOf(level_)) {
            for (const TrainMember member : train) {
                if (const Handle body = level_.body(member.body).handle; !members.contains(body)) {
                    takeOutOfTrain(level_, body);
                }
            }
        }
        const auto isMember = [&](const Body& body) { return members.contains(body.handle); };
        std::ranges::copy_if(level_.pieces, std::back_inserter(content_.pieces), isMember);
        std::ranges::copy_if(level_.mirrors, std::back_inserter(content_.mirrors), isMember);
    }

    Level make(const Frame& frame) && {
        // The same order, ids and handles whichever instance it comes from, and as a reader would give.
        std::ranges::sort(content_.pieces, {}, &Body::part);
        std::ranges::sort(content_.mirrors, {}, &Body::part);
        renumber();
        keepInnerWiring();
        keepInnerReferences();
        for (const Train& train : gearTrainsOf(content_)) {
            makeLeaderOfItsTrain(content_,
                                 content_.body(std::ranges::min(train, {}, &TrainMember::body).body).handle);
        }
        transformBodies(content_, frame.inverse());
        keepUsedMaterials();
        return std::move(content_);
    }

private:
    void takePartAsId(auto& thing) {
        ids_[thing.id] = thing.part;
        thing.id = std::exchange(thing.part, {});
        thing.dismissed.clear();
    }

    void renumber() {
        for (BodyIndex index = 0; index < content_.bodyCount(); ++index) {
            Body& body = content_.body(index);
            body.handle = bodies_[body.handle] = static_cast<Handle>(index + 1);
            body.group.clear();
            takePartAsId(body);
        }
        for (Mirror& mirror : content_.mirrors) {
            mirror.grip.place.reset(); // It would not survive a turn.
        }
        forEachFixture(content_, [&](Fixture& fixture) {
            const auto next = static_cast<FixtureHandle>(fixtures_.size() + 1);
            fixture.handle = fixtures_[fixture.handle] = next;
            takePartAsId(fixture);
        });
    }

    void keepInnerWiring() {
        forEachChangeList(content_, [&](std::vector<Change>& changes) {
            std::erase_if(changes, [&](const Change& change) { return !bodies_.contains(change.subject); });
        });
        forEachReference(content_, [&](Handle& body) { body = bodies_.at(body); });
        forEachFixture(content_, [&](Fixture& fixture) {
            if (Door* door = fixture.door(); door != nullptr && door->to) {
                door->to = fixtures_.contains(*door->to) ? std::optional(fixtures_[*door->to]) : std::nullopt;
            }
        });
    }

    void keepInnerReferences() {
        forEachValueOwner(content_, [&](ValueOwner owner, const std::string& id, FieldValues& values) {
            const GameType* type = findType(level_.types, id, subjectOf(owner));
            for (const TypeField& field : type != nullptr ? type->fields : std::span<const TypeField>()) {
                const auto value = values.find(field.id);
                if (field.kind != TypeField::Kind::Reference || value == values.end()) {
                    continue;
                }
                if (const auto inner = ids_.find(textOf(value->second)); inner != ids_.end()) {
                    value->second = inner->second;
                } else {
                    values.erase(value);
                }
            }
        });
    }

    void keepUsedMaterials() {
        std::vector<Material> used;
        Level trial = content_;
        carryMaterials(trial, level_.materials, used);
        std::ranges::sort(used, {}, &Material::id);
        carryMaterials(content_, level_.materials, used);
        if (!used.empty()) {
            content_.materials = std::move(used);
        }
    }

    Level level_;
    Level content_;
    std::map<Handle, Handle> bodies_;
    std::map<FixtureHandle, FixtureHandle> fixtures_;
    std::map<std::string, std::string> ids_;
};

} // namespace

Level contentOf(const Level& level, const Instance& instance) {
    return ContentMaker(level, instance.group).make(instance.frame);
}

void namePartsOf(Level& level, const Instance& instance) {
    std::set<std::string> taken;
    std::vector<std::pair<std::string*, std::string>> unnamed;
    const auto note = [&](std::string& part, const std::string& stem) {
        if (part.empty() || !taken.insert(part).second) {
            unnamed.emplace_back(&part, stem);
        }
    };
    for (const Handle member : membersOf(level, instance.group)) {
        note(level.body(member).part, level.body(member).id);
        if (Piece* piece = level.findPiece(member)) {
            for (Fixture& fixture : piece->fixtures) {
                // Not its id, so that one stroke through two instances leaves them alike.
                note(fixture.part, fixture.prop() != nullptr ? fixture.prop()->model : fixture.kindName());
            }
        }
    }
    for (const auto& [part, stem] : unnamed) {
        *part = numberedUnless(stem.empty() ? "part" : stem,
                               [&](const std::string& name) { return taken.contains(name); });
        taken.insert(*part);
    }
}

} // namespace sightline
