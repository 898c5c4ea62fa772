#include "edit/BlockEdits.h"
#include "tools/Building.h"
#include "tools/DropMarks.h"
#include "tools/Tools.h"
#include "tools/WedgeDrags.h"

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

std::optional<BuildSite> siteMeantBy(const ToolContext& context, const Pointer& pointer) {
    return pointer.holds(Qt::ControlModifier) ? gridSiteUnder(context, pointer)
                                              : buildSiteUnder(context, pointer);
}

/// A bigger box shows as its outline alone, so that dragging it stays quick.
constexpr std::int64_t mostGhostCells = 4'096;

Block patternFor(const ToolContext& context, const BuildSite& site) {
    const Brush brush = context.workspace.brush();
    const ToolSettings& settings = context.settings;
    return {.size = brush.size,
            .form = settings.shape == BlockForm::Kind::Cube
                        ? BlockForm()
                        : wedgeFacing(Solids(context.level, context.arrangement), settings.shape,
                                      site.boxFor(brush.size), site.side, context.camera.viewTurn(),
                                      settings.shapeTurn),
            .material = brush.material};
}

Edit filling(const ToolContext& context, const BuildSite& site, const CellBox& box) {
    return [context, support = site.support(), box, pattern = patternFor(context, site)](Draft& draft) {
        building(context, support, tiled(box, pattern))(draft);
    };
}

Edit erasing(const ToolContext& context, const CellBox& box) {
    return [context, box](Draft& draft) {
        for (const Isometry& image : context.settings.symmetry.images()) {
            eraseBlocks(draft.level, context.arrangement, image(box),
                        [&](const Block& block) { return context.shows(block.at); });
        }
    };
}

void showFill(const ToolContext& context, const BuildSite& site, const CellBox& box, Feedback& feedback) {
    const bool isSmall = box.volume() <= mostGhostCells;
    feedback.objection =
        context.document.objectionTo(isSmall ? filling(context, site, box) : [&](Draft& draft) {
            require(validateCell(box.min));
            require(validateCell(box.max));
            require(validateCount(Counted::Cells,
                                  draft.level.cellCount() + static_cast<std::size_t>(box.volume())));
        });
    feedback.showsGrid = !site.piece;
    showHome(context, site.piece, box, feedback);
    markDrop(context, feedback, undersideOf(box), feedback.color());
    const Block pattern = patternFor(context, site);
    for (const Isometry& image : context.settings.symmetry.images()) {
        feedback.outline(image(box), feedback.color());
        if (isSmall) {
            const Offset shift = image(box).min - Cell{};
            feedback.ghost(tiled({{}, image(box).max - shift},
                                 {.size = pattern.size, .form = pattern.form.movedBy(image)}),
                           matrixOf(Isometry::shift(shift)));
        }
    }
}

class BoxDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(BlockTool)

public:
    BoxDrag(ToolContext context, const BuildSite& site, const Pointer& press, const CellBox& first,
            bool erases)
        : context_(std::move(context)),
          site_(site),
          press_(press),
          sweep_(site, press),
          first_(first),
          erases_(erases) {}

    void update(const Pointer& pointer) override {
        sweep_.follow(pointer);
        work_ = erases_ ? std::nullopt : wedgeWorkOf(context_, site_, press_, pointer, box());
    }

    void end() override {
        const bool isOne = box() == first_;
        const auto cells = static_cast<std::size_t>(box().volume());
        if (work_) {
            context_.document.apply(work_->name, editOf(context_, site_, *work_));
        } else if (erases_) {
            context_.document.applyInBackground(isOne ? tr("Erase Block") : tr("Erase Blocks"),
                                                erasing(context_, box()), cells);
        } else {
            context_.document.applyInBackground(isOne ? tr("Place Block") : tr("Place Blocks"),
                                                filling(context_, site_, box()), cells);
        }
    }

    void draw(Feedback& feedback) const override {
        if (work_) {
            showWedgeWork(context_, site_, *work_, feedback);
            return;
        }
        if (erases_) {
            for (const Isometry& image : context_.settings.symmetry.images()) {
                const CellBox cells = image(box());
                feedback.inScene.solidBox(toVec3(cells.min), toVec3(cells.max) + 1.0, Mat4(1.0),
                                          withAlpha(colors::ink, 0.35));
                feedback.outline(cells, colors::ink);
            }
        } else {
            showFill(context_, site_, box(), feedback);
        }
        if (box() != first_) {
            feedback.measure(box());
        }
    }

private:
    CellBox box() const { return sweep_.grow(first_); }

    ToolContext context_;
    BuildSite site_;
    Pointer press_;
    Sweep sweep_;
    std::optional<WedgeWork> work_;
    CellBox first_;
    bool erases_;
};

class BlockTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BlockTool)

public:
    ToolInfo info() const override { return {u"block"_s, tr("Block"), Qt::Key_B}; }

    QString hint(Qt::KeyboardModifiers modifiers) const override {
        return modifiers.testFlag(Qt::ShiftModifier)
                   ? tr("Drag: away from the surface, for a pillar, a wall or a box")
                   : tr("Click or drag: place · Right button: erase · Shift in a drag: away from the "
                        "surface · Ctrl: on the grid · W: stairs, ramps, coves · Shift+N: new piece");
    }

    void hover(const ToolContext& context, const Pointer& pointer, Feedback& feedback) const override {
        if (context.settings.shape != BlockForm::Kind::Cube) {
            feedback.remark = context.settings.shape == BlockForm::Kind::Cove
                                  ? tr("Click: place · Drag across an opening: an arch · Q, Shift+Q: turn it "
                                       "· W: next shape")
                                  : tr("Click: place · Drag from a top to a higher or lower one: a flight · "
                                       "Q, Shift+Q: turn it · W: next shape");
        }
        if (const auto site = siteMeantBy(context, pointer)) {
            showFill(context, *site, site->boxFor(context.workspace.brush().size), feedback);
        }
    }

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer,
                                Qt::MouseButton button) override {
        const auto site = siteMeantBy(context, pointer);
        if (!site) {
            return nullptr;
        }
        if (button == Qt::LeftButton) {
            return std::make_unique<BoxDrag>(context, *site, pointer,
                                             site->boxFor(context.workspace.brush().size), false);
        }
        const Cell first = site->support().value_or(site->cell);
        return std::make_unique<BoxDrag>(context, *site, pointer, CellBox{first, first}, true);
    }
};

} // namespace

std::unique_ptr<Tool> makeBlockTool() {
    return std::make_unique<BlockTool>();
}

} // namespace sightline
