#include "gltf/TablesData.h"

#include "FileBytes.h"
#include "FormatError.h"
#include "gltf/DataValues.h"
#include "gltf/GameData.h"
#include "level/GameValues.h"
#include "playable/Walkways.h"

namespace sightline::gltf {

namespace {

using nlohmann::json;
using namespace playable;
using namespace tables;

/// Goes up when a runtime of the one before would play wrongly.
constexpr int tablesVersion = 1;
constexpr std::size_t mostMebibytes = 256;

/// In the order of the kinds.
constexpr std::array formulaNames{"in", "all", "any"};
constexpr std::array joinNames{"real", "seeming", "round", "ladder", "door"};

/// Whole numbers are written without a fraction.
json numberData(double value) {
    return value == std::round(value) ? json(std::llround(value)) : json(value);
}

json mapped(const auto& items, auto&& dataOf) {
    json list = json::array();
    for (const auto& item : items) {
        list.push_back(dataOf(item));
    }
    return list;
}

void putUnlessEmpty(json& object, const char* key, json list) {
    if (!list.empty()) {
        object[key] = std::move(list);
    }
}

json pointData(const Path::Point& point) {
    return mapped(point, numberData);
}

json pathData(const Path& path) {
    json data{{"kind", joinNames.at(static_cast<std::size_t>(path.kind))},
              {"effort", numberData(path.effort)},
              {"legs", mapped(path.legs, [](const auto& leg) { return mapped(leg, pointData); })}};
    if (path.nearer != 0) {
        data["nearer"] = numberData(path.nearer);
    }
    return data;
}

json effectsData(const std::vector<Effect>& effects) {
    return mapped(effects, [](const Effect& effect) {
        const bool isAlike = std::ranges::count(effect.to, effect.to.front()) == std::ssize(effect.to);
        json data = isAlike ? json::array({effect.to.front()}) : json(effect.to);
        data.insert(data.begin(), effect.part);
        return data;
    });
}

class TablesWriter {
public:
    TablesWriter(const Level& level, Effort& effort)
        : level_(level), machinery_(level, openingOf(level), effort) {}

    json write() {
        const Walkways ways = (level_.walksFreely() ? freeWalkwaysOf : autoWalkwaysOf)(machinery_, formulas_);
        json data{{"version", tablesVersion},
                  {"walking", level_.walksFreely() ? "free" : "auto"},
                  {"views", mapped(parts_.views, [](Turn turn) { return quartersOf(turn); })},
                  {"parts", partsData()},
                  {"trains", mapped(parts_.trains, trainData)},
                  {"paths", mapped(ways.paths, pathData)},
                  {"plates", platesData()}};
        data["places"] = mapped(ways.places, [&](const WalkPlace& place) { return placeData(place); });
        data["joins"] = mapped(
            ways.joins, [](const WalkJoin& join) { return json{join.from, join.to, join.when, join.path}; });
        data["stages"] = mapped(machinery_.stageEffects, [](const std::vector<Effect>& effects) {
            return json{{"then", effectsData(effects)}};
        });
        putUnlessEmpty(data, "fixtures", mapped(gameFixturesOf(level_), [&](const FixtureOnPiece& found) {
                           return json{{"id", found.fixture->id},
                                       {"kind", found.fixture->kindName()},
                                       {"values", valuesData(level_, *found.fixture)}};
                       }));
        // Last, since all the others add to them.
        data["conditions"] = mapped(formulas_.list(), [](const Formula& formula) {
            json list = formula.operands;
            list.insert(list.begin(), formulaNames.at(static_cast<std::size_t>(formula.kind)));
            return list;
        });
        const std::string text = data.dump(-1, ' ', false, json::error_handler_t::replace);
        data["fingerprint"] = digestOf(QByteArray::fromStdString(text)).left(16).toStdString();
        return data;
    }

    CellBox reach() const {
        std::optional<CellBox> reach;
        for (BodyIndex body = 0; body < level_.bodyCount(); ++body) {
            const std::optional<CellBox> own = level_.isPiece(body) ? level_.pieces[body].blocks.bounds()
                                                                    : level_.mirror(body).frontCells({});
            for (const Location& location : own ? parts_.locationsOf(body) : std::vector<Location>()) {
                include(reach, location.frame.toWorld(*own));
            }
        }
        return reach.value_or(CellBox{});
    }

private:
    static json trainData(const PartTrain& train) {
        return mapped(train.members,
                      [](PartTrain::Member member) { return json{member.part, member.direction}; });
    }

    json stanceData(const Stance& stance) {
        const Placement& placement = stance.placement;
        json data{{"at", listOf(placement.origin())}};
        if (placement.place.offset != Offset{}) {
            data["offset"] = listOf(placement.place.offset);
        }
        if (placement.place.turn != Turn::None) {
            data["turn"] = quartersOf(placement.place.turn);
        }
        if (!placement.present) {
            data["absent"] = true;
        }
        if (!placement.draggable && level_.walksFreely()) {
            data["locked"] = true;
        }
        if (placement.paint) {
            data["paint"] = level_.materials[*placement.paint].id;
        }
        if (stance.isApart != Condition::Always) {
            data["apart"] = formulas_.of(stance.isApart);
        }
        putUnlessEmpty(data, "notches", mapped(stance.notches, [&](const Notch& notch) {
                           return json{notch.to, notch.direction, formulas_.of(notch.isFree), notch.index};
                       }));
        return data;
    }

    json partsData() {
        json list = json::array({json{{"stances", json::array()}}});
        for (const PartIndex index : parts_.bodyParts()) {
            const Part& part = parts_.all[index];
            list.push_back({{"id", level_.body(part.body).id},
                            {"stances", mapped(part.stances,
                                               [&](const Stance& stance) { return stanceData(stance); })}});
        }
        return list;
    }

    json platesData() {
        const std::vector<FixtureOnPiece> plates = platesOf(level_);
        json list = json::array();
        for (const PlateRule& rule : machinery_.plates) {
            json data{{"id", plates[list.size()].fixture->id},
                      {"present", formulas_.of(rule.isPresent)},
                      {"covered", formulas_.anyOf(rule.isCovered)},
                      {"then", effectsData(rule.then)}};
            if (rule.release) {
                data["release"] = effectsData(*rule.release);
            }
            list.push_back(std::move(data));
        }
        return list;
    }

    json placeData(const WalkPlace& place) {
        json data{{"at", listOf(place.spot.cell)}};
        if (place.spot.up != Side::PosY) {
            data["up"] = nameOf(place.spot.up);
        }
        const json stands = mapped(place.stands, [&](const Stand& stand) {
            return stand.slope ? json{stand.when, pointData(pointOf(*stand.slope, place.spot))}
                               : json::array({stand.when});
        });
        if (stands != json::array({json::array({FormulaIndex::Always})})) {
            data["stands"] = stands;
        }
        const auto put = [&](const char* key, const auto& items, auto&& dataOf) {
            putUnlessEmpty(data, key, mapped(items, dataOf));
        };
        put("goals", place.goals, [](Goal goal) { return json{goal.stage, goal.when}; });
        const auto markData = [&](Mark mark) { return json{mark.index, formulas_.of(mark.when)}; };
        put("plates", place.plates, markData);
        put("fixtures", place.fixtures, markData);
        put("carriers", place.carriers,
            [&](Carrier carrier) { return json{carrier.part, formulas_.of(carrier.isThere)}; });
        put("rides", place.rides, [&](Ride ride) {
            return json{ride.notch, ride.to, formulas_.of(ride.isFree), formulas_.of(ride.isApart)};
        });
        put("bars", place.bars, std::identity());
        put("carried", place.carries,
            [](Carry carry) { return json{carry.part, carry.from, carry.to, carry.place}; });
        return data;
    }

    const Level& level_;
    Machinery machinery_;
    const Parts& parts_ = machinery_.parts;
    Formulas formulas_{parts_.conditions, parts_.effort};
};

/// The mover that has the most places, unless the floor is the likelier cause.
QString whatToShrinkIn(const Level& level) {
    const auto weightOf = [&](BodyIndex body) {
        // A mirror, or a mover's cell, brings conditions that weigh far more than one of the floor.
        constexpr double perPlace = 100;
        const std::optional<Slide>& slide = level.body(body).slide;
        const double cells =
            level.isPiece(body) ? static_cast<double>(level.pieces[body].blocks.cellCount()) : perPlace;
        return slide ? perPlace * cells * static_cast<double>(slide->range.volume()) : cells;
    };
    const BodyIndex heaviest =
        std::ranges::max(std::views::iota(BodyIndex{0}, level.bodyCount()), {}, weightOf);
    return QString(level.body(heaviest).slide ? R"(shorten the range of "%1")"
                                              : R"(make less of "%1" walkable)")
        .arg(QString::fromStdString(level.body(heaviest).id));
}

FormatError tooBigToPlay(const QString& cause) {
    return FormatError("the level is too big for a playable export: " + cause);
}

} // namespace

PlayTables playTablesOf(const Level& level, const Progress& progress) {
    if (!isPlayable(level)) {
        throw FormatError(QString("a playable export needs a start and a goal, and the level has no %1")
                              .arg(level.start ? "goal" : "start"));
    }
    const Budget budget{.memoryBytes = mostMebibytes << 20U, .stop = progress.stop};
    Effort effort(budget);
    try {
        TablesWriter writer(level, effort);
        return {writer.write(), writer.reach()};
    } catch (const PartTooBig& error) {
        const QString name = QString::fromStdString(level.body(error.body).id);
        throw tooBigToPlay(
            error.hasTooManyStances
                ? QString(
                      R"(drags and changes can put "%2" in more than %L1 states; shorten its range, or give it fewer changes)")
                      .arg(mostStances)
                      .arg(name)
                : QString(
                      R"(its movers fill more than %L1 cells in all their places; make "%2" smaller, or shorten its range)")
                      .arg(mostLocatedCells)
                      .arg(name));
    } catch (const TooManyReflections&) {
        throw tooBigToPlay(
            QString("its mirrors can make more than %1 different reflections; shorten their slides "
                    "in the direction that they face")
                .arg(mostReflections));
    } catch (const TooBig&) {
        throw tooBigToPlay(
            QString("its tables need more than %1 MiB; %2").arg(mostMebibytes).arg(whatToShrinkIn(level)));
    } catch (const OutOfBudget&) {
        throw Cancelled();
    }
}

} // namespace sightline::gltf
