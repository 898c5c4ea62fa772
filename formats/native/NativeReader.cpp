#include "native/NativeReader.h"

#include "FormatError.h"
#include "level/FirstPersonSettings.h"
#include "native/CellCount.h"
#include "native/IntentReader.h"
#include "native/NativeFormat.h"
#include "native/TypesJson.h"
#include "native/WiringReader.h"
#include "text/Text.h"
#include "json/ExpectLevelTypes.h"
#include "json/ExpectRecord.h"
#include "json/JsonReader.h"
#include "json/JsonWriter.h"

#include <unordered_map>
#include <utility>

namespace sightline {
namespace {

using namespace expect;

constexpr int anyInteger = std::numeric_limits<int>::max();

Target positiveNumber(double& number) {
    return scalar("a number above zero", [&number](const JsonScalar& value) {
        number = value.number;
        return number > 0;
    });
}

Target anyNumber(Sink<double> sink) {
    return scalar("a number", [sink = std::move(sink)](const JsonScalar& value) {
        sink(value.number);
        return value.kind == JsonScalar::Kind::Number;
    });
}

BlockForm wedgeOf(std::optional<BlockForm::Kind> shape, std::optional<SideSet> open, BlockForm cuts) {
    if (!shape || !open) {
        throw FormatError(shape ? R"("open" is missing: a shape needs its two open sides)"
                                : R"("shape" is missing: only stairs, ramps and coves have open sides)");
    }
    if (!cuts.isCube()) {
        throw FormatError("stairs, ramps and coves cannot have cuts");
    }
    for (const Edge edge : allEdges) {
        if (*open == SideSet{sidesOf(edge)[0], sidesOf(edge)[1]}) {
            return BlockForm::wedge(*shape, edge);
        }
    }
    throw FormatError(R"("open" must name two neighbouring sides, such as ["+x", "+y"])");
}

/// Each method describes one kind of object. The object under way is filled in a member, and moves into the
/// level when it closes.
class NativeReader {
public:
    explicit NativeReader(JsonReader& json, int version = 1) : shared_(json) { shared_.version = version; }

    ReadResult read() && {
        // Keys come in any order, but what is referred to is read before what refers to it.
        json_.readRootMember("version", *version());
        enforce(validateCount(Counted::Stages, json_.source().itemsIn("stages")));
        checkCellCount(json_.source());
        readMaterials();
        json_.read(*level());
        wiring_.read();
        wiring_.readStages();
        if (shared_.version >= 2) {
            readIntents(shared_, wiring_);
            level_.types = readTypes(json_);
            spellOutColors(level_, level_.types);
            level_.prefabs = readPrefabs(level_.types);
        }
        return {std::move(level_), json_.warnings()};
    }

    Library readLibrary() && {
        level_.materials.clear();
        json_.readRootMember("materials", *list(material()));
        Library library{.materials = level_.materials, .types = readTypes(json_)};
        library.prefabs = readPrefabs(library.types);
        return library;
    }

private:
    std::vector<Prefab> readPrefabs(std::span<const GameType> types) {
        std::vector<Prefab> prefabs;
        const Target prefab = postponedObject(json_, [&](const JsonMark& mark) {
            enforce(validateCount(Counted::Prefabs, prefabs.size() + 1));
            prefabs.push_back(NativeReader(json_, shared_.version).readPrefab(mark, types));
        });
        json_.readRootMember("prefabs", *list(prefab, [&] { enforce(validatePrefabs(prefabs)); }));
        return prefabs;
    }

    Prefab readPrefab(const JsonMark& mark, std::span<const GameType> types) && {
        level_.materials.clear();
        json_.read(mark, *excerpt({{"materials", list(material())}}));
        if (level_.materials.empty()) {
            shared_.addMaterial(defaultMaterial());
        }
        Prefab prefab;
        json_.read(mark, *record(json_,
                                 {{"id", text(prefab.id), Need::Required},
                                  {"from", text(prefab.from)},
                                  {"instances", instances(prefab.instances)},
                                  {"materials", anything()},
                                  {"pieces", list(piece())},
                                  {"mirrors", list(mirror())}},
                                 keepIn(prefab.unknown)));
        wiring_.read();
        spellOutColors(level_, types);
        prefab.content.edit() = std::move(level_);
        return prefab;
    }

    Target instances(std::vector<Instance>& all) {
        const Target axes = list(side([this](Side one) { axes_.push_back(one); }), [this] {
            if (axes_.size() != 3 ||
                std::set{axisOf(axes_[0]), axisOf(axes_[1]), axisOf(axes_[2])}.size() != 3) {
                throw FormatError(R"("axes" must name a side on each axis, such as ["+z", "+y", "-x"])");
            }
            instance_.frame = Isometry::withAxes(instance_.frame.origin(), {axes_[0], axes_[1], axes_[2]});
            axes_.clear();
        });
        const auto setOrigin = [this](Cell at) {
            instance_.frame = Isometry::shift(at - Cell{}) * instance_.frame.withoutShift();
        };
        return list(record(
            json_,
            {{"group", text(instance_.group), Need::Required}, {"at", cell(setOrigin)}, {"axes", axes}},
            keepIn(instance_.unknown), [this, &all] { all.push_back(std::exchange(instance_, {})); }));
    }

    void readMaterials() {
        level_.materials.clear();
        json_.readRootMember("materials", *list(material()));
        if (level_.materials.empty()) {
            shared_.addMaterial(defaultMaterial());
        }
    }

    Target version() {
        return integer(1, anyInteger, [this](int number) {
            if (number > NativeFormat::version) {
                throw FormatError(QString("the file is of version %1 and needs a newer Sightline; this one "
                                          "reads versions up to %2")
                                      .arg(number)
                                      .arg(NativeFormat::version));
            }
            shared_.version = number;
        });
    }

    Target rules() {
        Rules& rules = level_.rules;
        const Target view = record(
            json_, {{"turn", NativeTargets::turn(view_.turn)}, {"turns", NativeTargets::turns(view_.turns)}},
            keepIn(view_.unknown), [this] {
                enforce(validateView(view_));
                level_.rules.view = std::exchange(view_, {});
            });
        const auto keep = [this](UnknownKey key) {
            if (key == UnknownKey{"walking", R"("free")"}) {
                json_.warn(
                    R"("walking" means nothing in a file of version 1; free walking needs "version": 2)");
            }
            level_.rules.unknown.push_back(std::move(key));
        };
        return shared_.record(
            {{"collisions", boolean(rules.collisions)},
             {"walking", word({"auto", "free"},
                              [&rules](std::size_t index) { rules.walking = static_cast<Walking>(index); })},
             {"walls", boolean(rules.walls)},
             {"view", view}},
            keysOfVersion2::rules, keep);
    }

    Target level() {
        const auto foreign = [this](const std::string& format) {
            return verbatim(
                [this, format](JsonText value) { level_.foreign.push_back({format, std::move(value)}); });
        };
        const auto keep = [this](UnknownKey key) {
            if (key.name == "intents" && key.value.find(R"("do": [)") != JsonText::npos) {
                json_.warn(R"("intents" means nothing in a file of version 1; intents need "version": 2)");
            }
            level_.unknown.push_back(std::move(key));
        };
        return shared_.record(
            {{"format", word({NativeFormat::signature}, [](std::size_t) {}), Need::Required},
             {"version", version(), Need::Required},
             {"name", text(level_.name)},
             {"cellSize", positiveNumber(level_.cellSize)},
             {"background", color(level_.background)},
             {"look", look()},
             {"rules", rules()},
             {"walk", walk()},
             {"intendedMoves", integer(0, anyInteger, level_.intendedMoves)},
             {"framing", framing()},
             {"materials", anything()},
             {"pieces", list(piece())},
             {"mirrors", list(mirror())},
             {"start", cell(level_.start)},
             {"stages", anything()},
             {"intents", anything()},
             {"types", anything()},
             {"prefabs", anything()},
             {"extras", verbatimObject(level_.extras)},
             {"foreign", dictionary(foreign)}},
            keysOfVersion2::level, keep);
    }

    Target walk() {
        std::vector<Field> fields;
        for (const FirstPersonSetting& setting : allFirstPersonSettings()) {
            fields.push_back({setting.key, anyNumber([this, &setting](double value) {
                                  level_.firstPerson.values[std::string(setting.key)] = value;
                              })});
        }
        return record(json_, std::move(fields), keepIn(level_.firstPerson.unknown),
                      [this] { enforce(validateFirstPerson(level_)); });
    }

    Target framing() {
        return record(json_,
                      {{"left", anyNumber(framing_.left), Need::Required},
                       {"right", anyNumber(framing_.right), Need::Required},
                       {"bottom", anyNumber(framing_.bottom), Need::Required},
                       {"top", anyNumber(framing_.top), Need::Required}},
                      keepIn(framing_.unknown), [this] {
                          enforce(validateFraming(framing_));
                          level_.framing = std::exchange(framing_, {});
                      });
    }

    Target look() {
        Look& look = level_.look;
        const Target mist = record(json_,
                                   {{"color", color(mist_.color), Need::Required},
                                    {"top", anyNumber(mist_.top), Need::Required},
                                    {"bottom", anyNumber(mist_.bottom), Need::Required}},
                                   keepIn(mist_.unknown), [this] {
                                       enforce(validateMist(mist_));
                                       level_.look.mist = std::exchange(mist_, {});
                                   });
        const Target water = record(json_,
                                    {{"color", color(water_.color), Need::Required},
                                     {"height", anyNumber(water_.height), Need::Required},
                                     {"reflection", anyNumber(water_.reflection)}},
                                    keepIn(water_.unknown), [this] {
                                        enforce(validateWater(water_));
                                        level_.look.water = std::exchange(water_, {});
                                    });
        return record(json_,
                      {{"horizon", color(look.horizon)},
                       {"top", color(look.top)},
                       {"left", color(look.left)},
                       {"right", color(look.right)},
                       {"mist", mist},
                       {"water", water},
                       {"from", text(look.from)}},
                      keepIn(look.unknown));
    }

    Target material() {
        const auto setGlow = [this](double glow) {
            enforce(validateGlow(glow));
            material_.glow = glow;
        };
        return shared_.record({{"id", text(material_.id), Need::Required},
                               {"color", color(material_.color)},
                               {"ladder", boolean(material_.isLadder)},
                               {"glow", anyNumber(setGlow)},
                               {"from", text(material_.from)}},
                              keysOfVersion2::material, keepIn(material_.unknown),
                              [this] { shared_.addMaterial(std::exchange(material_, defaultMaterial())); });
    }

    Target rotate() {
        return record(json_,
                      {{"axis", axis(rotate_.axis), Need::Required},
                       {"turn", NativeTargets::turn(rotate_.turn)},
                       {"turns", NativeTargets::turns(rotate_.turns)}},
                      keepIn(rotate_.unknown), [this] {
                          enforce(validateRotate(rotate_));
                          piece_.rotate = std::exchange(rotate_, {});
                      });
    }

    Target block() {
        const auto setCuts = [this](int bits) {
            block_.form = BlockForm::chiselled(Cuts::fromBits(static_cast<unsigned>(bits)));
        };
        std::vector<std::string> shapes;
        std::ranges::transform(BlockForm::wedgeKinds, std::back_inserter(shapes),
                               [](BlockForm::Kind kind) { return std::string(nameOf(kind)); });
        const Target wholly =
            boolean([this](bool isWalkable) { block_.walkable = isWalkable ? everySide : SideSet(); });
        return shared_.record(
            {{"at", cell(block_.at), Need::Required},
             {"material", shared_.materialId(block_.material)},
             {"size", integer(blockSizes.front(), blockSizes.back(), block_.size)},
             {"cuts", integer(0, ballCuts.bits(), setCuts)},
             {"shape", word(shapes, [this](std::size_t index) { shape_ = BlockForm::wedgeKinds[index]; })},
             {"open", NativeTargets::sides(open_)},
             {"unseen", NativeTargets::sides(block_.unseen)},
             {"walkable", shared_.version < 2
                              ? wholly
                              : either(JsonContainer::List, NativeTargets::sides(block_.walkable), wholly)}},
            keysOfVersion2::block,
            [this](UnknownKey key) { block_.unknown.edit().push_back(std::move(key)); },
            [this] {
                if (shape_ || open_) {
                    block_.form = wedgeOf(std::exchange(shape_, {}), std::exchange(open_, {}), block_.form);
                }
                addBlock(std::exchange(block_, {}));
            });
    }

    void addBlock(const Block& added) {
        enforce(validateBlock(added));
        cellCount_ += static_cast<std::size_t>(added.box().volume());
        enforce(validateCount(Counted::Cells, cellCount_));
        if (!piece_.blocks.insert(added)) {
            throw FormatError("the block at " + QString::fromStdString(toJson(added.at)) +
                              " overlaps an earlier one");
        }
    }

    Target grip(Grip& grip) {
        const auto setCell = [&grip](Cell at) { grip.place = Spot{at}; };
        return record(json_,
                      {{"hidden", boolean(grip.isHidden)}, {"at", cell(setCell)}, {"side", side(gripSide_)}},
                      keepIn(grip.unknown), [this, &grip] {
                          if (const std::optional<Side> up = std::exchange(gripSide_, {})) {
                              if (!grip.place) {
                                  throw FormatError(R"(a grip with a "side" needs an "at" too)");
                              }
                              grip.place->up = *up;
                          }
                      });
    }

    /// The fields that pieces and mirrors share, and then `own`.
    Target body(Body& body, std::vector<Field> own, keysOfVersion2::Keys later, Action atEnd) {
        const auto setId = [this, &body](std::string id) {
            enforce(validateId(level_, id));
            body.id = std::move(id);
        };
        own.insert(own.begin(), {{"id", text(setId), Need::Required},
                                 {"present", boolean(body.present)},
                                 {"slide", shared_.slide(body.slide)},
                                 {"draggable", boolean(body.draggable)},
                                 {"gear", wiring_.gearForLater()},
                                 {"grip", grip(body.grip)},
                                 {"group", text(body.group)},
                                 {"part", text(body.part)},
                                 {"dismissed", NativeTargets::codes(body.dismissed)},
                                 {"extras", verbatimObject(body.extras)}});
        return shared_.record(std::move(own), later, keepIn(body.unknown), std::move(atEnd));
    }

    Target piece() {
        return body(piece_,
                    {{"at", cell(piece_.at)},
                     {"rotate", rotate()},
                     {"blocks", list(block())},
                     {"carries", boolean(piece_.carries)},
                     {"type", text(piece_.type)},
                     {"values", expectValues(piece_.values)},
                     {"fixtures", wiring_.fixturesForLater()}},
                    keysOfVersion2::piece, [this] {
                        enforce(validateCount(Counted::Pieces, level_.pieces.size() + 1));
                        enforce(validatePiece(piece_));
                        wiring_.giveTo(level_.add(std::exchange(piece_, {})));
                    });
    }

    Target mirror() {
        return body(mirror_,
                    {{"at", cell(mirror_.at), Need::Required},
                     {"facing", axis(mirror_.facing), Need::Required},
                     {"width", integer(1, anyInteger, mirror_.width), Need::Required},
                     {"height", integer(1, anyInteger, mirror_.height), Need::Required}},
                    keysOfVersion2::mirror, [this] {
                        enforce(validateCount(Counted::Mirrors, level_.mirrors.size() + 1));
                        enforce(validateMirror(mirror_));
                        wiring_.giveTo(level_.add(std::exchange(mirror_, {})));
                    });
    }

    NativeTargets shared_;
    JsonReader& json_ = shared_.json;
    Level& level_ = shared_.level;
    WiringReader wiring_{shared_};
    std::size_t cellCount_ = 0;

    Material material_ = defaultMaterial();
    Framing framing_;
    Mist mist_;
    Water water_;
    TurningView view_;
    Rotate rotate_;
    Block block_;
    std::optional<BlockForm::Kind> shape_;
    std::optional<SideSet> open_;
    std::optional<Side> gripSide_;
    Piece piece_;
    Mirror mirror_;
    Instance instance_;
    std::vector<Side> axes_;
};

} // namespace

ReadResult readNative(const QByteArray& bytes, const Progress& progress) {
    JsonReader json(bytes, progress);
    return NativeReader(json).read();
}

Library readLibrary(JsonReader& json) {
    return NativeReader(json, NativeFormat::version).readLibrary();
}

} // namespace sightline
