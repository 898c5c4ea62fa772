in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;

uniform mat4 bodyMatrix;
uniform float depthBias;  // Settles which of two faces in one plane shows.

out vec3 ownPoint;
out vec3 ownNormal;
out vec3 imagePoint;
out vec3 imageNormal;
out vec3 baseColor;

void main() {
    ownPoint = vertexPosition;
    ownNormal = vertexNormal;
    imagePoint = (bodyMatrix * vec4(vertexPosition, 1.0)).xyz * passFlip + passShift;
    imageNormal = mat3(bodyMatrix) * vertexNormal * passFlip;
    baseColor = vertexColor.rgb;
    gl_Position = cameraMatrix * vec4(imagePoint, 1.0);
    gl_Position.z += depthBias * gl_Position.w;
}
