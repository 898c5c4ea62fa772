#include "checks/Check.h"
#include "checks/Phrases.h"
#include "edit/TypeEdits.h"

namespace sightline::checks {

namespace {

Problem describeMisfit(const Level& level, ValueOwner owner, const FieldValues::value_type& entry,
                       const TypeField* field) {
    const auto& [name, value] = entry;
    const std::string holding =
        nameOf(level, subjectFor(owner)) + " holds \"" + textOf(value) + "\" as its \"" + name;
    Problem problem{.subject = subjectFor(owner),
                    .message =
                        holding + (field == nullptr
                                       ? "\", and its type has no such field. The game does not get it."
                                       : "\", which does not fit that field. The game gets \"" +
                                             textOf(defaultOf(*field)) + "\".")};
    if (const std::optional<FieldValue> fitted = field != nullptr ? converted(value, *field) : std::nullopt) {
        problem.fixes.push_back({"Convert it", [owner, key = name, fitted](Level& edited) {
                                     valuesOf(edited, owner)[key] = *fitted;
                                 }});
    }
    problem.fixes.push_back(
        {"Drop the value", [owner, key = name](Level& edited) { valuesOf(edited, owner).erase(key); }});
    return problem;
}

void lookForMisfitValue(CheckContext& context) {
    const Level& level = context.level;
    forEachMisfitValue(
        level, [&](ValueOwner owner, const FieldValues::value_type& entry, const TypeField* field) {
            context.raise(subjectFor(owner), [&] { return describeMisfit(level, owner, entry, field); });
        });
}

} // namespace

const Check misfitValue{.code = "misfit-value", .severity = Severity::Warning, .look = lookForMisfitValue};

} // namespace sightline::checks
