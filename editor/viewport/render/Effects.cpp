#include "viewport/render/Effects.h"

#include "FileBytes.h"
#include "viewport/Sprites.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

using namespace Qt3DRender;

QByteArray shaderFile(const QString& name) {
    return contentOf(u":/shaders/"_s + name);
}

QFilterKey* filterKeyOf(Pass pass) {
    auto* key = new QFilterKey;
    key->setName(u"pass"_s);
    key->setValue(static_cast<int>(pass));
    return key;
}

QShaderProgram* programOf(const QString& vertex, const QString& fragment, const QByteArray& define = {},
                          const QStringList& shared = {u"view.glsl"_s, u"paint.glsl"_s}) {
    QByteArray head = "#version 330 core\n" + (define.isEmpty() ? "" : "#define " + define + "\n");
    for (const QString& name : shared) {
        head += shaderFile(name);
    }
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(head + shaderFile(vertex));
    program->setFragmentShaderCode(head + shaderFile(fragment));
    return program;
}

QRenderPass* renderPassOf(Pass pass, QShaderProgram* program, Pass drawnIn) {
    auto* renderPass = new QRenderPass;
    renderPass->addFilterKey(filterKeyOf(drawnIn));
    renderPass->setShaderProgram(program);

    const bool isOverlay = pass == Pass::Marks || pass == Pass::OnTop || pass == Pass::Mist ||
                           pass == Pass::Water || pass == Pass::Halo;
    auto* culling = new QCullFace;
    culling->setMode(isOverlay ? QCullFace::NoCulling : QCullFace::Back);
    renderPass->addRenderState(culling);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(pass >= Pass::OnTop ? QDepthTest::Always : QDepthTest::LessOrEqual);
    renderPass->addRenderState(depthTest);

    if (isOverlay || pass == Pass::SeeThrough) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(isOverlay ? QBlendEquationArguments::One : QBlendEquationArguments::SourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::One);
        blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        renderPass->addRenderState(blend);
        renderPass->addRenderState(new QBlendEquation);
    }
    if (pass != Pass::Solid && pass != Pass::SolidAmongMirrors) {
        renderPass->addRenderState(new QNoDepthMask);
    }
    return renderPass;
}

QEffect* effectOf(Qt3DCore::QNode* owner, std::initializer_list<std::pair<Pass, QShaderProgram*>> passes,
                  std::optional<Pass> drawnIn = {}) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const auto& [pass, program] : passes) {
        technique->addRenderPass(renderPassOf(pass, program, drawnIn.value_or(pass)));
    }
    auto* effect = new QEffect(owner);
    effect->addTechnique(technique);
    return effect;
}

/// Hands the atlas over as it is. Qt3D's own image classes would undo its premultiplied alpha.
class AtlasImage : public QAbstractTextureImage {
    struct Generator : QTextureImageDataGenerator {
        QImage image = spriteAtlas();

        QTextureImageDataPtr operator()() override {
            auto data = QTextureImageDataPtr::create();
            data->setImage(QImage(image.constBits(), image.width(), image.height(), QImage::Format_RGBA8888));
            return data;
        }

        bool operator==(const QTextureImageDataGenerator& other) const override {
            return other.id() == id() &&
                   static_cast<const Generator&>(other).image.cacheKey() == image.cacheKey();
        }
        QT3D_FUNCTOR(Generator)
    };

    QTextureImageDataGeneratorPtr dataGenerator() const override {
        return QSharedPointer<Generator>::create();
    }

    qint64 shown_ = spriteAtlas().cacheKey();

public:
    void follow() {
        if (const qint64 now = spriteAtlas().cacheKey(); std::exchange(shown_, now) != now) {
            notifyDataGeneratorChanged();
        }
    }
};

QTexture2D* atlasTexture(Qt3DCore::QNode* owner, AtlasImage* image) {
    auto* texture = new QTexture2D(owner);
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->addTextureImage(image);
    return texture;
}

} // namespace

QRenderPassFilter* addPass(QFrameGraphNode* parent, Pass pass) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(filterKeyOf(pass));
    return filter;
}

Effects::Effects(Qt3DCore::QNode* owner) {
    QShaderProgram* blocksAmongMirrors = programOf(u"body.vert"_s, u"block.frag"_s, "MIRRORS");
    QShaderProgram* mirror = programOf(u"body.vert"_s, u"mirror.frag"_s);
    QShaderProgram* plainBlocks = programOf(u"body.vert"_s, u"block.frag"_s);
    QShaderProgram* inScene = programOf(u"overlay.vert"_s, u"overlay.frag"_s, "IN_SCENE");
    QShaderProgram* overAll = programOf(u"overlay.vert"_s, u"overlay.frag"_s);
    auto* image = new AtlasImage;
    followAtlas = [image] { image->follow(); };
    QTexture2D* atlas = atlasTexture(owner, image);
    const auto withAtlas = [&](QEffect* effect) {
        effect->addParameter(new QParameter(u"atlas"_s, atlas));
        return effect;
    };
    sky = effectOf(owner, {{Pass::Sky, programOf(u"sky.vert"_s, u"sky.frag"_s)}});
    const auto onScreen = [](Pass pass, const QByteArray& define) {
        return std::pair(pass, programOf(u"screen.vert"_s, u"screen.frag"_s, define, {u"air.glsl"_s}));
    };
    screen = effectOf(owner, {onScreen(Pass::Mist, "MIST"), onScreen(Pass::Water, "WATER"),
                              onScreen(Pass::Gather, "GATHER"), onScreen(Pass::Spread, "SPREAD"),
                              onScreen(Pass::Halo, "HALO"), onScreen(Pass::Copy, "COPY"),
                              onScreen(Pass::Resolve, "RESOLVE")});
    blocks = effectOf(owner, {{Pass::Solid, plainBlocks}, {Pass::SolidAmongMirrors, blocksAmongMirrors}});
    QShaderProgram* plainProps = programOf(u"prop.vert"_s, u"prop.frag"_s);
    QShaderProgram* propsAmongMirrors = programOf(u"prop.vert"_s, u"prop.frag"_s, "MIRRORS");
    props = effectOf(owner, {{Pass::Solid, plainProps}, {Pass::SolidAmongMirrors, propsAmongMirrors}});
    ghost = effectOf(owner, {{Pass::SeeThrough, blocksAmongMirrors}});
    glass = effectOf(owner, {{Pass::SeeThrough, mirror}});
    mirrorBack = effectOf(owner, {{Pass::SolidAmongMirrors, mirror}});
    marks = withAtlas(effectOf(owner, {{Pass::Marks, inScene}}));
    onTop = withAtlas(effectOf(owner, {{Pass::OnTop, overAll}}));

    const auto like = [&](Pass pass, QShaderProgram* program) {
        return effectOf(owner, {{pass, program}}, Pass::Sky);
    };
    QEffect* solid = like(Pass::Solid, plainBlocks);
    QEffect* amongMirrors = like(Pass::SolidAmongMirrors, blocksAmongMirrors);
    rehearsals = {{like(Pass::SolidAmongMirrors, propsAmongMirrors)},
                  {like(Pass::Solid, plainProps)},
                  {amongMirrors, Drawable::Kind::Copies},
                  {solid, Drawable::Kind::Copies},
                  {like(Pass::SolidAmongMirrors, mirror)},
                  {like(Pass::SeeThrough, mirror)},
                  {amongMirrors},
                  {solid},
                  {like(Pass::SeeThrough, blocksAmongMirrors)},
                  {withAtlas(like(Pass::Marks, inScene)), Drawable::Kind::Overlay},
                  {withAtlas(like(Pass::OnTop, overAll)), Drawable::Kind::Overlay}};
}

} // namespace sightline
