// This is not a library's glTF reader, because each error must give its place in the JSON, and counts and
// buffer sizes must be checked against limits before anything is allocated for them.

#include "formats/models/gltf_file.h"

#include "formats/io/base64.h"
#include "formats/io/text_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace mapkiln {

namespace {

enum ComponentType { Int8 = 5120, Uint8, Int16, Uint16, Uint32 = 5125, Float32 };

template <typename Stored>
double storedAt(std::string_view bytes, std::size_t index, bool isNormalised) {
    Stored stored{};
    std::memcpy(&stored, &bytes[index * sizeof stored], sizeof stored);
    const auto value = static_cast<double>(stored);
    return isNormalised ? std::max(value / static_cast<double>(std::numeric_limits<Stored>::max()), -1.0)
                        : value;
}

std::size_t componentSizeOf(const JsonValue& type) {
    switch (type.integer()) {
    case Int8:
    case Uint8: return 1;
    case Int16:
    case Uint16: return 2;
    case Uint32:
    case Float32: return 4;
    default: type.fail("this is not one of glTF's component types");
    }
}

std::size_t componentCountOf(const JsonValue& type) {
    for (const auto& [name, count] :
         {std::pair("SCALAR", 1), {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}}) {
        if (type.string() == name) {
            return count;
        }
    }
    type.fail("an accessor of this type has no use in a mesh");
}

std::size_t sizeIn(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? value->integer(0) : 0;
}

} // namespace

std::vector<JsonValue> itemsIn(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> list = object.find(key);
    return list ? list->items() : std::vector<JsonValue>{};
}

std::optional<JsonValue> extensionOf(const JsonValue& object, std::string_view name) {
    const std::optional<JsonValue> extensions = object.find("extensions");
    return extensions ? extensions->find(name) : std::nullopt;
}

double GltfAccessor::Array::at(std::size_t element, std::size_t component) const {
    if (bytes.empty()) {
        return 0;
    }
    const std::string_view own = bytes.substr(element * stride);
    switch (componentType) {
    case Int8: return storedAt<std::int8_t>(own, component, isNormalised);
    case Uint8: return storedAt<std::uint8_t>(own, component, isNormalised);
    case Int16: return storedAt<std::int16_t>(own, component, isNormalised);
    case Uint16: return storedAt<std::uint16_t>(own, component, isNormalised);
    case Uint32: return storedAt<std::uint32_t>(own, component, false);
    default: return storedAt<float>(own, component, false);
    }
}

double GltfAccessor::at(std::size_t element, std::size_t component) const {
    if (element >= size() || component >= width_) {
        json_.fail("this model reads beyond the end of this accessor");
    }
    for (std::size_t low = 0, high = sparseIndices_.count; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const double replaced = sparseIndices_.at(middle, 0);
        if (replaced == static_cast<double>(element)) {
            return sparseValues_.at(middle, component);
        }
        if (replaced < static_cast<double>(element)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return dense_.at(element, component);
}

std::size_t GltfAccessor::indexAt(std::size_t element, std::size_t component) const {
    const double index = at(element, component);
    return index >= 0 && index < UINT32_MAX ? static_cast<std::size_t>(index) : UINT32_MAX;
}

GltfFile::Chunks GltfFile::chunksOf(const SourceFile& file) {
    if (!file.bytes.starts_with("glTF")) {
        return {file.text(), {}};
    }
    constexpr std::size_t kFileHeader = 12;
    constexpr std::size_t kChunkHeader = 8;
    std::string_view rest = std::string_view(file.bytes).substr(std::min(kFileHeader, file.bytes.size()));
    const auto takeChunk = [&] {
        std::uint32_t size = 0;
        rest.copy(reinterpret_cast<char*>(&size), sizeof size);
        if (rest.size() < kChunkHeader + size) {
            throw FileError(file.path, "this is not a valid glTF: it is cut short");
        }
        const std::string_view chunk = rest.substr(kChunkHeader, size);
        rest.remove_prefix(kChunkHeader + size);
        return chunk;
    };
    Chunks chunks{takeChunk(), {}};
    if (rest.size() >= kChunkHeader) {
        chunks.binary = takeChunk();
    }
    return chunks;
}

GltfFile::GltfFile(ModelSource& source)
    : source_(source), chunks_(chunksOf(source.file())),
      root_(JsonValue::parse(chunks_.json, source.file().path, 1, kGltfValueLimit)) {
    if (const JsonValue version = root_["asset"]["version"]; !version.string().starts_with("2")) {
        version.fail("only glTF 2 can be read");
    }
    kMaterialLimit.check(list("materials").size(), source.file().path);
    checkExtensions();
    readBuffers();
}

void GltfFile::checkExtensions() {
    const auto isSupported = [](const std::string& name) {
        return name == "KHR_texture_transform" || name == "KHR_mesh_quantization" ||
               name == "KHR_materials_unlit" || name == "KHR_materials_pbrSpecularGlossiness" ||
               name == "EXT_mesh_gpu_instancing";
    };
    for (const JsonValue& extension : list("extensionsRequired")) {
        // Material, texture and light extensions can be ignored. Geometry extensions cannot.
        const std::string name = extension.string();
        if (!isSupported(name) && !name.starts_with("KHR_materials_") && !name.starts_with("KHR_lights_") &&
            name.find("_texture_") == std::string::npos) {
            extension.fail(
                fmt::format("this model needs {}, which cannot be read; export it without that", name));
        }
    }
    for (const JsonValue& extension : list("extensionsUsed")) {
        if (!isSupported(extension.string())) {
            source_.note(fmt::format("the extension {} is ignored", extension.string()));
        }
    }
}

void GltfFile::readBuffers() {
    std::int64_t total = 0;
    for (const JsonValue& buffer : list("buffers")) {
        kGltfBufferLimit.check(total += buffer["byteLength"].wholeNumber(1, std::int64_t{1} << 53),
                               source_.file().path, buffer.location());
    }
    for (const JsonValue& buffer : list("buffers")) {
        const std::size_t size = sizeIn(buffer, "byteLength");
        if (chunks_.binary && !buffer.find("uri")) {
            buffers_.emplace_back(chunks_.binary->substr(0, size));
        } else if (const std::optional<std::string> embedded = embeddedBytes(buffer["uri"])) {
            buffers_.push_back(embedded->substr(0, size));
        } else {
            buffers_.push_back(source_.read(pathIn(buffer["uri"])).bytes.substr(0, size));
        }
    }
}

std::optional<std::string> GltfFile::embeddedBytes(const JsonValue& uri) {
    const std::string text = uri.string();
    if (!text.starts_with("data:")) {
        return std::nullopt;
    }
    std::optional<std::string> bytes = decodeBase64(std::string_view(text).substr(text.find(',') + 1));
    if (!bytes) {
        uri.fail("this data is not valid base64");
    }
    return bytes;
}

std::filesystem::path GltfFile::pathIn(const JsonValue& uri) {
    const std::string text = uri.string();
    std::string path;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::optional<unsigned char> escaped = text[at] == '%' && at + 2 < text.size()
                                                         ? numberIn<unsigned char>(text.substr(at + 1, 2), 16)
                                                         : std::nullopt;
        path += escaped ? static_cast<char>(*escaped) : text[at];
        at += escaped ? 2 : 0;
    }
    std::replace(path.begin(), path.end(), '\\', '/');
    return pathFromUtf8(path);
}

const std::vector<JsonValue>& GltfFile::list(const std::string& name) {
    const auto [found, isNew] = lists_.try_emplace(name);
    if (isNew) {
        found->second = itemsIn(root_, name);
    }
    return found->second;
}

const JsonValue& GltfFile::entry(const std::string& name, const JsonValue& index) {
    const std::vector<JsonValue>& entries = list(name);
    if (index.integer(0) >= std::ssize(entries)) {
        index.fail(fmt::format("this names entry {} of \"{}\", which has {}", index.integer(), name,
                               entries.size()));
    }
    return entries[index.integer()];
}

std::string_view GltfFile::bufferView(const JsonValue& index) {
    const JsonValue& view = entry("bufferViews", index);
    entry("buffers", view["buffer"]);
    const std::string_view buffer = buffers_[view["buffer"].integer()];
    const std::size_t offset = sizeIn(view, "byteOffset");
    const std::size_t size = view["byteLength"].integer(0);
    if (offset + size > buffer.size()) {
        view.fail("this view runs beyond the end of its buffer");
    }
    return buffer.substr(offset, size);
}

GltfAccessor::Array GltfFile::arrayOf(const JsonValue& owner, const JsonValue& type, std::size_t count,
                                      std::size_t width) {
    const std::size_t elementSize = componentSizeOf(type) * width;
    GltfAccessor::Array array{{}, count, elementSize, type.integer(), false};
    if (const std::optional<JsonValue> view = owner.find("bufferView"); view && count > 0) {
        array.stride = std::max(sizeIn(entry("bufferViews", *view), "byteStride"), elementSize);
        const std::string_view bytes = bufferView(*view);
        const std::size_t offset = sizeIn(owner, "byteOffset");
        if (offset + (count - 1) * array.stride + elementSize > bytes.size()) {
            owner.fail("this accessor runs beyond the end of its data");
        }
        array.bytes = bytes.substr(offset);
    }
    return array;
}

GltfAccessor GltfFile::accessor(const JsonValue& index) {
    const JsonValue& json = entry("accessors", index);
    GltfAccessor accessor(json);
    accessor.width_ = componentCountOf(json["type"]);
    accessor.dense_ = arrayOf(json, json["componentType"], json["count"].integer(0), accessor.width_);
    if (const std::optional<JsonValue> sparse = json.find("sparse")) {
        const std::size_t count = (*sparse)["count"].integer(0);
        accessor.sparseIndices_ =
            arrayOf((*sparse)["indices"], (*sparse)["indices"]["componentType"], count, 1);
        accessor.sparseValues_ = arrayOf((*sparse)["values"], json["componentType"], count, accessor.width_);
    }
    accessor.dense_.isNormalised = json.find("normalized") && json["normalized"].boolean();
    accessor.sparseValues_.isNormalised = accessor.dense_.isNormalised;
    return accessor;
}

} // namespace mapkiln
