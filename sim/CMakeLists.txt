mapkiln_layer(sim sim/swarm sim/combat sim/statistics sim/territory USES bake/figures)
mapkiln_library(mapkiln_sim mapkiln_figures)
mapkiln_optimise_sanitized(mapkiln_sim)
