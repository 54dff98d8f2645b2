/* Walks between random cells on a simulated 6502, and prints the number of steps. WALKERS take turns. */
#include "router.h"

#include <stdio.h>
#include <stdlib.h>

#define TRIPS 40
#define WIDTH (MAP_SCREENS_X * MAP_SCREEN_W)
#define HEIGHT (MAP_SCREENS_Y * MAP_SCREEN_H)

static struct trip { int x, y, goal_x, goal_y; } trips[TRIPS];

/* Returns 0 if it has arrived. */
static unsigned char advance(register struct trip* trip) {
    switch (map_router_next(trip->x, trip->y, trip->goal_x, trip->goal_y)) {
    case 0: trip->y = (trip->y == 0 ? HEIGHT : trip->y) - 1; return 1;
    case 1: trip->x = trip->x == WIDTH - 1 ? 0 : trip->x + 1; return 1;
    case 2: trip->y = trip->y == HEIGHT - 1 ? 0 : trip->y + 1; return 1;
    case 3: trip->x = (trip->x == 0 ? WIDTH : trip->x) - 1; return 1;
    default: return 0;
    }
}

int main(void) {
    struct trip *first, *trip;
    unsigned long steps = 0, before;
    for (trip = trips; trip != trips + TRIPS; ++trip) {
        do {
            trip->x = rand() % WIDTH;
            trip->y = rand() % HEIGHT;
            trip->goal_x = rand() % WIDTH;
            trip->goal_y = rand() % HEIGHT;
        } while (map_router_next(trip->x, trip->y, trip->goal_x, trip->goal_y) < 0);
    }
    for (first = trips; WALKERS != 0 && first != trips + TRIPS; first += WALKERS) {
        do {
            before = steps;
            for (trip = first; trip != first + WALKERS; ++trip) {
                steps += advance(trip);
            }
        } while (steps != before);
    }
    printf("%lu\n", steps);
    return 0;
}
