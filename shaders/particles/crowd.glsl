// Particles that start together are dimmed, so that many make a richer cloud and not a white one.

const float CROWD_START = 300.0;
const float CROWD_DIMMING = 0.6;

float crowd_light(float count) {
    return pow(CROWD_START / max(count, CROWD_START), CROWD_DIMMING);
}
