#include "formats/baked/router_code.h"

namespace mapkiln {

std::string_view routerCode() {
    return R"(#define ROW_BYTES ((SCREEN_W + 7) / 8)
#define PLANE_BYTES (ROW_BYTES * SCREEN_H)

/* The low three bits of a target. The rest is a label, or for GOAL a cell of the screen. */
enum { NORTH, EAST, SOUTH, WEST, INSIDE, GOAL };

static const unsigned char BIT[8] = {1, 2, 4, 8, 16, 32, 64, 128};

/* A breadth-first search of one area, outward from a target, with a bit for each cell. It is kept from call to
   call, so that a walker searches each area once. */
static number searched_area;
static unsigned searched_target;
static row unreached[SCREEN_H];
static row reached[SCREEN_H + 1];
/* The two bits of each reached cell's direction. */
static row low_bit[SCREEN_H], high_bit[SCREEN_H];

/* The cell that was last located. 8-bit compilers reach statics much faster than locals. */
static unsigned char screen_x, screen_y, cell_x, cell_y;
static unsigned screen;
static number area;

/* Returns the cell's label, which is 0 for a wall. */
static unsigned locate(unsigned x, unsigned y) {
    static const unsigned char *byte;
    static unsigned char planes, bit;
    static unsigned label, weight;
    screen_x = (unsigned char)(x / SCREEN_W);
    screen_y = (unsigned char)(y / SCREEN_H);
    cell_x = (unsigned char)(x - screen_x * SCREEN_W);
    cell_y = (unsigned char)(y - screen_y * SCREEN_H);
    screen = screen_y * SCREENS_X + screen_x;
    byte = PLANES + FIRST_PLANE[screen] + cell_y * ROW_BYTES + (cell_x >> 3);
    bit = BIT[cell_x & 7];
    label = 0;
    weight = 1;
    for (planes = PLANE_COUNT[screen]; planes != 0; --planes) {
        if (*byte & bit) {
            label |= weight;
        }
        weight <<= 1;
        byte += PLANE_BYTES;
    }
    area = FIRST_AREA[screen] + label - 1;
    return label;
}

/* The cells in one row of a screen that have this label. */
static row labelled(unsigned in_screen, unsigned char y, unsigned label) {
    static const unsigned char *byte;
    static unsigned char planes;
    static row cells, plane;
    byte = PLANES + FIRST_PLANE[in_screen] + y * ROW_BYTES;
    cells = (row)-1;
    for (planes = PLANE_COUNT[in_screen]; planes != 0; --planes) {
        plane = ROW_AT(byte);
        cells &= label & 1 ? plane : (row)~plane;
        label >>= 1;
        byte += PLANE_BYTES;
    }
    return cells;
}

/* The screen across one side of the located one. */
static unsigned screen_beyond(unsigned char side) {
    switch (side) {
    case NORTH: return screen_y == 0 ? screen + (SCREENS_Y - 1) * SCREENS_X : screen - SCREENS_X;
    case EAST: return screen_x == SCREENS_X - 1 ? screen - (SCREENS_X - 1) : screen + 1;
    case SOUTH: return screen_y == SCREENS_Y - 1 ? screen_x : screen + SCREENS_X;
    case WEST: return screen_x == 0 ? screen + (SCREENS_X - 1) : screen - 1;
    default: return screen;
    }
}

/* Starts from the target's own cells, or from those on the border that face it. */
static void start_search(unsigned own_label) {
    static unsigned char y, side;
    static unsigned label, beyond;
    static row own, cells;
    side = (unsigned char)(searched_target & 7);
    label = searched_target >> 3;
    beyond = screen_beyond(side);
    for (y = 0; y != SCREEN_H; ++y) {
        own = labelled(screen, y, own_label);
        cells = 0;
        if (side == INSIDE) {
            cells = labelled(screen, y, label);
        } else if (side == GOAL) {
            if (y == label >> 5) {
                cells = (row)((row)1 << (label & 31));
            }
        } else if (side == EAST) {
            if (own & LAST_COLUMN && labelled(beyond, y, label) & 1) {
                cells = LAST_COLUMN;
            }
        } else if (side == WEST) {
            if (own & 1 && labelled(beyond, y, label) & LAST_COLUMN) {
                cells = 1;
            }
        } else if (y == (side == NORTH ? 0 : SCREEN_H - 1)) {
            cells = own & labelled(beyond, (unsigned char)(SCREEN_H - 1 - y), label);
        }
        reached[y] = cells;
        unreached[y] = own & (row)~cells;
        low_bit[y] = side & 1 ? cells : 0;
        high_bit[y] = side & 2 ? cells : 0;
    }
}

/* Takes the search one step further. Returns 0 if it has nowhere to go. */
static unsigned char spread(void) {
    static unsigned char y, grew;
    static row above, here, below, fresh, rest, east;
    grew = 0;
    here = 0;
    below = reached[0];
    for (y = 0; y != SCREEN_H; ++y) {
        above = here;
        here = below;
        below = (reached + 1)[y];
        fresh = (row)(above | here >> 1 | below | here << 1) & unreached[y];
        if (fresh) {
            /* North is preferred, then east, south and west. */
            rest = fresh & (row)~above;
            east = rest & (row)(here >> 1);
            rest &= (row)~east;
            low_bit[y] |= east | (rest & (row)~below);
            high_bit[y] |= rest;
            reached[y] = here | fresh;
            unreached[y] &= (row)~fresh;
            grew = 1;
        }
    }
    return grew;
}

/* The located area's exit toward another area, or 0 if they are not connected. */
static unsigned exit_toward(number goal_area) {
    static number zone, goal_zone, at;
    static unsigned char bits;
    static const unsigned char *byte;
    zone = ZONE[area];
    goal_zone = ZONE[goal_area];
    if (FIRST_CONNECTED[zone] != FIRST_CONNECTED[goal_zone]) {
        return 0;
    }
    bits = CHOICE_BITS[area] & 15;
    if (zone == goal_zone) {
        at = (number)PLACE[goal_area] * bits;
    } else {
        at = (number)ZONE_SIZE[zone] * bits;
        bits = CHOICE_BITS[area] >> 4;
        at += (goal_zone - FIRST_CONNECTED[zone]) * bits;
    }
    byte = CHOICES + FIRST_CHOICE[area] + (at >> 3);
    return EXITS[FIRST_EXIT[area] + (((byte[0] | (unsigned)byte[1] << 8) >> (at & 7)) & ((1u << bits) - 1))];
}

int @_router_next(int x, int y, int goal_x, int goal_y) {
    static number goal_area;
    static unsigned label, target;
    static row bit;
    if ((unsigned)x >= SCREENS_X * SCREEN_W || (unsigned)goal_x >= SCREENS_X * SCREEN_W ||
        (unsigned)y >= SCREENS_Y * SCREEN_H || (unsigned)goal_y >= SCREENS_Y * SCREEN_H) {
        return $_ROUTER_NO_ROUTE;
    }
    if (x == goal_x && y == goal_y) {
        return $_ROUTER_ARRIVED;
    }
    if (locate((unsigned)goal_x, (unsigned)goal_y) == 0) {
        return $_ROUTER_NO_ROUTE;
    }
    goal_area = area;
    target = (unsigned)cell_y << 8 | (unsigned)cell_x << 3 | (unsigned)GOAL;
    label = locate((unsigned)x, (unsigned)y);
    if (label == 0) {
        return $_ROUTER_NO_ROUTE;
    }
    if (area != goal_area) {
        target = exit_toward(goal_area);
        if (target == 0) {
            return $_ROUTER_NO_ROUTE;
        }
    }
    if (target != searched_target || area != searched_area) {
        searched_target = target;
        searched_area = area;
        start_search(label);
    }
    bit = (row)((row)1 << cell_x);
    while (unreached[cell_y] & bit) {
        if (!spread()) {
            return $_ROUTER_NO_ROUTE;
        }
    }
    return (low_bit[cell_y] & bit ? 1 : 0) | (high_bit[cell_y] & bit ? 2 : 0);
}
)";
}

} // namespace mapkiln
