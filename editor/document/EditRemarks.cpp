#include "document/EditRemarks.h"

#include "edit/GroupEdits.h"
#include "edit/IntentEdits.h"
#include "edit/TypeEdits.h"
#include "level/Instances.h"
#include "widgets/Words.h"

namespace sightline {
namespace {

std::size_t changesLostWithTheirOwners(const Level& before, const Level& after) {
    const auto changesOf = [](const Level& level) {
        std::size_t count = 0;
        forEachChange(level, [&](const Change& /*change*/) { ++count; });
        return count;
    };
    const bool hasShrunk = after.bodyCount() < before.bodyCount() ||
                           after.stages.size() < before.stages.size() ||
                           platesOf(after).size() < platesOf(before).size();
    return hasShrunk ? changesOf(before) - std::min(changesOf(before), changesOf(after)) : 0;
}

std::size_t propsLostWithTheirBlocks(const Level& before, const Level& after) {
    const auto propsOf = [](const Level& level) {
        std::size_t count = 0;
        forEachFixture(level, [&](const Fixture& fixture) { count += fixture.prop() != nullptr ? 1U : 0U; });
        return count;
    };
    const std::size_t had = after.cellCount() < before.cellCount() ? propsOf(before) : 0;
    return had == 0 ? 0 : had - std::min(had, propsOf(after));
}

QStringList remarksOnPrefabs(const Level& before, const Level& after) {
    QStringList sentences;
    for (const Prefab& prefab : after.prefabs) {
        const Prefab* earlier = findById(before.prefabs, prefab.id);
        if (earlier == nullptr || earlier->content == prefab.content || before.types != after.types) {
            continue;
        }
        const QString name = QString::fromStdString(prefab.id);
        sentences << (prefab.instances.size() > 1 ? Text::tr("All %1 instances of “%2” have changed.")
                                                        .arg(prefab.instances.size())
                                                        .arg(name)
                                                  : Text::tr("The prefab “%1” has changed.").arg(name));
        if (const auto lost = earlier->content->bodyCount() -
                              std::min(earlier->content->bodyCount(), prefab.content->bodyCount());
            lost > 0 && prefab.instances.size() > 1) {
            sentences << (lost == 1 ? Text::tr("Each has lost a piece.")
                                    : Text::tr("Each has lost %1 pieces.").arg(lost));
        }
    }
    return sentences;
}

QStringList remarksOnUnlinking(const Level& before, const Level& after) {
    QStringList sentences;
    for (const Prefab& prefab : before.prefabs) {
        const auto isUnlinked = [&](const Instance& instance) {
            const std::set<Handle> members = membersOf(before, instance.group);
            return std::ranges::all_of(members, [&](Handle member) {
                return after.find(member) && prefabOfGroup(after, after.body(member).group) == nullptr;
            });
        };
        if (const Prefab* kept = findById(after.prefabs, prefab.id);
            kept != nullptr && kept->instances.size() < prefab.instances.size() &&
            std::ranges::any_of(prefab.instances, isUnlinked)) {
            sentences
                << Text::tr("That no longer follows the prefab “%1”.").arg(QString::fromStdString(prefab.id));
        }
    }
    return sentences;
}

} // namespace

QString remarkOnEdit(const Level& before, const Level& after) {
    QStringList sentences;
    if (const std::size_t lost = changesLostWithTheirOwners(before, after); lost > 0) {
        sentences << (lost == 1 ? Text::tr("A change went with it. Undo brings that back too.")
                                : Text::tr("%1 changes went with it. Undo brings them back too.").arg(lost));
    }
    if (const std::size_t lost = propsLostWithTheirBlocks(before, after); lost > 0) {
        sentences << (lost == 1 ? Text::tr("A prop went with it.")
                                : Text::tr("%1 props went with it.").arg(lost));
    }
    if (const std::size_t lost = intentsLostBetween(before, after); lost > 0) {
        sentences << (lost == 1 ? Text::tr("An intent needed that, and is removed.")
                                : Text::tr("%1 intents needed that, and are removed.").arg(lost));
    }
    if (before.types != after.types && misfitValuesIn(after) > misfitValuesIn(before)) {
        sentences << Text::tr("Values that no longer fit their fields are kept, and listed under Problems.");
    }
    sentences << remarksOnPrefabs(before, after) << remarksOnUnlinking(before, after);
    return sentences.join(u' ');
}

} // namespace sightline
