#!/usr/bin/env python3
"""Write a game of Tiled maps, and its link: large_game.py FOLDER MAPS CELLS_A_SIDE"""
import json
import random
import sys
from pathlib import Path

TILE, TILE_SETS, SETS_IN_MAP, TILES_IN_SET, ROOM = 32, 120, 7, 256, 16
# The share of each layer's cells that have a tile.
ART_LAYERS = {"Ground": 1, "Detail": 0.08, "Shadows": 0.03, "Fringe": 0.05, "Over": 0.03}
WARPS_IN_MAP, SPAWNS_IN_MAP = 6, 12

folder, count, side = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
rng = random.Random(1)
rooms = [(x, y) for y in range(0, side - ROOM + 1, ROOM) for x in range(0, side - ROOM + 1, ROOM)]


def walls() -> list[list[int]]:
    """Rooms with pillars, joined by corridors through their middles, and some sealed scenery."""
    grid = [[2] * side for _ in range(side)]
    for left, top in rooms:
        margin = rng.randrange(2, 6)
        for y in range(top + margin, top + ROOM - margin):
            for x in range(left + margin, left + ROOM - margin):
                grid[y][x] = 2 * (rng.random() < 0.05)
        for along in range(ROOM):
            grid[top + ROOM // 2][left + along] = grid[top + along][left + ROOM // 2] = 0
        grid[top + ROOM // 2][left] = 1  # The rules make this tile floor.
        grid[top][left] = 2 * (rng.random() > 0.05)
    return grid


def art(share: float) -> list[list[int]]:
    pool = [rng.randrange(3, 3 + SETS_IN_MAP * TILES_IN_SET) if rng.random() < share else 0 for _ in range(8 * side)]
    return [pool[start:start + side] for start in (rng.randrange(7 * side) for _ in range(side))]


def layer(name: str, rows: list[list[int]]) -> str:
    data = ",\n".join(",".join(map(str, row)) for row in rows)
    return f'<layer name="{name}" width="{side}" height="{side}">\n<data encoding="csv">\n{data}\n</data>\n</layer>'


def thing(number: int, kind: str, x: int, y: int, **fields: object) -> str:
    properties = "".join(f'<property name="{name}" value="{value}"/>\n' for name, value in fields.items())
    return (f'<object id="{number}" type="{kind}" x="{x * TILE}" y="{y * TILE}" width="{TILE}" height="{TILE}">\n'
            f"<properties>\n{properties}</properties>\n</object>")


def things(index: int) -> list[str]:
    """The first warp leads to the next map. One other in fifty is aimed at a wall."""
    objects = []
    for nth, (left, top) in enumerate(rng.sample(rooms, WARPS_IN_MAP)):
        x, y = rng.choice(rooms)
        aim = 1 if nth > 0 and rng.random() < 0.02 else ROOM // 2
        objects.append(thing(nth + 1, "warp", left + ROOM // 2, top + 3, dest_x=x + aim, dest_y=y + aim,
                             dest_map=f"map{rng.randrange(count) if nth > 0 else (index + 1) % count}"))
    for nth in range(SPAWNS_IN_MAP):
        objects.append(thing(WARPS_IN_MAP + nth + 1, "spawn", rng.randrange(side), rng.randrange(side),
                             monster=rng.randrange(100), most=3, delay=2000))
    return objects


(folder / "maps").mkdir(parents=True)
(folder / "tiles").mkdir()
for number in range(TILE_SETS):
    (folder / f"tiles/set{number}.tsx").write_text(
        f'<tileset name="set{number}" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{TILES_IN_SET}" columns="16">\n'
        f'<image source="set{number}.png" width="512" height="512"/>\n</tileset>\n')
for number in range(count):
    (folder / f"maps/map{number}.tmx").write_text("\n".join([
        f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="{TILE}" tileheight="{TILE}">',
        f'<tileset firstgid="1" name="collision" tilewidth="{TILE}" tileheight="{TILE}" tilecount="2"/>',
        *(f'<tileset firstgid="{3 + nth * TILES_IN_SET}" source="../tiles/set{chosen}.tsx"/>'
          for nth, chosen in enumerate(rng.sample(range(TILE_SETS), SETS_IN_MAP))),
        *(layer(name, art(share)) for name, share in ART_LAYERS.items()),
        layer("Collision", walls()),
        '<objectgroup name="Objects">', *things(number), "</objectgroup>\n</map>\n"]))
(folder / "game.kiln.json").write_text(json.dumps({
    "format": "mapkiln-map", "version": 3,
    "link": {"sources": ["maps"], "options": {
        "layer": ["Collision"], "start": f"map0:{ROOM // 2},{ROOM // 2}",
        "rule": ["tiles * in Collision with .id=0 is floor",
                 "warp is warp, map=@dest_map, x=@dest_x, y=@dest_y", "* is ignored"]}}}))
