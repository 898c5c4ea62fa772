#pragma once

#include <QWidget>

namespace sightline {

class FlagField;

/// A check box for each member of a small set, in two columns.
class FlagGrid : public QWidget {
    Q_OBJECT

public:
    /// The boxes' accessible names are made from `name`: "Unseen +x".
    FlagGrid(const QString& name, const QStringList& members);

    /// Takes the `EnumSet` of what all the things shown have, and that of what any has.
    template <typename Set>
    void display(Set inAll, Set inAny) {
        displayBits(inAll.bits(), inAny.bits());
    }

signals:
    void edited(int member, bool contained);

private:
    void displayBits(unsigned inAll, unsigned inAny);

    std::vector<FlagField*> flags_;
};

} // namespace sightline
