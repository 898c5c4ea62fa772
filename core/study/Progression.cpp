#include "study/Progression.h"

#include <algorithm>

namespace sightline {

bool Lesson::isSteep() const {
    return std::ranges::count_if(allSkills, [this](Skill skill) { return fresh.contains(skill); }) > 1;
}

std::vector<Lesson> lessonsOf(std::span<const Skills> needs) {
    std::vector<Lesson> lessons;
    Skills taught;
    for (const Skills needed : needs) {
        lessons.push_back({needed - taught});
        taught = taught | needed;
    }
    return lessons;
}

} // namespace sightline
