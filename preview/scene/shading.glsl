// Shared by the vertex and fragment shaders. The build generates a variant of both for each combination of
// these macros, because a software renderer runs both sides of every branch.
#define IS_TINY @tiny@
#define IS_GROUND @ground@
#define IS_TEXTURED @textured@
#define LIGHTS_CORNERS @corners@
#define LIGHTS_PIXELS @pixels@
#define SHADOW_TAPS @taps@
#define HAS_TONE_CURVE @tone@

// The light that does not vary per pixel, and the unshadowed sunlight. Both are multiplied by the tint and,
// if there is no texture, by the vertex colour.
VARYING vec3 inShade;
VARYING vec3 fromSun;
VARYING vec3 albedo;
VARYING vec3 tint;
VARYING vec2 atlasPoint;
VARYING vec2 lightMapPoint;
// Where the sun's ray through this point meets the floor, in texels, and the point's height on that ray.
VARYING vec3 onRay;
VARYING vec3 place;
VARYING vec3 normal;
VARYING vec2 lightRun;

// A texel holds its own height and those of its neighbours east, south and south-east.
float sunOnFour(vec2 texel, float height, vec2 across, vec2 down) {
    vec4 lit = step(texture(shadowMap, (texel + 0.5) * shadowTexel), vec4(height));
    return dot(vec2(dot(lit.xy, across), dot(lit.zw, across)), down);
}

// Percentage-closer filtering, over 1 x 1 or 3 x 3 texels.
float sunShare(vec3 ray) {
    vec2 base = floor(ray.xy);
    vec2 f = ray.xy - base;
#if SHADOW_TAPS == 0
    return 1.0;
#elif SHADOW_TAPS == 1
    return sunOnFour(base, ray.z, vec2(1.0 - f.x, f.x), vec2(1.0 - f.y, f.y));
#else
    vec2 west = vec2(1.0 - f.x, 1.0);
    vec2 east = vec2(1.0, f.x);
    vec2 north = vec2(1.0 - f.y, 1.0);
    vec2 south = vec2(1.0, f.y);
    return (sunOnFour(base + vec2(-1.0, -1.0), ray.z, west, north) +
            sunOnFour(base + vec2(1.0, -1.0), ray.z, east, north) +
            sunOnFour(base + vec2(-1.0, 1.0), ray.z, west, south) +
            sunOnFour(base + vec2(1.0, 1.0), ray.z, east, south)) / 9.0;
#endif
}

// Each light is two texels, in rows of 1024: its position and radius, then its colour and inverse radius.
// There is always at least one light. Uses do-while because a software renderer runs a top-tested loop one
// extra time.
vec3 pointLights(vec3 point, vec3 facing, vec2 firstAndCount) {
    vec3 sum = vec3(0.0);
    int entry = int(firstAndCount.x);
    int end = entry + int(firstAndCount.y);
    do {
        ivec2 texel = ivec2((entry & 511) * 2, entry >> 9);
        vec3 toLight = texelFetch(lightList, texel, 0).xzy - point;
        vec4 colour = texelFetch(lightList, texel + ivec2(1, 0), 0);
        float squared = dot(toLight, toLight) + 1e-8;
        float inverse = inversesqrt(squared);
        float left = max(1.0 - squared * inverse * colour.w, 0.0);
        sum += colour.rgb * (left * left * max(dot(facing, toLight), 0.0) * inverse);
    } while (++entry < end);
    return sum;
}

// 1 - exp(-x), to within one step of a byte: the eighth power of the series for exp(-x / 8).
vec3 toneCurve(vec3 light) {
#if HAS_TONE_CURVE
    vec3 eighth = min(light * (exposure / 8.0), 1.0);
    vec3 left = 1.0 + eighth * (eighth * 0.45 - 1.0);
    left *= left;
    left *= left;
    return 1.0 - left * left;
#else
    return light;
#endif
}
