// Faces are flat, so sun and sky are worked out here, once for each corner.
#define POINT_LIGHTS @lights@

VARYING vec3 inShade;
VARYING vec3 fromSun;
VARYING vec3 albedo;
VARYING vec3 place;
// Where the sun's ray through this point meets the floor, in texels, and the point's height on that ray.
VARYING vec3 onRay;

@glow@
void MAIN() {
    mat3 shape = mat3(INSTANCE_MODEL_MATRIX);
    vec3 squares = vec3(dot(shape[0], shape[0]), dot(shape[1], shape[1]), dot(shape[2], shape[2]));
    vec3 normal = normalize(shape * (NORMAL / squares));
    float sun = max(dot(normal, normalize(vec3(-sunSlant.x, 1.0, -sunSlant.y))), 0.0);

    albedo = COLOR.rgb * INSTANCE_DATA.rgb;
    inShade = albedo * mix(vec3(0.50, 0.51, 0.58), vec3(0.58, 0.62, 0.72), max(normal.y, 0.0));
    fromSun = albedo * vec3(0.58, 0.52, 0.38) * sun;
    place = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
#if POINT_LIGHTS
    inShade += glowOn(place, albedo);
#endif

    // Lifted off the face by a texel or so, or it would shade itself.
    vec3 lifted = place + normal * (1.5 / texelsToCell) * vec3(1.0, 0.4, 1.0);
    onRay = vec3((lifted.xz + sunSlant * lifted.y) * texelsToCell, (lifted.y + 0.03) / shadowHeight);
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
