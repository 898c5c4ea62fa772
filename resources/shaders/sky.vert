in vec3 vertexPosition; // Already on the screen.

out float down;

void main() {
    down = 0.5 - 0.5 * vertexPosition.y;
    gl_Position = vec4(vertexPosition, 1.0);
}
