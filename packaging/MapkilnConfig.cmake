include("${CMAKE_CURRENT_LIST_DIR}/MapkilnTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/MapkilnBake.cmake")
