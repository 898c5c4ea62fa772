// Put before every shader. Positions are relative to a point near the camera, to keep floats exact.
// Reflected things are drawn where they seem to be, behind the glass, into the one depth buffer.

uniform mat4 cameraMatrix;
uniform vec4 cameraEye;  // A point (w 1), or the direction toward an orthographic camera (w 0).
uniform vec3 worldOrigin;
uniform vec2 viewSize;

// The reflection that this pass draws: image = real * flip + shift.
uniform vec3 passFlip;
uniform vec3 passShift;

uniform int mirrorCount;
uniform vec4 mirrorLow[8];  // w is the axis that it faces.
uniform vec4 mirrorHigh[8];

// Follows the line of sight to a point, through the mirrors, and gives the reflection in force there.
// False if a mirror's back comes first. A point on a mirror's own plane is judged by `inside`, a step into
// its solid, and `outside`, a step out of it: the mirror wins over a face that lies against it.
bool traceMirrors(vec3 point, vec3 inside, vec3 outside, out vec3 flip, out vec3 shift) {
    flip = vec3(1.0);
    shift = vec3(0.0);
    vec3 heading = point * cameraEye.w - cameraEye.xyz;
    float passed = cameraEye.w > 0.5 ? -1.0 : -1e30;
    int lastMet = -1;
    for (int bounce = 0; bounce < 3 && mirrorCount > 0; ++bounce) {
        vec3 from = point * flip + shift;
        vec3 along = heading * flip;
        float nearest = 1e30;
        int met = -1;
        vec3 normal = vec3(0.0);
        float plane = 0.0;
        for (int index = 0; index < mirrorCount; ++index) {
            vec4 low = mirrorLow[index];
            vec3 facing = low.w < 0.5 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
            float distance = dot(low.xyz - from, facing) / dot(along, facing);
            vec3 onPlane = from + along * distance;
            bool within = all(greaterThanEqual(onPlane, low.xyz - facing)) &&
                          all(lessThanEqual(onPlane, mirrorHigh[index].xyz + facing));
            bool justLeft = lastMet >= 0 && low.w == mirrorLow[lastMet].w &&
                            dot(low.xyz - mirrorLow[lastMet].xyz, facing) == 0.0;
            if (within && !justLeft && distance >= passed && distance < nearest) {
                nearest = distance;
                met = index;
                normal = facing;
                plane = dot(low.xyz, facing);
            }
        }
        float onward = sign(dot(along, normal));
        if (met < 0 || (dot(from + inside * flip, normal) - plane) * onward <= 0.0) {
            break;
        }
        if (onward > 0.0 || dot(from + outside * flip, normal) > plane) {
            return false;
        }
        flip -= 2.0 * normal;
        shift += 2.0 * plane * normal;
        passed = nearest;
        lastMet = met;
    }
    return true;
}

bool showsInThisPass(vec3 point, vec3 inside, vec3 outside) {
    vec3 flip;
    vec3 shift;
    return traceMirrors(point, inside, outside, flip, shift) && flip == passFlip &&
           all(lessThan(abs(shift - passShift), vec3(0.01)));
}

const float nudge = 0.01;
