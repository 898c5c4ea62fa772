in float down;

uniform vec4 skyColor;
uniform vec4 hazeColor;

out vec4 fragmentColor;

void main() {
    fragmentColor = mix(skyColor, hazeColor, smoothstep(0.2, 1.0, down));
}
