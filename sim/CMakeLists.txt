mapkiln_layer(mapkiln_sim FOLDERS sim sim/swarm sim/combat sim/statistics sim/territory
  USES mapkiln_paths mapkiln_dungeon)
