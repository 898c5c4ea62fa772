#include "workspace/Pasting.h"

#include "edit/BlockEdits.h"
#include "level/Instances.h"

#include <QCoreApplication>

namespace sightline {

std::optional<Handle> findGround(const Document& document, const Level& level,
                                 const Arrangement& arrangement) {
    std::optional<Handle> first;
    for (BodyIndex index = 0; index < level.pieces.size(); ++index) {
        const Handle piece = level.pieces[index].handle;
        if (level.isMover(index) || !arrangement[index].present || document.locked().contains(piece) ||
            document.hidden().contains(piece)) {
            continue;
        }
        if (document.selection().bodies.contains(piece)) {
            return piece;
        }
        if (prefabOfGroup(level, level.pieces[index].group) == nullptr) {
            first = first.value_or(piece);
        }
    }
    return first;
}

Handle groundOf(const Document& document, Level& level, Arrangement& arrangement) {
    if (const std::optional<Handle> found = findGround(document, level, arrangement)) {
        return *found;
    }
    Piece ground;
    ground.id = "ground";
    return addPiece(level, arrangement, ground);
}

std::vector<LostChange> pasteInto(const OpenLevel& open, Draft& draft, const Level& excerpt, StageMatch match,
                                  const PasteOptions& options, std::optional<Handle> home) {
    const auto homeOfBlocks = [&](Level& level, Arrangement& arrangement) {
        return home && level.find(*home) ? *home : groundOf(open.document, level, arrangement);
    };
    return paste(draft, open.shownStage.arrangement(), excerpt, homeOfBlocks, match, options);
}

QStringList wordsFor(const std::vector<LostChange>& changes) {
    QStringList sentences;
    for (const auto& [subject, stage, isIntent] : changes) {
        if (isIntent) {
            sentences << QCoreApplication::translate("Pasting",
                                                     "Intents are left out: they come back only to their own "
                                                     "level, while it has all that they name.");
            continue;
        }
        if (!stage) {
            sentences << QCoreApplication::translate(
                             "Pasting",
                             "The wiring to “%1” is left out: that was not copied, and is not here.")
                             .arg(QString::fromStdString(subject));
            continue;
        }
        sentences << QCoreApplication::translate(
                         "Pasting",
                         "“%1” comes without its change after stage %2: this level has no such stage.")
                         .arg(QString::fromStdString(subject), QString::number(*stage + 1));
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace sightline
