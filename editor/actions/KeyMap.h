#pragma once

#include <QKeySequence>
#include <QMap>

namespace sightline {

/// Shortcuts that each run the same action.
using Keys = QList<QKeySequence>;

/// As the platform spells them.
QString toText(const Keys& keys);

/// The keys that the designer has chosen, kept in the settings by action id. A key never has two owners: a
/// chosen key wins over a default, even one that a later release brings.
class KeyMap {
public:
    /// Reads the settings.
    KeyMap();

    Keys keysOf(const QString& id, Keys defaults) const;
    /// Choosing the defaults forgets the choice, so that the action follows them if they change.
    void bind(const QString& id, const Keys& keys, const Keys& defaults);
    void clear();

private:
    void save() const;

    QMap<QString, Keys> chosen_;
};

} // namespace sightline
