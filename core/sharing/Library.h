#pragma once

#include "edit/EditRefused.h"
#include "look/LookColors.h"

// What a project's levels share. Each level has its own copies, marked with where they came from.
namespace sightline {

/// For each `LookColor`; none for the usual one. Whether it has mist and water, and how high, is each level's
/// own affair.
using SharedLook = std::array<std::optional<Color>, lookColorCount>;

/// Nothing in it has a `from`, and no prefab has instances.
struct Library {
    std::optional<SharedLook> look;
    std::vector<Material> materials;
    std::vector<GameType> types;
    std::vector<Prefab> prefabs;

    friend bool operator==(const Library&, const Library&) = default;
};

/// One thing that can be shared.
struct SharedItem {
    enum class Kind : std::uint8_t { Look, Material, Type, Prefab };

    Kind kind = Kind::Look;
    std::string id; ///< Empty for the look, and the lasting one for a type.

    friend auto operator<=>(const SharedItem&, const SharedItem&) = default;
};

/// How a level's copy stands to the library's.
enum class Sharing : std::uint8_t {
    Lacking,  ///< The library has it, and the level does not.
    Own,      ///< The level has it, and the library does not.
    Apart,    ///< Both have one, and the level's does not follow.
    Same,     ///< It follows, and is up to date.
    Differing ///< It follows, and one of the two has changed.
};

/// All that either has, in order.
std::vector<SharedItem> itemsOf(const Level& level, const Library& library);
Sharing sharingOf(const Level& level, const Library& library, const SharedItem& item);
std::vector<SharedItem> differingItems(const Level& level, const Library& library);

/// The level's name for it, or else the library's. Empty for the look.
std::string nameOf(const SharedItem& item, const Level& level, const Library& library);

/// With the types that the level's prefabs among them use, where the library's are not the same.
std::vector<SharedItem> withTheirTypes(std::vector<SharedItem> items, const Level& level,
                                       const Library& library);

/// The library gets the level's. Throws `EditRefused`.
void give(Library& library, const Level& level, const SharedItem& item);
void withdraw(Library& library, const SharedItem& item);

/// The level gets the library's, and follows it from now on. A prefab brings the types that the level lacks.
/// Throws `EditRefused`.
void take(Level& level, const Library& library, const SharedItem& item, const std::string& project);
/// It becomes as an earlier version of the level had it, if that did. Throws `EditRefused`.
void restore(Level& level, const Level& earlier, const SharedItem& item);
/// Takes all but prefabs, and the mist and water too, as a new level does.
void takeAll(Level& level, const Library& library, const std::string& project);

bool follows(const Level& level, const SharedItem& item);
/// An empty name makes it the level's own. The level must have it.
void setOrigin(Level& level, const SharedItem& item, const std::string& project);

} // namespace sightline
