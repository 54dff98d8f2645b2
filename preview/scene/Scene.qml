import QtQuick
import QtQuick3D

// A unit is a cell: x east, y up, z south. SceneView sets every property here.
Item {
    id: root

    required property Item atlasData
    required property Item shadowData
    required property Item groundLightData
    required property Item lightListData

    property real renderScale: 1
    property vector3d eye
    property vector3d eyeRotation
    property real fieldOfView: 36
    property real clipNear: 1
    property real clipFar: 100

    property vector3d skyBelow
    property vector3d skyAbove
    property vector3d sun
    property vector3d toSun
    property real exposure
    property real maxGroundLight
    property vector2d groundLightSize
    property bool filtersAtlas
    property bool shadowWraps
    property vector2d shadowTexel
    // Along the normal, and toward the sun.
    property vector2d shadowOffsets
    // The shadow map's origin in x and y, its texels per cell, and the height of a texel value of 255.
    property vector4d shadowPlacing

    function addSurface(properties: var): var {
        return surface.createObject(view.scene, properties);
    }

    function addBlended(properties: var): var {
        return blended.createObject(view.scene, properties);
    }

    Component {
        id: surface

        Model {
            id: model

            property url vertexShader
            property url fragmentShader
            property bool isTwoSided
            property real cornerInset

            materials: CustomMaterial {
                property vector3d skyBelow: root.skyBelow
                property vector3d skyAbove: root.skyAbove
                property vector3d sun: root.sun
                property vector3d toSun: root.toSun
                property real exposure: root.exposure
                property real maxGroundLight: root.maxGroundLight
                property vector2d groundLightSize: root.groundLightSize
                property vector2d shadowTexel: root.shadowTexel
                property vector2d shadowOffsets: root.shadowOffsets
                property vector4d shadowPlacing: root.shadowPlacing
                property real cornerInset: model.cornerInset
                property TextureInput atlas: TextureInput { texture: atlasTexture }
                property TextureInput shadowMap: TextureInput { texture: shadowTexture }
                property TextureInput groundLight: TextureInput { texture: groundLightTexture }
                property TextureInput lightList: TextureInput { texture: lightListTexture }

                shadingMode: CustomMaterial.Unshaded
                cullMode: model.isTwoSided ? Material.NoCulling : Material.BackFaceCulling
                vertexShader: model.vertexShader
                fragmentShader: model.fragmentShader
            }
        }
    }

    Component {
        id: blended

        Model {
            id: model

            property bool isOnTop

            materials: CustomMaterial {
                property real isOnTop: model.isOnTop ? 1 : 0

                shadingMode: CustomMaterial.Unshaded
                cullMode: Material.NoCulling
                vertexShader: "blended.vert"
                fragmentShader: "blended.frag"
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
            }
        }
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
            clipNear: root.clipNear
            clipFar: root.clipFar
        }

        Texture {
            id: atlasTexture

            objectName: "texture"
            sourceItem: root.atlasData
            minFilter: root.filtersAtlas ? Texture.Linear : Texture.Nearest
            magFilter: minFilter
            tilingModeHorizontal: Texture.ClampToEdge
            tilingModeVertical: Texture.ClampToEdge
        }

        Texture {
            id: groundLightTexture

            objectName: "texture"
            sourceItem: root.groundLightData
            tilingModeHorizontal: Texture.ClampToEdge
            tilingModeVertical: Texture.ClampToEdge
        }

        Texture {
            id: shadowTexture

            objectName: "texture"
            sourceItem: root.shadowData
            tilingModeHorizontal: root.shadowWraps ? Texture.Repeat : Texture.ClampToEdge
            tilingModeVertical: tilingModeHorizontal
            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
        }

        Texture {
            id: lightListTexture

            objectName: "texture"
            sourceItem: root.lightListData
            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
        }
    }
}
