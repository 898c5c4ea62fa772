#include "native/WiringReader.h"

#include "FormatError.h"
#include "level/Limits.h"
#include "native/TypesJson.h"
#include "text/Text.h"
#include "json/ExpectLevelTypes.h"

namespace sightline {

using namespace expect;

namespace {

/// For a key that only the other kind of fixture has.
Target onlyFor(const char* kind) {
    return verbatim(
        [kind](const JsonText&) { throw FormatError(QString("only a %1 can have this key").arg(kind)); });
}

} // namespace

Target WiringReader::gearForLater() {
    return postponedObject(json_, [this](JsonMark mark) { gears_.push_back({std::move(mark)}); });
}

Target WiringReader::fixturesForLater() {
    return list(postponedObject(json_, [this](JsonMark mark) {
        enforce(validateCount(Counted::Fixtures, fixtures_.size() + 1));
        fixtures_.push_back({std::move(mark)});
    }));
}

void WiringReader::giveTo(Handle body) {
    bodyIds_[level_.body(body).id] = body;
    for (std::vector<Postponed>* values : {&gears_, &fixtures_}) {
        for (auto value = values->rbegin(); value != values->rend() && !value->owner; ++value) {
            value->owner = body;
        }
    }
}

Target WiringReader::bodyId(Sink<Handle> sink) {
    return text([this, sink = std::move(sink)](const std::string& id) {
        const auto found = bodyIds_.find(id);
        if (found == bodyIds_.end()) {
            throw FormatError(listed_.contains(id)
                                  ? inQuotes(id) + " is a fixture, and a piece or mirror is needed"
                                  : "the id " + inQuotes(id) + " is unknown: no piece or mirror has it");
        }
        sink(found->second);
    });
}

Target WiringReader::changes(Sink<std::vector<Change>> sink) {
    const Target change = shared_.record({{"id", bodyId(change_.subject), Need::Required},
                                          {"present", boolean(change_.present)},
                                          {"at", cell(change_.at)},
                                          {"turn", NativeTargets::turn(change_.turn)},
                                          {"slide", shared_.slide(change_.slide)},
                                          {"material", shared_.materialId(change_.material)},
                                          {"draggable", boolean(change_.draggable)}},
                                         keysOfVersion2::change, keepIn(change_.unknown), [this] {
                                             enforce(validateChange(level_, change_));
                                             changes_.push_back(std::exchange(change_, {}));
                                         });
    return list(change, [this, sink = std::move(sink)] { sink(std::exchange(changes_, {})); });
}

void WiringReader::readGears() {
    Gear gear;
    const Target target =
        record(json_, {{"with", bodyId(gear.with), Need::Required}, {"reverse", boolean(gear.isReversed)}},
               keepIn(gear.unknown));
    for (const auto& [mark, owner] : gears_) {
        json_.read(mark, *target);
        level_.body(*owner).gear = std::exchange(gear, {});
    }
    for (const auto& [mark, owner] : gears_) {
        if (const Refusal refusal = validateGear(level_, level_.find(*owner).value())) {
            throw FormatError(QString::fromStdString(*refusal), json_.placeOf(mark));
        }
    }
}

void WiringReader::listFixtures() {
    std::size_t plates = 0;
    const auto setId = [this](std::string id) {
        if (bodyIds_.contains(id) || listed_.contains(id)) {
            throw FormatError("the id " + inQuotes(id) + " is used twice");
        }
        fixture_.id = std::move(id);
    };
    const auto setKind = [&](const std::string& kind) {
        if (folded(kind) == "plate") {
            enforce(validateCount(Counted::Plates, ++plates));
            fixture_.kind = Plate{};
        } else if (folded(kind) == "door") {
            fixture_.kind = Door{};
        } else if (folded(kind) == "prop") {
            fixture_.kind = Prop{};
        } else {
            fixture_.kind = OtherFixture{kind};
        }
        for (const char* known : {"plate", "door"}) {
            if (fixture_.kindName() != known && looksLike(kind, known)) {
                json_.warn("no rule reads a fixture of the kind " + inQuotes(kind) + "; did you mean " +
                           inQuotes(known) + "?");
            }
        }
    };
    const Target heading =
        excerpt({{"id", text(setId), Need::Required}, {"kind", text(setKind), Need::Required}});
    for (const auto& [mark, owner] : fixtures_) {
        json_.read(mark, *heading);
        fixture_.handle = static_cast<FixtureHandle>(listed_.size() + 1);
        listed_[fixture_.id] = fixture_;
        level_.findPiece(*owner)->fixtures.push_back(std::exchange(fixture_, {}));
    }
}

Target WiringReader::doorId() {
    return text([this](const std::string& id) {
        const auto found = listed_.find(id);
        if (found == listed_.end()) {
            throw FormatError("the door leads nowhere: no door has the id " + inQuotes(id));
        }
        enforce(validateDoorTarget(fixture_, &found->second));
        fixture_.door()->to = found->second.handle;
    });
}

Target WiringReader::fixture(std::vector<Field> own, Action atEnd) {
    const auto setCell = [this](Cell at) {
        fixture_.place.cell = at;
        enforce(validateFixturePlace(*piece_, fixture_));
    };
    own.insert(own.begin(), {{"id", anything()},
                             {"kind", anything()},
                             {"at", cell(setCell), Need::Required},
                             {"side", side(fixture_.place.up)},
                             {"part", text(fixture_.part)},
                             {"dismissed", NativeTargets::codes(fixture_.dismissed)},
                             {"extras", verbatimObject(fixture_.extras)}});
    return record(json_, std::move(own), keepIn(fixture_.unknown), std::move(atEnd));
}

Target WiringReader::prop() {
    return fixture({{"model", text(prop_.model)},
                    {"toward", side(toward_)},
                    {"flipped", boolean(prop_.isFlipped)},
                    {"size", integer(1, limits::propSize, prop_.size)},
                    {"material", shared_.materialId(prop_.material)},
                    {"accent", shared_.materialId(accent_)}},
                   [this] {
                       prop_.toward =
                           std::exchange(toward_, {}).value_or(usualWayOfPropOn(fixture_.place.up));
                       prop_.accent = std::exchange(accent_, {}).value_or(prop_.material);
                       enforce(validateProp(level_, prop_, fixture_.place.up));
                       fixture_.kind = std::exchange(prop_, {});
                   });
}

void WiringReader::readFixtures() {
    const Target plate = fixture(
        {{"then", changes([this](std::vector<Change> then) { fixture_.plate()->then = std::move(then); })},
         {"release",
          changes([this](std::vector<Change> release) { fixture_.plate()->release = std::move(release); })},
         {"to", onlyFor("door")}});
    const Target door =
        fixture({{"to", doorId()}, {"then", onlyFor("plate")}, {"release", onlyFor("plate")}});
    const Target ornament = prop();
    OtherFixture own;
    const Target other =
        fixture({{"values", expectValues(own.values)}, {"mustReach", boolean(own.mustBeReached)}}, [&] {
            own.kind = fixture_.kindName();
            fixture_.kind = std::exchange(own, {});
        });
    auto postponed = fixtures_.begin();
    for (Piece& piece : level_.pieces) {
        piece_ = &piece;
        for (Fixture& listed : piece.fixtures) {
            fixture_ = listed;
            json_.read(postponed++->mark, listed.plate() != nullptr  ? *plate
                                          : listed.door() != nullptr ? *door
                                          : listed.prop() != nullptr ? *ornament
                                                                     : *other);
            listed = std::exchange(fixture_, {});
        }
    }
}

Target WiringReader::stage() {
    const auto setCarrier = [this](Handle carrier) {
        enforce(validateGoalCarrier(level_, carrier));
        stage_.on = carrier;
    };
    return shared_.record({{"goal", cell(stage_.goal), Need::Required},
                           {"on", bodyId(setCarrier)},
                           {"name", text(stage_.name)},
                           {"hint", text(stage_.hint)},
                           {"then", changes(stage_.then)},
                           {"dismissed", NativeTargets::codes(stage_.dismissed)},
                           {"extras", verbatimObject(stage_.extras)}},
                          keysOfVersion2::stage, keepIn(stage_.unknown), [this] {
                              enforce(validateCount(Counted::Stages, level_.stages.size() + 1));
                              level_.stages.push_back(std::exchange(stage_, {}));
                          });
}

void WiringReader::read() {
    listFixtures();
    readGears(); // Before any change, which must suit them.
    readFixtures();
}

void WiringReader::readStages() {
    json_.readRootMember("stages", *list(stage()));
}

} // namespace sightline
