#include "panels/outliner/Outline.h"

#include "level/GameValues.h"
#include "level/Instances.h"
#include "widgets/Icons.h"
#include "widgets/ValueWords.h"
#include "widgets/Words.h"

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

using RowKind = OutlineRow::Kind;
using RowSection = OutlineRow::Section;

void addBodyRows(const Level& level, OutlineRow& pieces, OutlineRow& mirrors) {
    std::map<std::string, std::size_t> groups;
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        const Body& body = level.body(index);
        OutlineRow* parent = level.isPiece(index) ? &pieces : &mirrors;
        if (!body.group.empty()) {
            const auto [found, isNew] = groups.try_emplace(body.group, pieces.children.size());
            if (const QString name = QString::fromStdString(body.group); isNew) {
                pieces.children.push_back(
                    {RowKind::Group,
                     RowSection::Pieces,
                     {name, name.simplified(),
                      prefabOfGroup(level, body.group) != nullptr ? u"prefab"_s : u"panel-group"_s},
                     body.handle});
            }
            parent = &pieces.children[found->second];
        }
        const QString icon = !level.isPiece(index)  ? u"panel-mirror"_s
                             : body.slide           ? u"panel-sliding"_s
                             : level.isMover(index) ? u"panel-rotating"_s
                                                    : u"panel-fixed"_s;
        parent->children.push_back(
            {RowKind::Body, parent->section, {idOf(body), idOf(body), icon, body.present}, body.handle});
    }
}

void addStageRows(const Level& level, OutlineRow& stages) {
    for (const Stage& stage : level.stages) {
        const QString number = Text::tr("Stage %1").arg(stages.children.size() + 1);
        const QString words =
            QString::fromStdString(stage.name.empty() ? stage.hint : stage.name).simplified();
        stages.children.push_back(
            {RowKind::Stage,
             RowSection::Stages,
             {QString::fromStdString(stage.name),
              words.isEmpty() ? number : Text::tr("%1: %2").arg(number, words), u"panel-stage"_s}});
    }
}

void addFixtureRows(const Level& level, OutlineRow& fixtures, OutlineRow& props) {
    for (const auto& [piece, fixture] : fixturesOf(level)) {
        const GameType* type = typeOf(level, *fixture);
        const QString icon = type != nullptr               ? iconNameOf(type->icon)
                             : fixture->plate() != nullptr ? u"plate"_s
                             : fixture->door() != nullptr  ? u"door"_s
                             : fixture->prop() != nullptr  ? u"prop"_s
                                                           : u"panel-pin"_s;
        OutlineRow& parent = fixture->prop() != nullptr ? props : fixtures;
        parent.children.push_back({RowKind::Fixture,
                                   parent.section,
                                   {idOf(*fixture), idOf(*fixture), icon, level.pieces[piece].present},
                                   {},
                                   fixture->handle});
    }
}

} // namespace

std::vector<OutlineRow> outlineOf(const Level& level) {
    OutlineRow pieces{RowKind::Heading, RowSection::Pieces};
    OutlineRow mirrors{RowKind::Heading, RowSection::Mirrors};
    OutlineRow stages{RowKind::Heading, RowSection::Stages};
    OutlineRow fixtures{RowKind::Heading, RowSection::Fixtures};
    OutlineRow props{RowKind::Heading, RowSection::Props};
    addBodyRows(level, pieces, mirrors);
    addStageRows(level, stages);
    addFixtureRows(level, fixtures, props);

    const QString name = QString::fromStdString(level.name);
    std::vector<OutlineRow> rows{
        {.face = {name, name.isEmpty() ? Text::tr("Level") : name, u"panel-level"_s}}};
    const auto add = [&](OutlineRow& heading, const QString& title) {
        heading.face.text = title.arg(&heading == &pieces ? level.pieces.size() : heading.children.size());
        if (heading.section <= RowSection::Stages || !heading.children.empty()) {
            rows.push_back(std::move(heading));
        }
    };
    add(pieces, Text::tr("Pieces (%L1)"));
    add(mirrors, Text::tr("Mirrors (%L1)"));
    add(stages, Text::tr("Stages (%L1)"));
    add(fixtures, Text::tr("Fixtures (%L1)"));
    add(props, Text::tr("Props (%L1)"));
    return rows;
}

} // namespace sightline
