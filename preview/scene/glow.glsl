// The four point lights at once: the columns of lightPlaces are their x, y, z and one over their reach squared.
vec3 glowOn(vec3 point, vec3 colour) {
    vec4 east = point.x - lightPlaces[0];
    vec4 up = point.y - lightPlaces[1];
    vec4 south = point.z - lightPlaces[2];
    vec4 glow = max(1.0 - (east * east + up * up + south * south) * lightPlaces[3], 0.0);
    return (colour + 0.1) * min((lightColours * (glow * glow)).rgb, vec3(0.6, 0.5, 0.3));
}
