mapkiln_layer(sim sim/swarm sim/combat sim/statistics sim/territory USES bake/paths bake/proof)
mapkiln_library(mapkiln_sim mapkiln_paths mapkiln_proof)
