#include "formats/models/gltf_material.h"
#include "formats/models/transform.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

Vector vectorIn(const JsonValue& object, std::string_view key, double fallback) {
    const auto [x, y, z] = numbersIn<3>(object, key, {fallback, fallback, fallback});
    return {x, y, z};
}

Transform transformOf(const JsonValue& node) {
    return node.find("matrix") ? Transform::fromMatrix(numbersIn<16>(node, "matrix", {}))
                               : Transform::fromParts(vectorIn(node, "translation", 0),
                                                      numbersIn<4>(node, "rotation", {0, 0, 0, 1}),
                                                      vectorIn(node, "scale", 1));
}

template <std::size_t Count>
std::array<double, Count> elementOf(const GltfAccessor& accessor, std::size_t element) {
    std::array<double, Count> numbers{};
    for (std::size_t component = 0; component < Count; ++component) {
        numbers[component] = accessor.at(element, component);
    }
    return numbers;
}

/// The rest pose of one primitive: morphed by the default weights, then skinned or transformed.
struct RestPose {
    struct Morph {
        GltfAccessor offsets;
        double weight;
    };
    struct Influences {
        GltfAccessor joints;
        GltfAccessor weights;
    };

    GltfAccessor positions;
    Transform transform;
    std::span<const Transform> joints;
    std::vector<Morph> morphs = {};
    std::vector<Influences> influences = {};

    Vector at(std::size_t vertex) const {
        Vector point = positions.vectorAt(vertex);
        for (const Morph& morph : morphs) {
            point = point + morph.offsets.vectorAt(vertex) * morph.weight;
        }
        Vector skinned;
        double total = 0;
        for (const Influences& set : influences) {
            for (std::size_t slot = 0; slot < 4; ++slot) {
                if (const std::size_t joint = set.joints.indexAt(vertex, slot); joint < joints.size()) {
                    skinned = skinned + joints[joint].of(point) * set.weights.at(vertex, slot);
                    total += set.weights.at(vertex, slot);
                }
            }
        }
        return total > 0 ? skinned * (1 / total) : transform.of(point);
    }
};

class GltfReader {
public:
    explicit GltfReader(ModelSource& source)
        : source_(source), file_(source), textures_(source), worldTransforms_(file_.list("nodes").size()) {}

    ModelNodes read() && {
        const std::vector<JsonValue>& scenes = file_.list("scenes");
        if (scenes.empty()) {
            throw FileError(source_.file().path, "this model needs scene 0, which it does not have");
        }
        const std::optional<JsonValue> chosen = file_.root().find("scene");
        for (const JsonValue& node :
             itemsIn(chosen ? file_.entry("scenes", *chosen) : scenes.front(), "nodes")) {
            placeNode(node, {}, std::nullopt, 0);
        }
        // A skin's joints may come after its mesh, so every node is placed first.
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            addMesh(file_.list("nodes")[nodeIndices_[node]], *worldTransforms_[nodeIndices_[node]],
                    nodes_[node].model);
        }
        if (scenes.size() > 1) {
            source_.note(fmt::format("of its {} scenes only the default is used", scenes.size()));
        }
        if (!file_.list("animations").empty()) {
            source_.note("its animations are left out, and its rest pose is used");
        }
        textures_.finish();
        return std::move(nodes_);
    }

private:
    void placeNode(const JsonValue& index, const Transform& outer, std::optional<std::size_t> parent,
                   int depth) {
        kNestingLimit.check(depth, source_.file().path);
        kModelNodeLimit.check(nodes_.size() + 1, source_.file().path);
        const JsonValue& node = file_.entry("nodes", index);
        if (worldTransforms_[index.integer()]) {
            index.fail("this model's nodes are not a tree");
        }
        const Transform transform = *(worldTransforms_[index.integer()] = outer.of(transformOf(node)));
        const std::size_t own = nodes_.size();
        nodes_.push_back({node.find("name") ? node["name"].string() : "", parent, transform.origin});
        nodeIndices_.push_back(index.integer());
        for (const JsonValue& child : itemsIn(node, "children")) {
            placeNode(child, transform, own, depth + 1);
        }
    }

    /// From the mesh's space to the scene's, through each joint.
    const std::vector<Transform>& jointsOf(const JsonValue& index) {
        const JsonValue& skin = file_.entry("skins", index);
        const auto [found, isNew] = skins_.try_emplace(index.integer());
        std::vector<Transform>& joints = found->second;
        const std::optional<JsonValue> inverses = skin.find("inverseBindMatrices");
        for (const JsonValue& joint : isNew ? skin["joints"].items() : std::vector<JsonValue>{}) {
            const Transform local = transformOf(file_.entry("nodes", joint));
            joints.push_back(worldTransforms_[joint.integer()].value_or(local).of(
                inverses ? Transform::fromMatrix(elementOf<16>(file_.accessor(*inverses), joints.size()))
                         : Transform{}));
        }
        return joints;
    }

    std::vector<Transform> instancesOf(const JsonValue& node, const Transform& transform) {
        const std::optional<JsonValue> instancing = extensionOf(node, "EXT_mesh_gpu_instancing");
        if (!instancing) {
            return {transform};
        }
        std::size_t count = 0;
        const auto attribute = [&](std::string_view name) {
            const std::optional<JsonValue> index = (*instancing)["attributes"].find(name);
            std::optional<GltfAccessor> accessor =
                index ? std::optional(file_.accessor(*index)) : std::nullopt;
            count = accessor ? accessor->size() : count;
            return accessor;
        };
        const std::optional<GltfAccessor> translations = attribute("TRANSLATION");
        const std::optional<GltfAccessor> rotations = attribute("ROTATION");
        const std::optional<GltfAccessor> scales = attribute("SCALE");
        kModelNodeLimit.check(instances_ += count, source_.file().path, instancing->location());
        std::vector<Transform> instances;
        instances.reserve(count);
        for (std::size_t at = 0; at < count; ++at) {
            instances.push_back(transform.of(Transform::fromParts(
                translations ? translations->vectorAt(at) : Vector{},
                rotations ? elementOf<4>(*rotations, at) : std::array<double, 4>{0, 0, 0, 1},
                scales ? scales->vectorAt(at) : Vector{1, 1, 1})));
        }
        return instances;
    }

    RestPose poseOf(const JsonValue& node, const JsonValue& mesh, const JsonValue& primitive,
                    const Transform& transform) {
        const JsonValue attributes = primitive["attributes"];
        RestPose pose{file_.accessor(attributes["POSITION"]), transform, {}};
        const std::vector<JsonValue> targets = itemsIn(primitive, "targets");
        const std::vector<JsonValue> weights = itemsIn(node.find("weights") ? node : mesh, "weights");
        kMorphLimit.check(std::max(targets.size(), weights.size()), source_.file().path,
                          primitive.location());
        for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
            if (targets[target].find("POSITION") && weights[target].real() != 0) {
                pose.morphs.push_back({file_.accessor(targets[target]["POSITION"]), weights[target].real()});
            }
        }
        for (const char* set : {"0", "1"}) {
            if (const std::optional<JsonValue> joints = attributes.find(fmt::format("JOINTS_{}", set));
                joints && node.find("skin")) {
                pose.joints = jointsOf(node["skin"]);
                pose.influences.push_back(
                    {file_.accessor(*joints), file_.accessor(attributes[fmt::format("WEIGHTS_{}", set)])});
            }
        }
        return pose;
    }

    void addMesh(const JsonValue& node, const Transform& transform, Model& model) {
        const std::optional<JsonValue> index = node.find("mesh");
        if (!index) {
            return;
        }
        const JsonValue& mesh = file_.entry("meshes", *index);
        for (const Transform& instance : instancesOf(node, transform)) {
            for (const JsonValue& primitive : mesh["primitives"].items()) {
                kGltfValueLimit.check(++primitives_, source_.file().path);
                if (primitive["attributes"].find("POSITION")) {
                    addPrimitive(primitive, poseOf(node, mesh, primitive, instance), model);
                }
            }
        }
    }

    void addPrimitive(const JsonValue& primitive, const RestPose& pose, Model& model) {
        enum Mode { Triangles = 4, Strip, Fan };
        const int mode = primitive.find("mode") ? primitive["mode"].integer(0, Fan) : Triangles;
        if (mode < Triangles) {
            source_.note("lines and points are left out");
            return;
        }
        const GltfSurface surface(file_, primitive, source_, textures_);
        const std::optional<GltfAccessor> indices =
            primitive.find("indices") ? std::optional(file_.accessor(primitive["indices"])) : std::nullopt;
        const bool mirrors = (pose.joints.empty() ? pose.transform : pose.joints.front()).mirrors();
        const std::size_t count = indices.value_or(pose.positions).size();
        for (std::size_t last = 2; last < count; last += mode == Triangles ? 3 : 1) {
            std::array vertices{mode == Fan ? 0 : last - 2, last - 1, last};
            if (mode == Strip && last % 2 == 1) {
                std::swap(vertices[0], vertices[1]);
            }
            if (mirrors) {
                std::swap(vertices[1], vertices[2]);
            }
            for (std::size_t& vertex : vertices) {
                vertex = indices ? indices->indexAt(vertex) : vertex;
            }
            addTriangle(pose, surface, vertices, model);
        }
    }

    void addTriangle(const RestPose& pose, const GltfSurface& surface,
                     const std::array<std::size_t, 3>& vertices, Model& model) {
        const Triangle triangle{{pose.at(vertices[0]), pose.at(vertices[1]), pose.at(vertices[2])}, {}};
        source_.count(triangle);
        if (const std::optional<Colour> colour = surface.colourOver(vertices)) {
            model.push_back({triangle.corners, *colour});
        }
    }

    ModelSource& source_;
    GltfFile file_;
    ModelTextures textures_;
    /// World transforms, by glTF node index. Empty for a node that is not in the scene.
    std::vector<std::optional<Transform>> worldTransforms_;
    std::map<int, std::vector<Transform>> skins_;
    ModelNodes nodes_;
    /// The glTF node index of each entry of `nodes_`.
    std::vector<int> nodeIndices_;
    std::size_t instances_ = 0;
    int primitives_ = 0;
};

} // namespace

ModelNodes readGltf(ModelSource& source) {
    return GltfReader(source).read();
}

} // namespace mapkiln
