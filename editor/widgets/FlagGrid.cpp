#include "widgets/FlagGrid.h"

#include "widgets/Fields.h"

#include <QGridLayout>

namespace sightline {

FlagGrid::FlagGrid(const QString& name, const QStringList& members) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int member = 0; member < members.size(); ++member) {
        FlagField* flag = flags_.emplace_back(new FlagField(members[member]));
        flag->setAccessibleName(tr("%1 %2").arg(name, members[member]));
        connect(flag, &QCheckBox::clicked, this, [this, member](bool on) { emit edited(member, on); });
        grid->addWidget(flag, member / 2, member % 2);
    }
}

void FlagGrid::displayBits(unsigned inAll, unsigned inAny) {
    unsigned bit = 1;
    for (FlagField* flag : flags_) {
        const bool isMixed = ((inAll ^ inAny) & bit) != 0;
        flag->display(isMixed ? std::nullopt : std::optional((inAll & bit) != 0));
        bit <<= 1;
    }
}

} // namespace sightline
