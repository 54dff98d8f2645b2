#include "formats/art/model_files.h"
#include "formats/io/json_reader.h"
#include "formats/io/named_files.h"

#include <tiny_gltf.h>

#include <cmath>
#include <cstring>

namespace mapkiln {

namespace {

struct Transform {
    std::array<Vector, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vector origin;

    Vector along(Vector way) const { return axes[0] * way.x + axes[1] * way.y + axes[2] * way.z; }
    Vector of(Vector point) const { return origin + along(point); }
    Transform of(const Transform& inner) const {
        return {{along(inner.axes[0]), along(inner.axes[1]), along(inner.axes[2])}, of(inner.origin)};
    }
    bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }
};

Vector vectorIn(const std::vector<double>& numbers, std::size_t first, Vector otherwise) {
    return numbers.size() < first + 3 ? otherwise
                                      : Vector{numbers[first], numbers[first + 1], numbers[first + 2]};
}

Transform transformOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return {{vectorIn(node.matrix, 0, {}), vectorIn(node.matrix, 4, {}), vectorIn(node.matrix, 8, {})},
                vectorIn(node.matrix, 12, {})};
    }
    const Vector axis = vectorIn(node.rotation, 0, {});
    const double real = node.rotation.size() == 4 ? node.rotation[3] : 1;
    const auto rotated = [&](Vector way) { return way + cross(axis, cross(axis, way) + way * real) * 2; };
    const Vector scale = vectorIn(node.scale, 0, {1, 1, 1});
    return {{rotated({scale.x, 0, 0}), rotated({0, scale.y, 0}), rotated({0, 0, scale.z})},
            vectorIn(node.translation, 0, {})};
}

/// glTF's colours are linear light, and the game's are as a screen shows them.
double encoded(double light) {
    return light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
}

/// The JSON of a GLB. The library lets the chunk after it run eight bytes past the end of the file.
std::string_view jsonOfGlb(const SourceFile& file) {
    constexpr std::size_t kFileHeader = 12;
    constexpr std::size_t kChunkHeader = 8;
    std::string_view rest = std::string_view(file.bytes).substr(std::min(kFileHeader, file.bytes.size()));
    const auto takeChunk = [&] {
        std::uint32_t length = 0;
        rest.copy(reinterpret_cast<char*>(&length), sizeof length);
        if (rest.size() < kChunkHeader + length) {
            throw FileError(file.path, "this is not a sound glTF: it is cut short");
        }
        const std::string_view chunk = rest.substr(kChunkHeader, length);
        rest.remove_prefix(kChunkHeader + length);
        return chunk;
    };
    const std::string_view json = takeChunk();
    if (rest.size() >= kChunkHeader) {
        takeChunk();
    }
    return json;
}

/// The library takes no limits, so the JSON is held to ours first. Gives the number of buffers.
std::size_t checkGltfJson(std::string_view json, const std::filesystem::path& file) {
    const JsonValue root = JsonValue::parse(json, file, 1, kGltfValueLimit);
    if (const std::optional<JsonValue> materials = root.find("materials")) {
        materials->items(kMaterialLimit);
    }
    const std::vector<JsonValue> buffers =
        root.find("buffers") ? root["buffers"].items() : std::vector<JsonValue>{};
    std::int64_t bytes = 0;
    for (const JsonValue& buffer : buffers) {
        kGltfBufferLimit.check(bytes += buffer["byteLength"].wholeNumber(1, std::int64_t{1} << 53), file,
                               buffer.place());
    }
    return buffers.size();
}

/// The library checks none of the numbers by which one part names another, so each use here does.
class GltfReader {
public:
    GltfReader(const SourceFile& file, int mostTriangles)
        : file_(file), mostTriangles_(mostTriangles), files_(file.path) {}

    ModelFile read() && {
        load();
        art_.parts = files_.paths();
        visited_.resize(gltf_.nodes.size());
        for (const int node : part(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene").nodes) {
            addNode(node, {}, 0);
        }
        return std::move(art_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw FileError(file_.path, cause); }

    template <typename Part>
    const Part& part(const std::vector<Part>& parts, int index, const std::string& kind) const {
        if (index < 0 || index >= std::ssize(parts)) {
            fail("this model needs " + kind + " " + std::to_string(index) + ", which it does not have");
        }
        return parts[index];
    }

    /// The library asks for the buffers first. What it asks for after them is a texture, and is not read.
    tinygltf::FsCallbacks fileAccess() {
        tinygltf::FsCallbacks access{};
        access.ExpandFilePath = [](const std::string& name, void*) { return name; };
        access.FileExists = [](const std::string&, void* self) {
            const auto& reader = *static_cast<GltfReader*>(self);
            return reader.gltf_.buffers.size() < reader.bufferCount_;
        };
        access.ReadWholeFile = [](std::vector<unsigned char>* bytes, std::string*, const std::string& name,
                                  void* self) {
            const SourceFile file = static_cast<GltfReader*>(self)->files_.read(name);
            bytes->assign(file.bytes.begin(), file.bytes.end());
            return true;
        };
        access.user_data = this;
        return access;
    }

    void load() {
        tinygltf::TinyGLTF loader;
        loader.SetFsCallbacks(fileAccess());
        // Textures are not used, so they need not be there.
        loader.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int,
                                 const unsigned char*, int, void*) { return true; },
                              nullptr);
        std::string errors;
        std::string warnings;
        const bool isBinary = file_.bytes.starts_with("glTF");
        bufferCount_ = checkGltfJson(isBinary ? jsonOfGlb(file_) : file_.text(), file_.path);
        const std::string_view bytes = isBinary ? std::string_view(file_.bytes) : file_.text();
        const auto size = static_cast<unsigned>(bytes.size());
        if (isBinary
                ? !loader.LoadBinaryFromMemory(&gltf_, &errors, &warnings,
                                               reinterpret_cast<const unsigned char*>(bytes.data()), size, "")
                : !loader.LoadASCIIFromString(&gltf_, &errors, &warnings, bytes.data(), size, "")) {
            fail("this is not a sound glTF: " +
                 errors.substr(0, std::min<std::size_t>(errors.find('\n'), 200)));
        }
        for (const std::string& extension : gltf_.extensionsRequired) {
            if (extension.ends_with("_compression")) {
                fail("this model needs " + extension + "; export it without compression");
            }
        }
    }

    template <typename Stored>
    static double numberAt(const unsigned char* bytes, bool isFraction) {
        Stored stored{};
        std::memcpy(&stored, bytes, sizeof stored);
        return static_cast<double>(stored) /
               (isFraction ? static_cast<double>(std::numeric_limits<Stored>::max()) : 1);
    }

    double component(const tinygltf::Accessor& accessor, std::size_t element, std::size_t which) const {
        if (accessor.sparse.isSparse) {
            fail("this model has sparse accessors; export it without them");
        }
        const tinygltf::BufferView& view = part(gltf_.bufferViews, accessor.bufferView, "buffer view");
        const std::vector<unsigned char>& data = part(gltf_.buffers, view.buffer, "buffer").data;
        const int width = tinygltf::GetComponentSizeInBytes(accessor.componentType);
        const int stride = accessor.ByteStride(view);
        const std::size_t at = view.byteOffset + accessor.byteOffset + element * stride + which * width;
        if (stride <= 0 || width <= 0 || element >= accessor.count || at >= data.size() ||
            at + width > data.size()) {
            fail("this model reads beyond the end of its data");
        }
        switch (accessor.componentType) {
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return numberAt<float>(&data[at], false);
        case TINYGLTF_COMPONENT_TYPE_BYTE: return numberAt<std::int8_t>(&data[at], accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return numberAt<std::uint8_t>(&data[at], accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return numberAt<std::int16_t>(&data[at], accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return numberAt<std::uint16_t>(&data[at], accessor.normalized);
        default: return numberAt<std::uint32_t>(&data[at], false);
        }
    }

    Vector attribute(const tinygltf::Primitive& primitive, const char* name, std::size_t vertex,
                     Vector otherwise) const {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            return otherwise;
        }
        const tinygltf::Accessor& accessor = part(gltf_.accessors, found->second, "accessor");
        return {component(accessor, vertex, 0), component(accessor, vertex, 1),
                component(accessor, vertex, 2)};
    }

    void addFace(const tinygltf::Primitive& primitive, const std::array<std::size_t, 3>& places,
                 const Transform& transform) {
        Triangle triangle;
        Vector light;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const double vertex =
                primitive.indices < 0
                    ? static_cast<double>(places[corner])
                    : component(part(gltf_.accessors, primitive.indices, "accessor"), places[corner], 0);
            const auto index =
                static_cast<std::size_t>(vertex >= 0 && vertex < UINT32_MAX ? vertex : UINT32_MAX);
            triangle.corners[corner] = transform.of(attribute(primitive, "POSITION", index, {}));
            light = light + attribute(primitive, "COLOR_0", index, {1, 1, 1}) * (1.0 / 3);
        }
        if (transform.mirrors()) {
            std::swap(triangle.corners[1], triangle.corners[2]);
        }
        const Vector base = primitive.material < 0
                                ? Vector{1, 1, 1}
                                : vectorIn(part(gltf_.materials, primitive.material, "material")
                                               .pbrMetallicRoughness.baseColorFactor,
                                           0, {1, 1, 1});
        triangle.colour =
            colourOf({encoded(light.x * base.x), encoded(light.y * base.y), encoded(light.z * base.z)});
        addTriangle(art_.model, triangle, file_, mostTriangles_);
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const Transform& transform) {
        kGltfValueLimit.check(++primitives_, file_.path);
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
            return;
        }
        const std::size_t count =
            part(gltf_.accessors,
                 primitive.indices >= 0 ? primitive.indices : primitive.attributes.at("POSITION"), "accessor")
                .count;
        for (std::size_t last = 2; last < count; last += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
            std::array places{primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : last - 2, last - 1, last};
            if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && last % 2 == 1) {
                std::swap(places[0], places[1]);
            }
            addFace(primitive, places, transform);
        }
    }

    void addNode(int index, const Transform& outer, int depth) {
        kNestingLimit.check(depth, file_.path);
        const tinygltf::Node& node = part(gltf_.nodes, index, "node");
        if (visited_[index]) {
            fail("this model's nodes are not a tree");
        }
        visited_[index] = true;
        const Transform transform = outer.of(transformOf(node));
        if (node.mesh >= 0) {
            for (const tinygltf::Primitive& primitive : part(gltf_.meshes, node.mesh, "mesh").primitives) {
                addPrimitive(primitive, transform);
            }
        }
        for (const int child : node.children) {
            addNode(child, transform, depth + 1);
        }
    }

    const SourceFile& file_;
    int mostTriangles_;
    NamedFiles files_;
    std::size_t bufferCount_ = 0;
    int primitives_ = 0;
    tinygltf::Model gltf_;
    std::vector<bool> visited_;
    ModelFile art_;
};

} // namespace

ModelFile readGltf(const SourceFile& file, int mostTriangles) {
    return GltfReader(file, mostTriangles).read();
}

} // namespace mapkiln
