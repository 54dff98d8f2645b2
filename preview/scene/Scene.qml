import QtQuick
import QtQuick3D

// A unit is a cell: x east, y up, z south. SceneView sets every property here.
Item {
    id: root

    // Each has a geometry, a table of instances, a layer (0 is solid), and a bias for its turn to be drawn.
    required property var batches
    required property TextureData shadowHeights
    property real renderScale: 1
    property vector3d eye
    property vector3d eyeRotation
    property real fieldOfView: 36
    property real distance: 30
    property bool wraps
    property int shadowTaps
    property int isLit

    component Solid: CustomMaterial {
        property vector2d sunSlant
        property vector2d shadowTexels
        property real texelsToCell: 1
        property real shadowHeight: 1
        property matrix4x4 lightPlaces
        property matrix4x4 lightColours
        property TextureInput shadowMap: TextureInput {}

        objectName: "solid"
        shadingMode: CustomMaterial.Unshaded
    }

    View3D {
        id: view

        width: Math.max(1, Math.round(root.width * root.renderScale))
        height: Math.max(1, Math.round(root.height * root.renderScale))
        transform: Scale {
            xScale: root.width / view.width
            yScale: root.height / view.height
        }
        // At full size it is drawn straight into the window, which saves copying every pixel.
        renderMode: root.renderScale === 1 ? View3D.Underlay : View3D.Offscreen

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Transparent
        }

        PerspectiveCamera {
            position: root.eye
            eulerRotation: root.eyeRotation
            fieldOfView: root.fieldOfView
            clipNear: root.distance / 12
            clipFar: root.distance * 4 + 200
        }

        Texture {
            id: shadows

            textureData: root.shadowHeights
            tilingModeHorizontal: root.wraps ? Texture.Repeat : Texture.ClampToEdge
            tilingModeVertical: tilingModeHorizontal
            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
        }

        // Point lights are worked out at the corners of small things, and at each pixel of the wide grass.
        Solid {
            id: small

            shadowMap.texture: shadows
            vertexShader: `solid-${root.isLit}.vert`
            fragmentShader: `solid-${root.shadowTaps}-0.frag`
        }

        Solid {
            id: wide

            shadowMap.texture: shadows
            vertexShader: "solid-0.vert"
            fragmentShader: `solid-${root.shadowTaps}-${root.isLit}.frag`
        }

        CustomMaterial {
            id: translucent

            shadingMode: CustomMaterial.Unshaded
            vertexShader: "translucent.vert"
            fragmentShader: "translucent.frag"
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
        }

        Repeater3D {
            model: root.batches

            Model {
                required property var modelData

                geometry: modelData.geometry
                instancing: modelData.table
                visible: modelData.table.isShown
                materials: modelData.layer > 0 ? translucent : modelData.isWide ? wide : small
                depthBias: 1000 * modelData.bias
            }
        }
    }
}
