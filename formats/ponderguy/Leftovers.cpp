#include "ponderguy/Leftovers.h"

#include "json/ExpectRecord.h"
#include "json/JsonReader.h"
#include "json/JsonWriter.h"

#include <algorithm>

namespace sightline::ponderguy {
namespace {

constexpr const char* foreignKey = "ponderguy";

expect::Target objectsInto(std::vector<JsonText>& objects) {
    return expect::list(
        expect::verbatimObject([&objects](JsonText text) { objects.push_back(std::move(text)); }));
}

void writeList(JsonWriter& out, const std::vector<JsonText>& values) {
    out.openList();
    for (const JsonText& value : values) {
        out.json(value);
    }
    out.close();
}

} // namespace

Leftovers Leftovers::of(const Level& level) {
    Leftovers found;
    const auto kept = std::ranges::find(level.foreign, foreignKey, &UnknownKey::name);
    if (kept != level.foreign.end()) {
        const auto edits = [&](const std::string& event) { return objectsInto(found.planeEdits[event]); };
        const auto script = [&](const std::string& event) { return expect::text(found.scripts[event]); };
        JsonReader(QByteArray::fromStdString(kept->value))
            .read(*expect::excerpt({{"planes", objectsInto(found.planes)},
                                    {"planeEdits", expect::dictionary(edits)},
                                    {"scripts", expect::dictionary(script)}}));
    }
    return found;
}

void Leftovers::keepIn(Level& level) const {
    if (planes.empty() && planeEdits.empty() && scripts.empty()) {
        return;
    }
    JsonWriter out;
    out.openObject();
    writeList(out.key("planes"), planes);
    out.key("planeEdits").openObject();
    for (const auto& [event, edits] : planeEdits) {
        writeList(out.key(event), edits);
    }
    out.close();
    out.key("scripts").openObject();
    for (const auto& [event, script] : scripts) {
        out.key(event).text(script);
    }
    out.close();
    out.close();
    level.foreign.push_back({foreignKey, out.result()});
}

} // namespace sightline::ponderguy
