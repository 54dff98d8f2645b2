#pragma once

#include "formats/io/json_reader.h"
#include "formats/models/model_file.h"

#include <map>

namespace mapkiln {

/// A typed array in a glTF's buffers. Its bounds were checked when it was made.
class GltfAccessor {
public:
    std::size_t size() const { return dense_.count; }
    std::size_t width() const { return width_; }
    /// Throws if there is no such element or component.
    double at(std::size_t element, std::size_t component) const;
    Vector vectorAt(std::size_t element) const { return {at(element, 0), at(element, 1), at(element, 2)}; }
    /// The same for an index, such as a vertex index.
    std::size_t indexAt(std::size_t element, std::size_t component = 0) const;

private:
    friend class GltfFile;

    struct Array {
        /// Empty if every number is 0.
        std::string_view bytes;
        std::size_t count = 0;
        std::size_t stride = 0;
        int componentType = 0;
        bool isNormalised = false;

        double at(std::size_t element, std::size_t component) const;
    };

    explicit GltfAccessor(JsonValue json) : json_(std::move(json)) {}

    JsonValue json_;
    std::size_t width_ = 0;
    Array dense_;
    /// The indices of the replaced elements, ascending, and their values.
    Array sparseIndices_;
    Array sparseValues_;
};

/// The container: the JSON of a glTF or GLB, and the bytes that it names. Everything throws a `FileError`.
class GltfFile {
public:
    explicit GltfFile(ModelSource& source);

    const JsonValue& root() const { return root_; }
    /// One of the lists at the top level, such as "nodes". It is empty if it is absent.
    const std::vector<JsonValue>& list(const std::string& name);
    /// Returns the entry of a top-level list at an index read from the file.
    const JsonValue& entry(const std::string& name, const JsonValue& index);

    GltfAccessor accessor(const JsonValue& index);
    std::string_view bufferView(const JsonValue& index);

    /// The bytes in a `data:` URI, or nothing if the URI names a file.
    static std::optional<std::string> embeddedBytes(const JsonValue& uri);
    static std::filesystem::path pathIn(const JsonValue& uri);

private:
    struct Chunks {
        std::string_view json;
        std::optional<std::string_view> binary;
    };

    static Chunks chunksOf(const SourceFile& file);
    void checkExtensions();
    void readBuffers();
    GltfAccessor::Array arrayOf(const JsonValue& owner, const JsonValue& type, std::size_t count,
                                std::size_t width);

    ModelSource& source_;
    Chunks chunks_;
    JsonValue root_;
    std::map<std::string, std::vector<JsonValue>> lists_;
    std::vector<std::string> buffers_;
};

/// Reads an optional list of numbers. `numbers` is the default.
template <std::size_t Count>
std::array<double, Count> numbersIn(const JsonValue& object, std::string_view key,
                                    std::array<double, Count> numbers) {
    if (const std::optional<JsonValue> list = object.find(key)) {
        for (std::size_t index = 0; const JsonValue& item : list->items(Count)) {
            numbers[index++] = item.real();
        }
    }
    return numbers;
}

/// Returns the items of an optional list.
std::vector<JsonValue> itemsIn(const JsonValue& object, std::string_view key);
std::optional<JsonValue> extensionOf(const JsonValue& object, std::string_view name);

} // namespace mapkiln
