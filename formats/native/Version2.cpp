#include "native/Version2.h"

#include "level/FreeParts.h"
#include "text/Text.h"
#include "json/JsonWriter.h"

namespace sightline {

namespace {

/// The name under `foreign`.
constexpr const char* shelfName = "version-1";

class KeyShelver {
public:
    /// `describe(JsonWriter&)` adds the keys that tell whose they were.
    void take(UnknownKeys& keys, keysOfVersion2::Keys clashing, auto&& describe) {
        const auto clashes = [&](const UnknownKey& key) {
            return std::ranges::count(clashing, key.name) > 0;
        };
        UnknownKeys taken;
        std::ranges::copy_if(keys, std::back_inserter(taken), clashes);
        if (taken.empty()) {
            return;
        }
        std::erase_if(keys, clashes);
        JsonWriter entry;
        entry.openObject();
        describe(entry);
        entry.key("keys").openObject();
        entry.members(taken);
        entry.close();
        entry.close();
        entries_ += (entries_.empty() ? "" : ", ") + entry.result();
        std::ranges::transform(taken, std::inserter(names_, names_.end()), &UnknownKey::name);
    }

    void takeFromBlocks(Piece& piece) {
        std::vector<Block> withKeys;
        piece.blocks.forEachBlock([&](const Block& block) {
            if (!block.unknown->empty()) {
                withKeys.push_back(block);
            }
        });
        std::ranges::sort(withKeys, {}, &Block::at);
        for (Block& block : withKeys) {
            take(block.unknown.edit(), keysOfVersion2::block, [&](JsonWriter& out) {
                out.key("id").text(piece.id);
                out.key("block").vector(block.at);
            });
            piece.blocks.erase(block.at);
            piece.blocks.insert(block);
        }
    }

    Warnings shelveIn(UnknownKeys& foreign) const {
        Warnings warnings;
        std::string name = shelfName;
        for (int number = 2; std::ranges::count(foreign, name, &UnknownKey::name) > 0; ++number) {
            name = shelfName + ("-" + std::to_string(number));
        }
        for (const std::string& key : names_) {
            warnings << "the level now needs version 2, in which the key " + inQuotes(key) +
                            " has a meaning, so what it held under that key has moved to " + inQuotes(name) +
                            " under \"foreign\"";
        }
        if (!entries_.empty()) {
            foreign.push_back({name, '[' + entries_ + ']'});
        }
        return warnings;
    }

private:
    JsonText entries_;
    std::set<std::string> names_;
};

} // namespace

bool needsVersion2(const Level& level) {
    bool needsIt = level.walksFreely() || !level.intents.empty() || level.look != Look() ||
                   !level.types.empty() || !level.prefabs.empty() ||
                   std::ranges::any_of(level.materials,
                                       [](const Material& material) {
                                           return material.glow > 0 || !material.from.empty();
                                       }) ||
                   !freePartsOf(level.rules).empty() ||
                   std::ranges::any_of(level.stages, [](const Stage& stage) {
                       return !freePartsOf(stage).empty() || !stage.name.empty();
                   });
    for (BodyIndex body = 0; body < level.bodyCount() && !needsIt; ++body) {
        needsIt = !freePartsOf(level, body).empty() || level.body(body).grip != Grip() ||
                  !level.body(body).group.empty() || !level.body(body).part.empty();
    }
    for (auto piece = level.pieces.begin(); piece != level.pieces.end() && !needsIt; ++piece) {
        needsIt = !piece->fixtures.empty() || !piece->type.empty() || !piece->values.empty();
        piece->blocks.forEachBlock([&](const Block& block) {
            needsIt = needsIt || block.form.isWedge() || block.isPartlyWalkable();
        });
    }
    return needsIt;
}

Warnings setAsideKeysOfVersion2(Level& level) {
    KeyShelver shelver;
    shelver.take(level.unknown, keysOfVersion2::level,
                 [](JsonWriter& out) { out.key("level").boolean(true); });
    shelver.take(level.rules.unknown, keysOfVersion2::rules,
                 [](JsonWriter& out) { out.key("rules").boolean(true); });
    for (Prefab& prefab : level.prefabs) {
        // Its copies of those keys have no other place. The instances' are on the shelf.
        setAsideKeysOfVersion2(prefab.content.edit());
        prefab.content.edit().foreign.clear();
    }
    for (Material& material : level.materials) {
        shelver.take(material.unknown, keysOfVersion2::material,
                     [&](JsonWriter& out) { out.key("material").text(material.id); });
    }
    for (Piece& piece : level.pieces) {
        shelver.take(piece.unknown, keysOfVersion2::piece,
                     [&](JsonWriter& out) { out.key("id").text(piece.id); });
        shelver.takeFromBlocks(piece);
    }
    for (Mirror& mirror : level.mirrors) {
        shelver.take(mirror.unknown, keysOfVersion2::mirror,
                     [&](JsonWriter& out) { out.key("id").text(mirror.id); });
    }
    for (int number = 1; Stage& stage : level.stages) {
        shelver.take(stage.unknown, keysOfVersion2::stage,
                     [&](JsonWriter& out) { out.key("stage").integer(number); });
        for (int changeNumber = 1; Change& change : stage.then) {
            shelver.take(change.unknown, keysOfVersion2::change, [&](JsonWriter& out) {
                out.key("stage").integer(number);
                out.key("change").integer(changeNumber);
            });
            ++changeNumber;
        }
        ++number;
    }
    return shelver.shelveIn(level.foreign);
}

} // namespace sightline
