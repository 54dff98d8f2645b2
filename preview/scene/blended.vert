VARYING vec4 tint;

void MAIN() {
    tint = INSTANCE_DATA;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    // A mark goes to the front of the depth range, where nothing hides it.
    POSITION.z = mix(POSITION.z, 0.0001 * POSITION.w, isOnTop);
}
