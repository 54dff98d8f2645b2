mapkiln_layer(mapkiln_sim FOLDERS sim sim/swarm sim/combat USES mapkiln_paths)
