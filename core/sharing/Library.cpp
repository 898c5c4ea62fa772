#include "sharing/Library.h"

#include "edit/TypeEdits.h"
#include "level/Instances.h"
#include "prefabs/PrefabEdits.h"

namespace sightline {

namespace {

using Kind = SharedItem::Kind;

const std::string& keyOf(const GameType& type) {
    return type.lastingId();
}

const std::string& keyOf(const auto& materialOrPrefab) {
    return materialOrPrefab.id;
}

auto* findShared(auto& things, const SharedItem& item) {
    const auto found = std::ranges::find_if(things, [&](const auto& one) { return keyOf(one) == item.id; });
    return found != things.end() ? &*found : nullptr;
}

/// Calls `visit` with each holder's list of that kind, which must not be the look.
auto withListsOf(Kind kind, auto&& visit, auto&... holders) {
    return kind == Kind::Material ? visit(holders.materials...)
           : kind == Kind::Type   ? visit(holders.types...)
                                  : visit(holders.prefabs...);
}

/// Null if the level lacks it.
auto* originIn(auto& level, const SharedItem& item) {
    const auto originOf = [&](auto& things) {
        auto* found = findShared(things, item);
        return found != nullptr ? &found->from : nullptr;
    };
    return item.kind == Kind::Look ? &level.look.from : withListsOf(item.kind, originOf, level);
}

SharedLook sharedLookOf(const Level& level) {
    const Look& look = level.look;
    return {level.background,
            look.horizon,
            look.top,
            look.left,
            look.right,
            look.mist ? std::optional(look.mist->color) : std::nullopt,
            look.water ? std::optional(look.water->color) : std::nullopt};
}

/// Whether a level has mist or water at all is its own affair.
bool isLayer(LookColor which) {
    return which == LookColor::Mist || which == LookColor::Water;
}

/// `own` in the colours of `shared`, with the layers that it has.
SharedLook recolored(SharedLook own, const SharedLook& shared) {
    for (std::size_t index = 0; index < own.size(); ++index) {
        if (!isLayer(static_cast<LookColor>(index)) || (own.at(index) && shared.at(index))) {
            own.at(index) = shared.at(index);
        }
    }
    return own;
}

void setLook(Level& level, const SharedLook& look) {
    for (int index = 0; const std::optional<Color> color : look) {
        const auto which = static_cast<LookColor>(index++);
        color ? setColor(level, which, *color) : resetColor(level, which);
    }
}

template <typename Thing>
Thing forLibrary(Thing thing) {
    thing.from.clear();
    if constexpr (std::is_same_v<Thing, Prefab>) {
        thing.instances.clear();
    }
    return thing;
}

bool isUpToDate(const Prefab& own, const Prefab& shared) {
    return isSameContent(*own.content, *shared.content);
}

template <typename Thing>
bool isUpToDate(const Thing& own, const Thing& shared) {
    return forLibrary(own) == shared;
}

template <typename Thing>
void putInList(std::vector<Thing>& things, const SharedItem& item, Thing thing) {
    Thing* known = findShared(things, item);
    (known != nullptr ? *known : things.emplace_back()) = std::move(thing);
}

template <typename Thing>
Thing copyFor(const std::string& project, const std::vector<Thing>& things, const SharedItem& item) {
    Thing copy = *findShared(things, item);
    copy.from = project;
    return copy;
}

void takePrefab(Level& level, const Library& library, const SharedItem& item, const std::string& project) {
    Level holder{.prefabs = {copyFor(project, library.prefabs, item)}};
    holder.types = typesUsedBy(*holder.prefabs.front().content, library.types);
    for (const GameType& type : std::vector(holder.types)) {
        const SharedItem needed{Kind::Type, type.lastingId()};
        if (const GameType* own = findShared(level.types, needed)) {
            defineType(holder, *own); // The level may have other names for the type and its fields.
        } else {
            take(level, library, needed, project);
        }
    }
    definePrefab(level, std::move(holder.prefabs.front()));
}

} // namespace

std::vector<SharedItem> itemsOf(const Level& level, const Library& library) {
    std::vector<SharedItem> items{{Kind::Look}};
    std::set<SharedItem> listed;
    for (const Kind kind : {Kind::Material, Kind::Type, Kind::Prefab}) {
        const auto list = [&](const auto& things) {
            for (const auto& thing : things) {
                if (listed.insert({kind, keyOf(thing)}).second) {
                    items.push_back({kind, keyOf(thing)});
                }
            }
        };
        withListsOf(kind, list, library);
        withListsOf(kind, list, level);
    }
    return items;
}

Sharing sharingOf(const Level& level, const Library& library, const SharedItem& item) {
    const auto linked = [&](bool isSame) {
        return !follows(level, item) ? Sharing::Apart : isSame ? Sharing::Same : Sharing::Differing;
    };
    if (item.kind == Kind::Look) {
        const SharedLook own = sharedLookOf(level);
        return library.look ? linked(recolored(own, *library.look) == own) : Sharing::Own;
    }
    const auto compare = [&](const auto& ownThings, const auto& sharedThings) {
        const auto* own = findShared(ownThings, item);
        const auto* shared = findShared(sharedThings, item);
        return own == nullptr      ? Sharing::Lacking
               : shared == nullptr ? Sharing::Own
                                   : linked(isUpToDate(*own, *shared));
    };
    return withListsOf(item.kind, compare, level, library);
}

std::vector<SharedItem> differingItems(const Level& level, const Library& library) {
    std::vector<SharedItem> items = itemsOf({}, library);
    std::erase_if(
        items, [&](const SharedItem& item) { return sharingOf(level, library, item) != Sharing::Differing; });
    return items;
}

std::string nameOf(const SharedItem& item, const Level& level, const Library& library) {
    const GameType* type = item.kind == Kind::Type ? findShared(level.types, item) : nullptr;
    type = type == nullptr && item.kind == Kind::Type ? findShared(library.types, item) : type;
    return type != nullptr ? type->id : item.id;
}

std::vector<SharedItem> withTheirTypes(std::vector<SharedItem> items, const Level& level,
                                       const Library& library) {
    std::set<SharedItem> all(items.begin(), items.end());
    for (const SharedItem& item : items) {
        const Prefab* prefab = item.kind == Kind::Prefab ? findShared(level.prefabs, item) : nullptr;
        for (const GameType& type :
             prefab != nullptr ? typesUsedBy(*prefab->content, level.types) : std::vector<GameType>()) {
            // The prefab's values are by the level's type, so the project's must be the same.
            if (const SharedItem needed{Kind::Type, type.lastingId()};
                sharingOf(level, library, needed) != Sharing::Same) {
                all.insert(needed);
            }
        }
    }
    return {all.begin(), all.end()};
}

void give(Library& library, const Level& level, const SharedItem& item) {
    if (item.kind == Kind::Look) {
        const SharedLook earlier = std::exchange(library.look, sharedLookOf(level)).value_or(SharedLook());
        for (const LookColor layer : {LookColor::Mist, LookColor::Water}) {
            std::optional<Color>& color = library.look->at(static_cast<std::size_t>(layer));
            color = color ? color : earlier.at(static_cast<std::size_t>(layer));
        }
    } else if (item.kind == Kind::Type) {
        // The values in the library's prefabs follow too.
        Level holder{.types = library.types, .prefabs = library.prefabs};
        defineType(holder, forLibrary(*findShared(level.types, item)));
        library.types = std::move(holder.types);
        library.prefabs = std::move(holder.prefabs);
    } else {
        const auto copy = [&](auto& shared, const auto& own) {
            putInList(shared, item, forLibrary(*findShared(own, item)));
        };
        withListsOf(item.kind, copy, library, level);
        require(validatePrefabs(library.prefabs));
    }
}

void withdraw(Library& library, const SharedItem& item) {
    const auto erase = [&](auto& things) {
        std::erase_if(things, [&](const auto& thing) { return keyOf(thing) == item.id; });
    };
    item.kind == Kind::Look ? library.look.reset() : withListsOf(item.kind, erase, library);
}

void take(Level& level, const Library& library, const SharedItem& item, const std::string& project) {
    switch (item.kind) {
    case Kind::Look:
        setLook(level, recolored(sharedLookOf(level), library.look.value()));
        level.look.from = project;
        break;
    case Kind::Material:
        putInList(level.materials, item, copyFor(project, library.materials, item));
        break;
    case Kind::Type:
        defineType(level, copyFor(project, library.types, item));
        break;
    case Kind::Prefab:
        takePrefab(level, library, item, project);
        break;
    }
}

void restore(Level& level, const Level& earlier, const SharedItem& item) {
    if (const std::string* origin = originIn(earlier, item)) {
        Library own{.types = earlier.types};
        give(own, earlier, item);
        take(level, own, item, *origin);
    }
}

void takeAll(Level& level, const Library& library, const std::string& project) {
    if (library.look) {
        setLook(level, *library.look);
    }
    for (const SharedItem& item : itemsOf({}, library)) {
        if (item.kind != Kind::Prefab && sharingOf(level, library, item) != Sharing::Own) {
            take(level, library, item, project);
        }
    }
}

bool follows(const Level& level, const SharedItem& item) {
    const std::string* origin = originIn(level, item);
    return origin != nullptr && !origin->empty();
}

void setOrigin(Level& level, const SharedItem& item, const std::string& project) {
    *originIn(level, item) = project;
}

} // namespace sightline
