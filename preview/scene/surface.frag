@shading@
void MAIN() {
#if IS_TINY
    FRAGCOLOR = vec4(inShade, 1.0);
#else
#if IS_GROUND
    vec4 baked = texture(groundLight, lightMapPoint);
    vec3 colour = inShade + fromSun * baked.a + tint * baked.rgb * baked.rgb;
#else
    vec3 colour = inShade + fromSun * sunShare(onRay);
#endif
#if LIGHTS_PIXELS
    colour += tint * pointLights(place, normal, lightRun);
#endif
#if IS_TEXTURED
    vec4 painted = texture(atlas, atlasPoint);
    colour *= painted.a > 0.5 && atlasPoint.x >= 0.0 ? painted.rgb : albedo;
#endif
    FRAGCOLOR = vec4(toneCurve(colour), 1.0);
#endif
}
