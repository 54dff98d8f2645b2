@shading@
// Faces are flat, so sun and sky light are computed per vertex.
void MAIN() {
    vec3 point = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    // As in the game, the normal is turned but not scaled.
    vec2 turn = normalize(INSTANCE_MODEL_MATRIX[0].xz);
    vec3 facing = normalize(vec3(turn.x * NORMAL.x - turn.y * NORMAL.z, NORMAL.y, turn.y * NORMAL.x + turn.x * NORMAL.z));
    vec3 bytes = floor(INSTANCE_DATA.x / vec3(65536.0, 256.0, 1.0));
    vec3 factor = (bytes - vec3(0.0, bytes.xy) * 256.0) / 255.0;
#if IS_TEXTURED
    albedo = COLOR.rgb;
    atlasPoint = UV0;
#else
    factor *= COLOR.rgb;
#endif

    // Per-vertex lighting of a large face is sampled nearer its middle, to approximate the face's mean.
    vec3 inward = INSTANCE_MODEL_MATRIX[3].xyz - point;
    vec3 inset = point + (inward - facing * dot(inward, facing)) * cornerInset;
    float up = facing.y * 0.5 + 0.5;
    vec3 light = mix(skyBelow, skyAbove, up);
#if LIGHTS_CORNERS
    light += pointLights(inset, facing, INSTANCE_DATA.yz + 0.5);
#elif LIGHTS_PIXELS
    place = point;
    normal = facing;
    lightRun = INSTANCE_DATA.yz + 0.5;
    tint = factor;
#endif
    inShade = factor * light;
    fromSun = factor * sun * max(dot(facing, toSun), 0.0);

#if IS_GROUND
    tint = factor * (maxGroundLight * up);
    lightMapPoint = (INSTANCE_DATA.yz + point.xz * INSTANCE_DATA.w) / groundLightSize;
#else
    vec3 tested = (IS_TINY == 1 ? inset : point) + facing * shadowOffsets.x + toSun * shadowOffsets.y;
    vec2 onFloor = tested.xz - toSun.xz / toSun.y * tested.y;
    onRay = vec3((onFloor - shadowPlacing.xy) * shadowPlacing.z - 0.5, tested.y / shadowPlacing.w);
#endif
#if IS_TINY
    inShade = toneCurve(inShade + fromSun * sunShare(onRay));
#endif
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
