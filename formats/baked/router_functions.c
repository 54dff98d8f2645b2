/* The functions of the baked router.c, which follow its macros and tables. The build embeds all that comes
   after the next comment, and a bake puts the game's own prefix in place of "prefix" and "PREFIX". A bake
   also settles each #if, so that a map with no fences or one-way steps gets no code for them. */
/* clang-format off */
#define ROW_BYTES ((SCREEN_W + 7) / 8)
#define PLANE_BYTES (ROW_BYTES * SCREEN_H)

/* The low three bits of a target. The rest is a label, or for GOAL a cell of the screen. */
enum { NORTH, EAST, SOUTH, WEST, INSIDE, GOAL };

static const unsigned char BIT[8] = {1, 2, 4, 8, 16, 32, 64, 128};

/* A breadth-first search, outward from a target, with a bit for each cell. It is kept from call to call, so that a
   walker searches once in each area. */
static number searched_area;
/* Of the walker's area, and of each that is searched after it. */
static unsigned targets[LOOKAHEAD + 1];
/* The walker's screen has the first rows. Each border that is crossed adds an empty row, and another screen's. */
#define STRIDE (SCREEN_H + 1)
#define ROWS ((LOOKAHEAD + 1) * STRIDE)
static row unreached[ROWS];
static row reached[ROWS + SCREEN_H];
/* The two bits of each reached cell's direction. */
static row low_bit[ROWS], high_bit[ROWS];
#if HAS_FENCES
/* The cells that have a fence on that side. */
static row east_fences[ROWS + SCREEN_H], south_fences[ROWS + SCREEN_H];
#endif
static unsigned char borders[LOOKAHEAD + 1];
static unsigned char border_count, end_row, grew;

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

/* The cells in one row of the located screen that have this label. */
static row labelled(unsigned char y, unsigned label) {
    static const unsigned char *byte;
    static unsigned char planes;
    static row cells, plane;
    byte = PLANES + FIRST_PLANE[screen] + y * ROW_BYTES;
    cells = (row)-1;
    for (planes = PLANE_COUNT[screen]; planes != 0; --planes) {
        plane = ROW_AT(byte);
        cells &= label & 1 ? plane : (row)~plane;
        label >>= 1;
        byte += PLANE_BYTES;
    }
    return cells;
}

#if HAS_FENCES
/* Copies the located screen's fences into the search's rows, from this row on. */
static void load_fences(unsigned char first) {
    static const unsigned char *east, *south;
    static unsigned char y;
    east = FENCES + FIRST_FENCE[screen];
    south = east + PLANE_BYTES;
    for (y = 0; y != SCREEN_H; ++y, ++first, east += ROW_BYTES, south += ROW_BYTES) {
        east_fences[first] = ROW_AT(east);
        south_fences[first] = ROW_AT(south);
    }
}

#endif
/* Locates the area that the located one has as its target. */
static void enter(unsigned target) {
    switch (target & 7) {
    case NORTH: screen_y = (unsigned char)((screen_y == 0 ? SCREENS_Y : screen_y) - 1); break;
    case EAST: screen_x = (unsigned char)(screen_x == SCREENS_X - 1 ? 0 : screen_x + 1); break;
    case SOUTH: screen_y = (unsigned char)(screen_y == SCREENS_Y - 1 ? 0 : screen_y + 1); break;
    case WEST: screen_x = (unsigned char)((screen_x == 0 ? SCREENS_X : screen_x) - 1); break;
    default: break;
    }
    screen = screen_y * SCREENS_X + screen_x;
    area = FIRST_AREA[screen] + (target >> 3) - 1;
}

/* Marks those of these cells that are unreached as leading that way. */
static void reach(unsigned char y, row cells, unsigned char way) {
    cells &= unreached[y];
    if (cells) {
        reached[y] |= cells;
        unreached[y] &= (row)~cells;
        low_bit[y] |= way & 1 ? cells : 0;
        high_bit[y] |= way & 2 ? cells : 0;
        grew = 1;
    }
}

/* Carries the search back across each border, the furthest first. That takes no step: every route crosses each once. */
static void cross_borders(void) {
    static unsigned char border, side, first, y, end;
    static row facing;
    for (border = border_count; border != 0;) {
        side = borders[--border];
        first = (unsigned char)(border * STRIDE);
        if (side == NORTH) {
#if HAS_FENCES
            y = (unsigned char)(first + STRIDE + SCREEN_H - 1);
            facing = (row)~south_fences[y];
            reach(first, facing & reached[y], NORTH);
#else
            reach(first, reached[first + STRIDE + SCREEN_H - 1], NORTH);
#endif
        } else if (side == SOUTH) {
#if HAS_FENCES
            y = (unsigned char)(first + SCREEN_H - 1);
            facing = (row)~south_fences[y];
            reach(y, facing & reached[first + STRIDE], SOUTH);
#else
            reach((unsigned char)(first + SCREEN_H - 1), reached[first + STRIDE], SOUTH);
#endif
        } else {
            facing = side == EAST ? 1 : LAST_COLUMN;
            end = (unsigned char)(first + SCREEN_H);
            for (y = first; y != end; ++y) {
#if HAS_FENCES
                if (east_fences[side == EAST ? y : y + STRIDE] & LAST_COLUMN) {
                    continue;
                }
#endif
                if ((reached + STRIDE)[y] & facing && unreached[y]) {
                    reach(y, side == EAST ? LAST_COLUMN : 1, side);
                }
            }
        }
    }
}

/* Starts from the last target's cells, with the walker's area located. */
static void start_search(unsigned label) {
    static unsigned char y, last, first, hop, side;
    static row cells;
    for (y = 0; y != ROWS; ++y) {
        unreached[y] = reached[y] = low_bit[y] = high_bit[y] = 0;
    }
    first = border_count = 0;
#if HAS_FENCES
    load_fences(first);
#endif
    for (hop = 0; hop <= LOOKAHEAD; ++hop) {
        for (y = 0, end_row = first; y != SCREEN_H; ++y, ++end_row) {
            cells = labelled(y, label) | unreached[end_row];
            unreached[end_row] = cells;
        }
        side = (unsigned char)(targets[hop] & 7);
        label = targets[hop] >> 3;
        if (side == GOAL) {
            reach((unsigned char)(first + (label >> 5)), (row)((row)1 << (label & 31)), NORTH);
            cross_borders();
            return;
        }
        enter(targets[hop]);
        if (side != INSIDE) {
            borders[border_count++] = side;
            first += STRIDE;
#if HAS_FENCES
            load_fences(first);
#endif
        }
    }
    /* Across a north or south border, only the nearest row is read. */
    last = side == SOUTH ? 0 : SCREEN_H - 1;
    for (y = side == NORTH ? last : 0; y <= last; ++y) {
        reached[first + y] = labelled(y, label);
    }
    cross_borders();
    /* Nothing more is reached in the target, so its border is done with. */
    if (side != INSIDE) {
        --border_count;
    }
}

/* Takes the search one step further within each screen. */
#if HAS_FENCES
static void spread(void) {
    static unsigned char y;
    /* The cells of this row that have a reached cell on that side, and no fence between. */
    static row north, east, south, west;
    static row here, fresh, rest;
    north = 0;
    for (y = 0; y != end_row; ++y) {
        here = reached[y];
        rest = (row)~east_fences[y];
        east = rest & (row)(here >> 1);
        west = (row)((rest & here) << 1);
        rest = (row)~south_fences[y];
        south = rest & (reached + 1)[y];
        fresh = (row)(north | east | south | west) & unreached[y];
        if (fresh) {
            /* North is preferred, then east, south and west. */
            rest = fresh & (row)~north;
            east &= rest;
            rest &= (row)~east;
            low_bit[y] |= east | (rest & (row)~south);
            high_bit[y] |= rest;
            reached[y] = here | fresh;
            unreached[y] &= (row)~fresh;
            grew = 1;
        }
        north = here & (row)~south_fences[y];
    }
}
#else
static void spread(void) {
    static unsigned char y;
    static row above, here, below, fresh, rest, east;
    here = 0;
    below = reached[0];
    for (y = 0; y != end_row; ++y) {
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
}
#endif

/* The located area's exit toward another that it is connected to. */
static unsigned exit_toward(number goal_area) {
    static number zone, goal_zone, at;
    static unsigned char bits;
    static const unsigned char *byte;
    zone = ZONE[area];
    goal_zone = ZONE[goal_area];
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

#if HAS_ONE_WAY_STEPS
/* The next step of a route that takes no one-way step. */
static int next_in_part(int x, int y, int goal_x, int goal_y) {
#else
int prefix_router_next(int x, int y, int goal_x, int goal_y) {
#endif
    static number goal_area;
    static unsigned label, goal, target;
    static unsigned char hop, is_stale;
    static row bit;
    if ((unsigned)x >= SCREENS_X * SCREEN_W || (unsigned)goal_x >= SCREENS_X * SCREEN_W ||
        (unsigned)y >= SCREENS_Y * SCREEN_H || (unsigned)goal_y >= SCREENS_Y * SCREEN_H) {
        return PREFIX_ROUTER_NO_ROUTE;
    }
    if (x == goal_x && y == goal_y) {
        return PREFIX_ROUTER_ARRIVED;
    }
    if (locate((unsigned)goal_x, (unsigned)goal_y) == 0) {
        return PREFIX_ROUTER_NO_ROUTE;
    }
    goal_area = area;
    goal = (unsigned)cell_y << 8 | (unsigned)cell_x << 3 | (unsigned)GOAL;
    label = locate((unsigned)x, (unsigned)y);
    if (label == 0 || FIRST_CONNECTED[ZONE[area]] != FIRST_CONNECTED[ZONE[goal_area]]) {
        return PREFIX_ROUTER_NO_ROUTE;
    }
    is_stale = area != searched_area;
    searched_area = area;
    for (hop = 0;; ++hop) {
        target = area == goal_area ? goal : exit_toward(goal_area);
        if (target != targets[hop]) {
            targets[hop] = target;
            is_stale = 1;
        }
        if (hop == LOOKAHEAD || target == goal) {
            break;
        }
        enter(target);
    }
    if (is_stale) {
        start_search(hop == 0 ? label : locate((unsigned)x, (unsigned)y));
    }
    bit = (row)((row)1 << cell_x);
    while (unreached[cell_y] & bit) {
        grew = 0;
        spread();
        if (border_count != 0) {
            cross_borders();
        }
        if (!grew) {
            return PREFIX_ROUTER_NO_ROUTE;
        }
    }
    return (low_bit[cell_y] & bit ? 1 : 0) | (high_bit[cell_y] & bit ? 2 : 0);
}
#if HAS_ONE_WAY_STEPS

/* By part: 1 more than the fewest one-way steps to the part that was last ranked for, or 0 if none lead there. */
static part rank[PART_COUNT + 1];

/* Bellman-Ford over the one-way steps. The ranks are kept from call to call. */
static void rank_parts(part goal_part) {
    static one_way step;
    static part from, to;
    if (rank[goal_part] == 1) {
        return;
    }
    for (from = PART_COUNT; from != 0; --from) {
        rank[from] = 0;
    }
    rank[goal_part] = 1;
    do {
        grew = 0;
        for (step = 0; step != ONE_WAY_COUNT; ++step) {
            from = ONE_WAY_FROM[step];
            to = ONE_WAY_TO[step];
            if (rank[to] != 0 && (rank[from] == 0 || rank[from] - 1 > rank[to])) {
                rank[from] = (part)(rank[to] + 1);
                grew = 1;
            }
        }
    } while (grew);
}

static part part_at(int x, int y) {
    if ((unsigned)x >= SCREENS_X * SCREEN_W || (unsigned)y >= SCREENS_Y * SCREEN_H ||
        locate((unsigned)x, (unsigned)y) == 0) {
        return 0;
    }
    return PART[ZONE[area]];
}

/* Between parts, makes for the one-way step that is nearest the goal, among those on a way with the fewest. The
   choice must not depend on where in its part the walker is, or the walker could go to and fro. */
int prefix_router_next(int x, int y, int goal_x, int goal_y) {
    static part own, goal_part;
    static one_way step, best;
    static int across, down, distance, least;
    goal_part = part_at(goal_x, goal_y);
    own = part_at(x, y);
    if (own == goal_part || own == 0 || goal_part == 0) {
        return next_in_part(x, y, goal_x, goal_y);
    }
    rank_parts(goal_part);
    if (rank[own] == 0) {
        return PREFIX_ROUTER_NO_ROUTE;
    }
    least = INT_MAX;
    for (step = 0; step != ONE_WAY_COUNT; ++step) {
        if (ONE_WAY_FROM[step] == own && rank[ONE_WAY_TO[step]] == rank[own] - 1) {
            across = (int)ONE_WAY_X[step] - goal_x;
            down = (int)ONE_WAY_Y[step] - goal_y;
            distance = (across < 0 ? -across : across) + (down < 0 ? -down : down);
            if (distance < least) {
                least = distance;
                best = step;
            }
        }
    }
    if (x == (int)ONE_WAY_X[best] && y == (int)ONE_WAY_Y[best]) {
        return ONE_WAY_DIRECTION[best];
    }
    return next_in_part(x, y, (int)ONE_WAY_X[best], (int)ONE_WAY_Y[best]);
}
#endif
