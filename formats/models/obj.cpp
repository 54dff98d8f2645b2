// This is not a library's OBJ reader, because each error must give its file and line, and each count must be
// checked against a limit before anything is allocated.

#include "formats/models/mtl.h"
#include "formats/models/triangulate.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

class ObjReader {
public:
    explicit ObjReader(ModelSource& source) : source_(source), textures_(source) {}

    ModelNodes read() && {
        // Faces may come before the vertices and materials that they use, so those are read first.
        forEachStatement(source_.file(), [this](const ObjStatement& statement) { readData(statement); });
        forEachStatement(source_.file(), [this](const ObjStatement& statement) { readElement(statement); });
        textures_.finish();
        return std::move(nodes_);
    }

private:
    struct Corner {
        std::size_t vertex = 0;
        std::optional<std::size_t> texturePoint;
    };

    void readData(const ObjStatement& statement) {
        if (statement.keyword == "v") {
            positions_.push_back({statement.number(0), statement.number(1), statement.number(2)});
            const Vector colour = statement.words.size() < 6
                                      ? Vector{1, 1, 1}
                                      : Vector{statement.number(3), statement.number(4), statement.number(5)};
            // 3-D scanners write colours from 0 to 255.
            colours_.push_back(std::max({colour.x, colour.y, colour.z}) >= 2 ? colour * (1.0 / 255) : colour);
        } else if (statement.keyword == "vt") {
            texturePoints_.push_back(
                {statement.number(0), statement.words.size() > 1 ? statement.number(1) : 0});
        } else if (statement.keyword == "mtllib") {
            hasAllLibraries_ = readMaterialLibraries(statement, source_, materials_) && hasAllLibraries_;
        }
    }

    void readElement(const ObjStatement& statement) {
        const std::string_view keyword = statement.keyword;
        if (keyword == "v" || keyword == "vt") {
            ++(keyword == "v" ? verticesSoFar_ : texturePointsSoFar_);
        } else if (keyword == "f") {
            addFace(statement);
        } else if (keyword == "usemtl") {
            useMaterial(statement);
        } else if (keyword == "o" || keyword == "g") {
            kModelNodeLimit.check(nodes_.size(), statement.file, statement.location);
            nodes_.push_back({std::string(statement.rest), keyword == "g" ? object_ : std::nullopt});
            if (keyword == "g" && statement.words.size() > 1) {
                kGroupNameLimit.check(groupNameCount_ += statement.words.size(), statement.file,
                                      statement.location);
                nodes_.back().groups.assign(statement.words.begin(), statement.words.end());
            }
            object_ = keyword == "o" ? nodes_.size() - 1 : object_;
        } else if (keyword == "l" || keyword == "p") {
            source_.note("lines and points are left out", statement.location);
        } else if (keyword != "vn" && keyword != "s" && keyword != "mtllib") {
            source_.note(fmt::format("'{}' is not understood, and is left out", keyword.substr(0, 30)),
                         statement.location);
        }
    }

    void useMaterial(const ObjStatement& statement) {
        const auto found = materials_.find(statement.rest);
        material_ = found == materials_.end() ? ObjMaterial{} : found->second;
        if (found == materials_.end() && hasAllLibraries_) {
            source_.note(fmt::format("there is no material '{}', so its faces are white", statement.rest),
                         statement.location);
        }
        texture_ = material_.texture.empty() ? nullptr : textures_.fromFile(material_.texture);
        if (!material_.texture.empty() && (texture_ != nullptr || material_.colour.rgb == Vector{})) {
            // Exporters write an arbitrary Kd with a texture, even black, and do not mean it as a tint.
            material_.colour.rgb = {1, 1, 1};
        }
    }

    /// OBJ indices count from 1. Negative ones count back from the latest element.
    static std::size_t indexIn(const ObjStatement& statement, std::string_view word, std::int64_t soFar,
                               std::size_t count, std::string_view kind) {
        const std::int64_t number = numberIn<int>(word).value_or(0);
        const std::int64_t index = number < 0 ? soFar + number : number - 1;
        if (index < 0 || std::cmp_greater_equal(index, count)) {
            statement.fail(fmt::format("this face names {} '{}', which the file does not have", kind,
                                       word.substr(0, 30)));
        }
        return static_cast<std::size_t>(index);
    }

    Corner cornerOf(const ObjStatement& statement, std::string_view word) const {
        const std::vector<TextSpan> fields = split({word, {}}, '/');
        Corner corner{indexIn(statement, fields[0].text, verticesSoFar_, positions_.size(), "vertex"), {}};
        if (texture_ != nullptr && fields.size() > 1 && !fields[1].text.empty()) {
            corner.texturePoint = indexIn(statement, fields[1].text, texturePointsSoFar_,
                                          texturePoints_.size(), "texture coordinate");
        }
        return corner;
    }

    TexturePoint texturePointOf(const Corner& corner, SourceLocation location) {
        if (!corner.texturePoint) {
            source_.note("faces with no texture coordinates take the colour of the texture's corner",
                         location);
        }
        const TexturePoint point =
            corner.texturePoint ? texturePoints_[*corner.texturePoint] : TexturePoint{};
        // OBJ's v runs up.
        return {point.u * material_.textureScale.u + material_.textureOffset.u,
                1 - (point.v * material_.textureScale.v + material_.textureOffset.v)};
    }

    void addFace(const ObjStatement& statement) {
        kCornerLimit.check(statement.words.size(), statement.file, statement.location);
        std::vector<Corner> corners;
        std::vector<Vector> outline;
        outline.reserve(statement.words.size());
        for (const std::string_view word : statement.words) {
            outline.push_back(positions_[corners.emplace_back(cornerOf(statement, word)).vertex]);
        }
        if (corners.size() < 3) {
            source_.note("faces with fewer than three corners are left out", statement.location);
        }
        for (const auto& [a, b, c] : triangulate(outline)) {
            addTriangle({corners[a], corners[b], corners[c]}, statement.location);
        }
    }

    void addTriangle(const std::array<Corner, 3>& corners, SourceLocation location) {
        const auto [a, b, c] = corners;
        Triangle triangle{{positions_[a.vertex], positions_[b.vertex], positions_[c.vertex]}, {}};
        source_.count(triangle, location);
        const Rgba texel = texture_ == nullptr
                               ? Rgba{}
                               : textures_.meanOver(*texture_,
                                                    {texturePointOf(a, location), texturePointOf(b, location),
                                                     texturePointOf(c, location)},
                                                    {material_.wrap, material_.wrap}, TextureAlpha::Weighs);
        if (material_.colour.alpha <= 0) {
            source_.note("faces that are invisible are left out", location);
            return;
        }
        if (material_.colour.alpha < 1) {
            source_.note("translucent faces become opaque", location);
        }
        const Vector mean = (colours_[a.vertex] + colours_[b.vertex] + colours_[c.vertex]) * (1.0 / 3);
        triangle.colour = colourOf(
            times(times(mean, material_.colour.rgb), texture_ == nullptr ? texel.rgb : toSrgb(texel.rgb)));
        nodes_.back().model.push_back(triangle);
    }

    ModelSource& source_;
    ModelTextures textures_;
    std::vector<Vector> positions_;
    std::vector<Vector> colours_;
    std::vector<TexturePoint> texturePoints_;
    ObjMaterials materials_;
    bool hasAllLibraries_ = true;

    ModelNodes nodes_{1};
    std::optional<std::size_t> object_;
    std::size_t groupNameCount_ = 0;
    ObjMaterial material_;
    const Picture* texture_ = nullptr;
    std::int64_t verticesSoFar_ = 0;
    std::int64_t texturePointsSoFar_ = 0;
};

} // namespace

ModelNodes readObj(ModelSource& source) {
    return ObjReader(source).read();
}

} // namespace mapkiln
