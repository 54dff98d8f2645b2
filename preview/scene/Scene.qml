import QtQuick
import QtQuick3D

// A unit is a cell: x east, y up, z south. SceneView sets every property here.
View3D {
    id: scene

    required property Instancing boxes
    property vector3d eye
    property real pitch
    property real fieldOfView
    property real distance

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#14181d"
    }

    PerspectiveCamera {
        position: scene.eye
        eulerRotation.x: scene.pitch - 90
        fieldOfView: scene.fieldOfView
        clipNear: scene.distance / 4
        clipFar: scene.distance * 4
    }

    DirectionalLight {
        eulerRotation: Qt.vector3d(-62, -35, 0)
        brightness: 0.9
        ambientColor: "#606060"
    }

    Model {
        source: "#Cube"
        instancing: scene.boxes
        materials: DefaultMaterial {}
    }
}
