#include "projects/Share.h"

#include "widgets/Words.h"

namespace sightline {

void Share::operator()(Level& level, const QString& listed) const {
    for (const SharedItem& item : items) {
        const bool isLacking = sharingOf(level, library, item) == Sharing::Lacking;
        const bool isPrefab = item.kind == SharedItem::Kind::Prefab;
        if (listed == source || follows(level, item) || (reachesEveryLevel && !(isPrefab && isLacking))) {
            take(level, library, item, origin);
        }
    }
}

Project Share::projectAfter(Project project) const {
    project.library = library;
    return project;
}

LevelEdit Share::inverse(std::map<QString, Level> earlier) const {
    return [share = *this, earlier = std::move(earlier)](Level& level, const QString& listed) {
        const Level shared = level;
        for (const SharedItem& item : share.items) {
            if (earlier.contains(listed) && sharingOf(shared, share.library, item) == Sharing::Same) {
                restore(level, earlier.at(listed), item);
            }
        }
    };
}

QString phraseFor(const SharedItem& item, const Level& level, const Library& library) {
    const std::array phrases{Text::tr("the look"), Text::tr("the material “%1”"), Text::tr("the type “%1”"),
                             Text::tr("the prefab “%1”")};
    const QString& phrase = phrases.at(static_cast<std::size_t>(item.kind));
    return item.kind == SharedItem::Kind::Look
               ? phrase
               : phrase.arg(QString::fromStdString(nameOf(item, level, library)));
}

} // namespace sightline
