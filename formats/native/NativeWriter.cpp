#include "native/NativeWriter.h"

#include "Diagnosis.h"
#include "FormatError.h"
#include "level/Wiring.h"
#include "native/IntentKeys.h"
#include "native/NativeFormat.h"
#include "native/TypesJson.h"
#include "native/Version2.h"
#include "text/ColorText.h"
#include "json/JsonWriter.h"

namespace sightline {
namespace {

using Layout = JsonWriter::Layout;

class NativeWriter {
public:
    NativeWriter(JsonWriter& out, const Level& level, const Progress& progress)
        : out_(out), level_(level), progress_(progress) {
        forEachFixture(level, [&](const Fixture& fixture) { fixtureIds_[fixture.handle] = fixture.id; });
    }

    QByteArray write(int version) {
        out_.openObject(Layout::LinePerItem);
        out_.key("format").text(NativeFormat::signature);
        out_.key("version").integer(version);
        writeSettings();
        writeTypes(out_, level_.types);
        writeContent();
        if (level_.start) {
            out_.key("start").vector(*level_.start);
        }
        writeObjects("stages", level_.stages);
        writeObjects("intents", level_.intents);
        writeObjects("prefabs", level_.prefabs);
        writeExtras(level_.extras);
        if (!level_.foreign.empty()) {
            out_.key("foreign").openObject(Layout::LinePerItem);
            out_.members(level_.foreign);
            out_.close();
        }
        out_.members(level_.unknown);
        out_.close();
        // Appending to a full copy would make another, twice as big.
        const std::string& text = out_.result();
        QByteArray bytes;
        bytes.reserve(std::ssize(text) + 1);
        return std::move(bytes.append(QByteArrayView(text)).append('\n'));
    }

    void write(const Library& library) {
        writeObjects("materials", library.materials);
        writeTypes(out_, library.types);
        writeObjects("prefabs", library.prefabs);
    }

private:
    void writeContent() {
        if (level_.materials != Level().materials) {
            writeObjects("materials", level_.materials);
        }
        writeObjects("pieces", level_.pieces);
        writeObjects("mirrors", level_.mirrors);
    }

    void writeMembers(const Prefab& prefab) {
        out_.key("id").text(prefab.id);
        out_.textUnlessEmpty("from", prefab.from);
        out_.members(prefab.unknown);
        writeObjects("instances", prefab.instances);
        NativeWriter(out_, *prefab.content, {.stop = progress_.stop}).writeContent();
    }

    void writeMembers(const Instance& instance) {
        out_.key("group").text(instance.group);
        out_.key("at").vector(instance.frame.origin());
        if (instance.frame.withoutShift() != Isometry()) {
            out_.key("axes").openList();
            for (const Axis axis : allAxes) {
                out_.text(nameOf(instance.frame(sideOf(axis, true))));
            }
            out_.close();
        }
        out_.members(instance.unknown);
    }

    void writeSettings() {
        const Level defaults;
        out_.textUnlessEmpty("name", level_.name);
        if (level_.cellSize != defaults.cellSize) {
            out_.key("cellSize").number(level_.cellSize);
        }
        if (level_.background != defaults.background) {
            out_.key("background").text(hexOf(level_.background));
        }
        if (level_.look != defaults.look) {
            writeObject("look", level_.look);
        }
        if (level_.rules != defaults.rules) {
            writeObject("rules", level_.rules);
        }
        if (level_.firstPerson != defaults.firstPerson) {
            writeObject("walk", level_.firstPerson);
        }
        if (level_.intendedMoves) {
            out_.key("intendedMoves").integer(*level_.intendedMoves);
        }
        if (level_.framing) {
            writeObject("framing", *level_.framing);
        }
    }

    template <typename Object>
    void writeObject(std::string_view key, const Object& object) {
        out_.key(key).openObject();
        writeMembers(object);
        out_.close();
    }

    template <typename Object>
    void writeObjects(std::string_view key, const std::vector<Object>& objects) {
        if (!objects.empty()) {
            writeList(key, objects, Layout::LinePerItem);
        }
    }

    template <typename Object>
    void writeList(std::string_view key, const std::vector<Object>& objects, Layout layout) {
        out_.key(key).openList(layout);
        for (const Object& object : objects) {
            out_.openObject();
            writeMembers(object);
            out_.close();
        }
        out_.close();
    }

    void writeDismissed(const Dismissed& dismissed) {
        if (!dismissed.empty()) {
            out_.key("dismissed").openList();
            for (const std::string& code : dismissed) {
                out_.text(code);
            }
            out_.close();
        }
    }

    void writeExtras(const JsonText& extras) {
        if (!extras.empty()) {
            out_.key("extras").json(extras);
        }
    }

    void writeMembers(const Rules& rules) {
        if (!rules.collisions) {
            out_.key("collisions").boolean(false);
        }
        if (rules.walking == Walking::Free) {
            out_.key("walking").text("free");
        }
        if (rules.walls) {
            out_.key("walls").boolean(true);
        }
        if (rules.view) {
            writeObject("view", *rules.view);
        }
        out_.members(rules.unknown);
    }

    void writeMembers(const TurningView& view) {
        writeTurns(view.turn, view.turns);
        out_.members(view.unknown);
    }

    void writeTurns(Turn opening, TurnSet allowed) {
        if (opening != Turn::None) {
            out_.key("turn").integer(quartersOf(opening));
        }
        if (allowed != everyTurn) {
            out_.key("turns").openList();
            for (const Turn turn : allTurns) {
                if (allowed.contains(turn)) {
                    out_.integer(quartersOf(turn));
                }
            }
            out_.close();
        }
    }

    void writeSides(std::string_view key, SideSet sides) {
        out_.key(key).openList();
        for (const Side side : allSides) {
            if (sides.contains(side)) {
                out_.text(nameOf(side));
            }
        }
        out_.close();
    }

    void writeMembers(const FirstPersonOverrides& walk) {
        for (const auto& [key, value] : walk.values) {
            out_.key(key).number(value);
        }
        out_.members(walk.unknown);
    }

    void writeMembers(const Framing& framing) {
        out_.key("left").number(framing.left);
        out_.key("right").number(framing.right);
        out_.key("bottom").number(framing.bottom);
        out_.key("top").number(framing.top);
        out_.members(framing.unknown);
    }

    void writeMembers(const Look& look) {
        for (const auto& [key, color] : {std::pair("horizon", look.horizon),
                                         {"top", look.top},
                                         {"left", look.left},
                                         {"right", look.right}}) {
            if (color) {
                out_.key(key).text(hexOf(*color));
            }
        }
        if (look.mist) {
            writeObject("mist", *look.mist);
        }
        if (look.water) {
            writeObject("water", *look.water);
        }
        out_.textUnlessEmpty("from", look.from);
        out_.members(look.unknown);
    }

    void writeMembers(const Mist& mist) {
        out_.key("color").text(hexOf(mist.color));
        out_.key("top").number(mist.top);
        out_.key("bottom").number(mist.bottom);
        out_.members(mist.unknown);
    }

    void writeMembers(const Water& water) {
        out_.key("color").text(hexOf(water.color));
        out_.key("height").number(water.height);
        if (water.reflection != Water().reflection) {
            out_.key("reflection").number(water.reflection);
        }
        out_.members(water.unknown);
    }

    void writeMembers(const Material& material) {
        out_.key("id").text(material.id);
        out_.key("color").text(hexOf(material.color));
        if (material.isLadder) {
            out_.key("ladder").boolean(true);
        }
        if (material.glow > 0) {
            out_.key("glow").number(material.glow);
        }
        out_.textUnlessEmpty("from", material.from);
        out_.members(material.unknown);
    }

    void writeMembers(const Slide& slide) {
        out_.key("min").vector(slide.range.min);
        out_.key("max").vector(slide.range.max);
        out_.members(slide.unknown);
    }

    void writeMembers(const Rotate& rotate) {
        out_.key("axis").text(std::string{nameOf(rotate.axis)});
        writeTurns(rotate.turn, rotate.turns);
        out_.members(rotate.unknown);
    }

    void writeMembers(const Block& block) {
        progress_.report(blocksWritten_++, blockCount_);
        out_.key("at").vector(block.at);
        if (block.material != 0) {
            out_.key("material").text(level_.materials[block.material].id);
        }
        if (block.size != 1) {
            out_.key("size").integer(block.size);
        }
        if (block.form.isWedge()) {
            out_.key("shape").text(nameOf(block.form.kind()));
            writeSides("open", {block.form.openSides()[0], block.form.openSides()[1]});
        } else if (!block.form.isCube()) {
            out_.key("cuts").integer(block.form.cuts().bits());
        }
        if (!block.unseen.empty()) {
            writeSides("unseen", block.unseen);
        }
        if (block.isPartlyWalkable()) {
            writeSides("walkable", block.walkable);
        } else if (block.walkable.empty()) {
            out_.key("walkable").boolean(false);
        }
        out_.members(*block.unknown);
    }

    void writeMembers(const Gear& gear) {
        out_.key("with").text(level_.body(gear.with).id);
        if (gear.isReversed) {
            out_.key("reverse").boolean(true);
        }
        out_.members(gear.unknown);
    }

    void writePlace(Spot place) {
        out_.key("at").vector(place.cell);
        if (place.up != Side::PosY) {
            out_.key("side").text(nameOf(place.up));
        }
    }

    void writeMembers(const Grip& grip) {
        if (grip.isHidden) {
            out_.key("hidden").boolean(true);
        }
        if (grip.place) {
            writePlace(*grip.place);
        }
        out_.members(grip.unknown);
    }

    void writeProp(const Prop& prop, Side side) {
        out_.textUnlessEmpty("model", prop.model);
        if (prop.toward != usualWayOfPropOn(side)) {
            out_.key("toward").text(nameOf(prop.toward));
        }
        if (prop.isFlipped) {
            out_.key("flipped").boolean(true);
        }
        if (prop.size != 1) {
            out_.key("size").integer(prop.size);
        }
        if (prop.material != 0) {
            out_.key("material").text(level_.materials[prop.material].id);
        }
        if (prop.accent != prop.material) {
            out_.key("accent").text(level_.materials[prop.accent].id);
        }
    }

    void writeMembers(const Fixture& fixture) {
        out_.key("id").text(fixture.id);
        out_.key("kind").text(fixture.kindName());
        writePlace(fixture.place);
        if (const Door* door = fixture.door(); door != nullptr && door->to) {
            out_.key("to").text(fixtureIds_.at(*door->to));
        }
        if (const Prop* prop = fixture.prop()) {
            writeProp(*prop, fixture.place.up);
        }
        if (const OtherFixture* own = fixture.other()) {
            if (own->mustBeReached) {
                out_.key("mustReach").boolean(*own->mustBeReached);
            }
            writeValues(out_, own->values);
        }
        out_.textUnlessEmpty("part", fixture.part);
        writeDismissed(fixture.dismissed);
        writeExtras(fixture.extras);
        out_.members(fixture.unknown);
        if (const Plate* plate = fixture.plate()) {
            writeObjects("then", plate->then);
            if (plate->release) {
                writeList("release", *plate->release,
                          plate->release->empty() ? Layout::OneLine : Layout::LinePerItem);
            }
        }
    }

    void writeSharedMembers(const Body& body) {
        out_.textUnlessEmpty("group", body.group);
        out_.textUnlessEmpty("part", body.part);
        if (body.slide) {
            writeObject("slide", *body.slide);
        }
        if (body.gear) {
            writeObject("gear", *body.gear);
        }
        if (body.grip != Grip()) {
            writeObject("grip", body.grip);
        }
        if (!body.draggable) {
            out_.key("draggable").boolean(false);
        }
        if (!body.present) {
            out_.key("present").boolean(false);
        }
        writeDismissed(body.dismissed);
        writeExtras(body.extras);
        out_.members(body.unknown);
    }

    void writeMembers(const Piece& piece) {
        out_.key("id").text(piece.id);
        if (piece.at != Cell{}) {
            out_.key("at").vector(piece.at);
        }
        if (piece.rotate) {
            writeObject("rotate", *piece.rotate);
        }
        if (!piece.carries) {
            out_.key("carries").boolean(false);
        }
        out_.textUnlessEmpty("type", piece.type);
        writeValues(out_, piece.values);
        writeSharedMembers(piece);
        writeObjects("blocks", piece.blocks.sorted());
        writeObjects("fixtures", piece.fixtures);
    }

    void writeMembers(const Mirror& mirror) {
        out_.key("id").text(mirror.id);
        out_.key("at").vector(mirror.at);
        out_.key("facing").text(std::string{nameOf(mirror.facing)});
        out_.key("width").integer(mirror.width);
        out_.key("height").integer(mirror.height);
        writeSharedMembers(mirror);
    }

    void writeMembers(const Change& change) {
        out_.key("id").text(level_.body(change.subject).id);
        if (change.present) {
            out_.key("present").boolean(*change.present);
        }
        if (change.at) {
            out_.key("at").vector(*change.at);
        }
        if (change.turn) {
            out_.key("turn").integer(quartersOf(*change.turn));
        }
        if (change.slide) {
            writeObject("slide", *change.slide);
        }
        if (change.material) {
            out_.key("material").text(level_.materials[*change.material].id);
        }
        if (change.draggable) {
            out_.key("draggable").boolean(*change.draggable);
        }
        out_.members(change.unknown);
    }

    void writeMembers(const Stage& stage) {
        out_.textUnlessEmpty("name", stage.name);
        out_.key("goal").vector(stage.goal);
        if (stage.on) {
            out_.key("on").text(level_.body(*stage.on).id);
        }
        out_.textUnlessEmpty("hint", stage.hint);
        writeDismissed(stage.dismissed);
        writeExtras(stage.extras);
        out_.members(stage.unknown);
        writeObjects("then", stage.then);
    }

    void writeMembers(const Intent& intent) {
        writeList("do", intent.steps, Layout::OneLine);
        out_.members(intent.unknown);
    }

    void writeMembers(const Intent::Step& step) {
        const UnknownKeysOfStep unknown = UnknownKeysOfStep::splitFrom(step.unknown);
        out_.key(keyOf(step.deed));
        if (const auto* seam = std::get_if<CrossSeam>(&step.deed)) {
            out_.openList();
            writeSeat(seam->one, unknown.ofSeats[0]);
            writeSeat(seam->other, unknown.ofSeats[1]);
            out_.close();
        } else if (const FixtureHandle* fixture = fixtureNamedBy(step.deed)) {
            out_.text(fixtureIds_.at(*fixture));
        } else {
            out_.text(level_.body(*bodyNamedBy(step.deed)).id);
        }
        out_.members(unknown.own);
    }

    void writeSeat(const Seat& seat, const UnknownKeys& unknown) {
        out_.openObject();
        out_.key("id").text(level_.body(seat.piece).id);
        writePlace(seat.own);
        out_.members(unknown);
        out_.close();
    }

    JsonWriter& out_;
    const Level& level_;
    const Progress& progress_;
    std::unordered_map<FixtureHandle, std::string_view> fixtureIds_;
    std::size_t blockCount_ = level_.blockCount();
    std::size_t blocksWritten_ = 0;
};

} // namespace

WriteResult writeNative(const Level& level, const Progress& progress) {
    enforce(validateLevel(level));
    const int version = needsVersion2(level) ? 2 : 1;
    Level written = level;
    WriteResult result{.warnings = version == 2 ? setAsideKeysOfVersion2(written) : Warnings()};
    JsonWriter out;
    result.bytes = NativeWriter(out, written, progress).write(version);
    checkFileSize(result.bytes.size());
    return result;
}

void writeLibrary(JsonWriter& out, const Library& library) {
    Level holder{.materials = library.materials, .prefabs = library.prefabs};
    setAsideKeysOfVersion2(holder);
    NativeWriter(out, holder, {})
        .write({.materials = holder.materials, .types = library.types, .prefabs = holder.prefabs});
}

} // namespace sightline
