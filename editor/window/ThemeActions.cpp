#include "window/ThemeActions.h"

#include "actions/Actions.h"
#include "widgets/Theme.h"

namespace sightline {

void addThemeActions(Actions& actions) {
    Theme& theme = Theme::instance();
    const auto add = [&](const QString& id, const QString& text, Theme::Choice choice) {
        actions.add({.id = id,
                     .text = text,
                     .run = [&theme, choice] { theme.choose(choice); },
                     .isEnabled = Actions::always,
                     .isChecked = [&theme, choice] { return theme.choice() == choice; }});
    };
    add(u"theme.system"_qs, Theme::tr("As the &System"), Theme::Choice::System);
    add(u"theme.light"_qs, Theme::tr("&Light"), Theme::Choice::Light);
    add(u"theme.dark"_qs, Theme::tr("&Dark"), Theme::Choice::Dark);
}

} // namespace sightline
