#include "checks/Check.h"
#include "checks/Phrases.h"
#include "edit/TypeEdits.h"

namespace sightline::checks {

namespace {

void lookForBrokenReference(CheckContext& context) {
    const Level& level = context.level;
    const auto causeOf = [&](const TypeField& field, const std::string& target) -> const char* {
        if (field.kind == TypeField::Kind::Reference && !level.find(target) && !findFixture(level, target)) {
            return "no piece, mirror or fixture has that id.";
        }
        const std::optional<std::set<std::string>>& listed = context.options.projectLevels;
        return field.kind == TypeField::Kind::Level && listed && !listed->contains(target)
                   ? "the project has no such level."
                   : nullptr;
    };
    forEachValueOwner(level, [&](ValueOwner owner, const std::string& id, const FieldValues& values) {
        const GameType* type = findType(level.types, id, subjectOf(owner));
        for (const TypeField& field : type != nullptr ? type->fields : std::span<const TypeField>()) {
            const std::string target = textOf(valueOf(values, field));
            if (const char* cause = target.empty() ? nullptr : causeOf(field, target)) {
                const auto clear = [owner, name = field.id](Level& edited) {
                    valuesOf(edited, owner)[name] = "";
                };
                context.raise({.subject = subjectFor(owner),
                               .message = "The field \"" + field.id + "\" of " +
                                          nameOf(level, subjectFor(owner)) + " refers to \"" + target +
                                          "\", and " + cause,
                               .fixes = {{"Clear the field", clear}}});
            }
        }
    });
}

} // namespace

const Check brokenReference{.code = "broken-reference", .look = lookForBrokenReference};

} // namespace sightline::checks
