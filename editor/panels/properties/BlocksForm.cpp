#include "edit/BlockEdits.h"
#include "panels/properties/Forms.h"
#include "widgets/EdgeCube.h"
#include "widgets/Fields.h"
#include "widgets/FlagGrid.h"
#include "widgets/Shared.h"
#include "widgets/Swatches.h"
#include "widgets/ValueWords.h"

#include <QCoreApplication>

namespace sightline {
namespace {

/// More blocks than this are not compared: their fields read as mixed, and can still be set.
constexpr std::size_t mostBlocksCompared = 50'000;

QStringList sideNames() {
    QStringList names;
    for (const Side side : allSides) {
        names << QString::fromStdString(nameOf(side));
    }
    return names;
}

/// What blocks have in common. Sides and edges are the world's, as the pieces are turned.
struct SharedLook {
    Shared<MaterialIndex> material;
    Shared<bool> walkable;
    SharedSet<SideSet> unseen;
    SharedSet<Cuts> cuts;

    void add(const Block& block, const Isometry& rotation) {
        material.add(block.material);
        walkable.add(!block.walkable.empty());
        walkable.add(block.walkable == everySide);
        unseen.add(rotation(block.unseen));
        cuts.add(rotation(block.form.cuts()));
    }

    static SharedLook allMixed() {
        SharedLook look;
        look.add({}, {});
        look.add({.form = ballForm, .material = 1, .unseen = SideSet::fromBits(63), .walkable = {}}, {});
        return look;
    }
};

/// Null if none of the piece's blocks is selected.
const BlockStore* selectedBlocksOf(const Piece& piece, const Selection& selection) {
    if (selection.bodies.contains(piece.handle)) {
        return &piece.blocks;
    }
    const auto found = selection.blocks.find(piece.handle);
    return found != selection.blocks.end() ? &found->second : nullptr;
}

class BlocksForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(BlocksForm)

public:
    explicit BlocksForm(Workspace& workspace) : Form(workspace, {}) {
        addRow(tr("Material"), material_, tr("Paints all of these blocks."));
        connect(material_, &QComboBox::activated, this, [this](int material) {
            restyle(tr("Paint"), [=](Block& block, const Isometry&) {
                block.material = static_cast<MaterialIndex>(material);
            });
        });
        addRow(tr("Walkable"), walkable_, tr("Clear it for roofs and scenery, whose tops are no floor."));
        connect(walkable_, &QCheckBox::clicked, this, [this](bool on) {
            restyle(tr("Change Walkable"),
                    [=](Block& block, const Isometry&) { block.walkable = on ? everySide : SideSet(); });
        });
        addRow(
            tr("Unseen sides"), unseen_,
            tr("Sides that are not drawn, to close the seam of an impossible figure. Only a one-cell block "
               "with sharp edges can have them."));
        connect(unseen_, &FlagGrid::edited, this, [this](int side, bool on) {
            restyle(tr("Change Unseen Sides"), [=](Block& block, const Isometry& toPiece) {
                block.unseen.set(toPiece(static_cast<Side>(side)), on);
            });
        });
        addRow(
            tr("Rounded edges"), edges_,
            tr("Click an edge to round or sharpen it, or use the arrow keys and Space. The dashed ones are "
               "at the back."));
        connect(edges_, &EdgeCube::edited, this, [this](Edge edge, bool on) {
            restyle(tr("Chisel"), [=](Block& block, const Isometry& toPiece) {
                block.form = block.form.withEdges({toPiece(edge)}, on);
            });
        });
        connect(&workspace, &Workspace::shownStageChanged, this, [this] {
            if (!isHidden() && !selection().blocks.empty() && rotations() != rotations_) {
                refresh();
            }
        });
    }

    bool appliesTo(const Level& level, const Selection& selection) const override {
        return !selection.blocks.empty() || selection.bodies.size() > countSelectedMirrors(level, selection);
    }

    // An edit to selected blocks changes the selection's copies, and so the selection.
    bool isAffectedBy(const LevelDiff& diff) const override {
        return diff.materials || selectsAnyOf(diff.blocks);
    }

    void refresh() override {
        rotations_ = rotations();
        std::size_t count = 0;
        for (const Piece& piece : level().pieces) {
            const BlockStore* blocks = selectedBlocksOf(piece, selection());
            count += blocks != nullptr ? blocks->blockCount() : 0;
        }
        setTitle(count == 0 ? tr("No blocks") : count == 1 ? tr("1 block") : tr("%L1 blocks").arg(count));
        const bool isCompared = count <= mostBlocksCompared;
        const SharedLook look = isCompared ? compareBlocks() : SharedLook::allMixed();

        listMaterials();
        material_->setPlaceholderText(isCompared ? tr("Mixed") : tr("Paint all…"));
        material_->display(look.material.value());
        walkable_->display(look.walkable.value());
        unseen_->display(look.unseen.inAll(), look.unseen.inAny());
        edges_->display(look.cuts.inAll(), look.cuts.inAny());
        setRowVisible(material_, count > 0);
        for (QWidget* field : std::initializer_list<QWidget*>{walkable_, unseen_, edges_}) {
            setRowVisible(field, !selection().blocks.empty());
        }
    }

private:
    /// How each piece is turned in the viewport.
    std::vector<Isometry> rotations() const {
        const Arrangement& arrangement = workspace().current()->shownStage.arrangement();
        std::vector<Isometry> all(level().pieces.size());
        for (BodyIndex index = 0; index < all.size(); ++index) {
            all[index] = frameOf(level(), arrangement, index).withoutShift();
        }
        return all;
    }

    SharedLook compareBlocks() const {
        SharedLook look;
        for (BodyIndex index = 0; index < level().pieces.size(); ++index) {
            if (const BlockStore* blocks = selectedBlocksOf(level().pieces[index], selection())) {
                blocks->forEachBlock([&](const Block& block) { look.add(block, rotations_[index]); });
            }
        }
        return look;
    }

    void listMaterials() {
        if (listed_ == level().materials) {
            return;
        }
        listed_ = level().materials;
        material_->setChoices(materialIdsOf(level()));
        for (int index = 0; const Material& material : listed_) {
            material_->setItemIcon(index++, swatchIcon(material.color));
        }
    }

    /// `edit` is also given what turns a side or edge of the world into the piece's own.
    void restyle(const QString& name, const std::function<void(Block&, const Isometry&)>& edit) {
        const auto restyling = [edit, turned = rotations()](Draft& draft) {
            for (BodyIndex index = 0; index < draft.level.pieces.size(); ++index) {
                Piece& piece = draft.level.pieces[index];
                if (const BlockStore* chosen = selectedBlocksOf(piece, draft.selection)) {
                    const Isometry toPiece = turned[index].inverse();
                    restyleBlocks(piece.blocks, *chosen, [&](Block& block) { edit(block, toPiece); });
                }
            }
        };
        workspace().document()->applyInBackground(name, restyling, level().cellCount(), [this](bool isMade) {
            if (!isMade) {
                refresh();
            }
        });
    }

    ChoiceField* material_ = new ChoiceField;
    FlagField* walkable_ = new FlagField;
    FlagGrid* unseen_ = new FlagGrid(tr("Unseen"), sideNames());
    EdgeCube* edges_ = new EdgeCube;
    std::vector<Material> listed_;
    std::vector<Isometry> rotations_;
};

} // namespace

Form* makeBlocksForm(Workspace& workspace) {
    return new BlocksForm(workspace);
}

} // namespace sightline
