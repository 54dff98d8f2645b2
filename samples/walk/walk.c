/* Walks from the map's start to its far corner, and draws the way. */
#include "world_map_data.h"
#include "world_placements.h"
#include "world_route.h"

#include <stdio.h>

enum { WIDTH = WORLD_SCREENS_X * WORLD_SCREEN_W, HEIGHT = WORLD_SCREENS_Y * WORLD_SCREEN_H };

static int isWall(int x, int y) {
    const int screen = y / WORLD_SCREEN_H * WORLD_SCREENS_X + x / WORLD_SCREEN_W;
    return (int)(WORLD_WALLS[screen * WORLD_SCREEN_H + y % WORLD_SCREEN_H] >> (x % WORLD_SCREEN_W) & 1U);
}

int main(void) {
    static char picture[HEIGHT][WIDTH + 1];
    for (int y = 0; y < HEIGHT; ++y) {
        for (int x = 0; x < WIDTH; ++x) {
            picture[y][x] = isWall(x, y) ? '#' : ' ';
        }
    }

    const int goalX = WIDTH - 2;
    const int goalY = HEIGHT - 2;
    world_route route = world_route_next(WORLD_STARTS[0].x, WORLD_STARTS[0].y, goalX, goalY);
    const long steps = route.steps;
    for (; route.steps > 0; route = world_route_next(route.x, route.y, goalX, goalY)) {
        picture[route.y][route.x] = 'o';
    }

    for (int y = 0; y < HEIGHT; ++y) {
        puts(picture[y]);
    }
    if (steps == WORLD_NO_ROUTE) {
        puts("There is no route.");
        return 1;
    }
    printf("Arrived in %ld steps.\n", steps);
    return 0;
}
