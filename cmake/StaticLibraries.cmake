# Debian's CMake packages for fmt and pugixml name only their shared libraries. Pointing those targets at archives
# leaves every compiler command as it is, so ccache gives a static build the objects of an ordinary one.
find_library(MAPKILN_FMT_ARCHIVE fmt REQUIRED)
find_library(MAPKILN_PUGIXML_ARCHIVE pugixml REQUIRED)
set_target_properties(fmt::fmt PROPERTIES IMPORTED_LOCATION_NONE ${MAPKILN_FMT_ARCHIVE})
set_target_properties(pugixml::shared PROPERTIES IMPORTED_LOCATION_NONE ${MAPKILN_PUGIXML_ARCHIVE})
