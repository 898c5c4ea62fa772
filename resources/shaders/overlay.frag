in vec3 imagePoint;
in vec3 sprite;
in vec4 color;

uniform sampler2D atlas;

out vec4 fragmentColor;

void main() {
    fragmentColor = color * texture(atlas, sprite.xy, -0.5);
#ifdef IN_SCENE
    vec3 toViewer = normalize(cameraEye.xyz - imagePoint * cameraEye.w) * nudge;
    vec3 flip;
    vec3 shift;
    if (!traceMirrors(imagePoint, toViewer, toViewer, flip, shift) ||
        abs((2.0 - flip.x - flip.z) / 2.0 - sprite.z) > 0.5) {
        discard;
    }
#endif
}
