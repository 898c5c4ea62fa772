#pragma once

#include "native/NativeTargets.h"

namespace sightline {

/// Reads what names a piece, a mirror or a fixture, once all of those are known: gears, fixtures and stages.
class WiringReader {
public:
    explicit WiringReader(NativeTargets& shared)
        : shared_(shared), json_(shared.json), level_(shared.level) {}

    // For the body under way. These only note where the values are.
    expect::Target gearForLater();
    expect::Target fixturesForLater();

    /// Once that body is in the level.
    void giveTo(Handle body);

    /// The gears and fixtures.
    void read();
    void readStages();

    /// Takes the id of a piece or mirror that has been read.
    expect::Target bodyId(expect::Sink<Handle> sink);

private:
    struct Postponed {
        JsonMark mark;
        std::optional<Handle> owner;
    };

    void readGears();
    void listFixtures();
    void readFixtures();

    expect::Target changes(expect::Sink<std::vector<Change>> sink);
    expect::Target fixture(std::vector<expect::Field> own, expect::Action atEnd = {});
    expect::Target prop();
    expect::Target doorId();
    expect::Target stage();

    NativeTargets& shared_;
    JsonReader& json_;
    Level& level_;
    std::vector<Postponed> gears_;
    std::vector<Postponed> fixtures_;
    std::unordered_map<std::string, Handle> bodyIds_;
    std::unordered_map<std::string, Fixture> listed_; ///< By their ids, with their kinds and handles.

    const Piece* piece_ = nullptr;
    Fixture fixture_;
    Prop prop_;
    std::optional<Side> toward_;
    std::optional<MaterialIndex> accent_;
    Change change_;
    std::vector<Change> changes_;
    Stage stage_;
};

} // namespace sightline
