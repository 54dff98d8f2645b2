// The build makes a copy of this for each choice of shadows and lights, since a software renderer runs
// both sides of every branch.
#define SHADOW_TAPS @taps@
#define POINT_LIGHTS @lights@

VARYING vec3 inShade;
VARYING vec3 fromSun;
VARYING vec3 albedo;
VARYING vec3 place;
VARYING vec3 onRay;

@glow@
void MAIN() {
#if SHADOW_TAPS == 0
    float lit = 1.0;
#elif SHADOW_TAPS == 1
    float lit = step(texture(shadowMap, onRay.xy / shadowTexels).r, onRay.z);
#else
    // Each texel holds its own height and those of its neighbours east, south and south-east.
    vec4 four = step(texture(shadowMap, (onRay.xy - 0.5) / shadowTexels), onRay.zzzz);
    vec2 between = fract(onRay.xy - 0.5);
    vec2 two = mix(four.xz, four.yw, between.x);
    float lit = mix(two.x, two.y, between.y);
#endif
    vec3 colour = inShade + fromSun * lit;
#if POINT_LIGHTS
    colour += glowOn(place, albedo);
#endif
    FRAGCOLOR = vec4(colour, 1.0);
}
