#include "checks/Check.h"
#include "checks/Phrases.h"
#include "edit/TypeEdits.h"

namespace sightline::checks {

namespace {

void lookForBrokenReference(CheckContext& context) {
    const Level& level = context.level;
    const auto raise = [&](ValueOwner owner, const TypeField& field, const std::string& target,
                           const char* cause) {
        const auto clear = [owner, name = field.id](Level& edited) { valuesOf(edited, owner)[name] = ""; };
        context.raise({.subject = subjectFor(owner),
                       .message = "The field \"" + field.id + "\" of " + nameOf(level, subjectFor(owner)) +
                                  " refers to \"" + target + "\", and " + cause,
                       .fixes = {{"Clear the field", clear}}});
    };
    forEachNameIn(level, TypeField::Kind::Reference,
                  [&](ValueOwner owner, const TypeField& field, const std::string& id) {
                      if (!level.find(id) && !findFixture(level, id)) {
                          raise(owner, field, id, "no piece, mirror or fixture has that id.");
                      }
                  });
    forEachNameIn(level, TypeField::Kind::Level,
                  [&](ValueOwner owner, const TypeField& field, const std::string& path) {
                      if (const auto& listed = context.options.projectLevels;
                          listed && !listed->contains(path)) {
                          raise(owner, field, path, "the project has no such level.");
                      }
                  });
}

} // namespace

const Check brokenReference{.code = "broken-reference", .look = lookForBrokenReference};

} // namespace sightline::checks
