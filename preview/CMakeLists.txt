mapkiln_layer(mapkiln_frame FOLDERS preview/frame USES mapkiln_baker mapkiln_sim)

if(MAPKILN_GUI)
  mapkiln_layer(mapkiln_scene FOLDERS preview/scene USES mapkiln_frame LIBRARIES Qt6::Quick Qt6::Quick3D)
  set_target_properties(mapkiln_scene PROPERTIES AUTOMOC ON)
  target_precompile_headers(mapkiln_scene PRIVATE <QQuickView>)
  qt_add_resources(mapkiln_scene scene PREFIX /scene BASE scene FILES scene/Scene.qml)
endif()
