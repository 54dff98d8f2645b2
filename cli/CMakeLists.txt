mapkiln_layer(cli USES formats/ship formats/inspect formats/git formats/review formats/territory)
mapkiln_library(mapkiln_cli mapkiln_formats)
target_link_libraries(mapkiln_cli PRIVATE CLI11::CLI11)
target_compile_definitions(mapkiln_cli PRIVATE MAPKILN_VERSION="${PROJECT_VERSION}")
# Not 0: the linker would keep these unoptimised copies of the standard templates for the whole program.
mapkiln_optimise(mapkiln_cli 1)

mapkiln_program(mapkiln main.cpp)
add_executable(Mapkiln::mapkiln ALIAS mapkiln)
target_link_libraries(mapkiln PRIVATE mapkiln_cli)
mapkiln_warnings(mapkiln)
