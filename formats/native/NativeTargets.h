#pragma once

#include "native/Version2.h"
#include "json/ExpectRecord.h"
#include "json/JsonReader.h"

namespace sightline {

/// What the parts of a level's reader share.
class NativeTargets {
public:
    explicit NativeTargets(JsonReader& reader) : json(reader) {}

    JsonReader& json;
    Level level;
    int version = 1;

    /// Leaves out the fields that the file's version does not have.
    expect::Target record(std::vector<expect::Field> fields, keysOfVersion2::Keys later,
                          expect::Sink<UnknownKey> unknown, expect::Action atEnd = {});

    void addMaterial(Material added);
    expect::Target materialId(expect::Sink<MaterialIndex> sink);
    expect::Target slide(expect::Sink<Slide> sink);

    static expect::Target turn(expect::Sink<Turn> sink);
    static expect::Target turns(expect::Sink<TurnSet> sink);
    static expect::Target sides(expect::Sink<SideSet> sink);
    static expect::Target codes(Dismissed& dismissed);

private:
    std::unordered_map<std::string, MaterialIndex> materialIndices_;
    Slide slide_;
};

} // namespace sightline
