// Half-edge collapse by quadric error (Garland and Heckbert, "Surface Simplification Using Quadric Error
// Metrics", 1997). Open borders, creases and colour boundaries get extra constraint planes, which hold them
// in place. Kit models are separate, overlapping parts with per-face colours, so nothing here assumes a
// manifold.
//
// This is not a library's simplifier, because it must meet any triangle budget, keep each face's colour, and
// bake the same bytes on every machine and in every release.
#include "bake/art/simplify.h"

#include "bake/art/raster.h"

#include <queue>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace mapkiln {

namespace {

/// A weighted sum of squared distances to planes.
class Quadric {
public:
    void addPlane(Vector normal, Vector point, double weight) {
        const std::array plane{normal.x, normal.y, normal.z, -dot(normal, point)};
        for (std::size_t row = 0, term = 0; row < 4; ++row) {
            for (std::size_t column = row; column < 4; ++column) {
                terms_[term++] += plane[row] * plane[column] * weight * (row == column ? 1 : 2);
            }
        }
    }

    void add(const Quadric& other) {
        std::transform(terms_.begin(), terms_.end(), other.terms_.begin(), terms_.begin(), std::plus());
    }

    double at(Vector p) const {
        const std::array<double, 10>& t = terms_;
        return p.x * (t[0] * p.x + t[1] * p.y + t[2] * p.z + t[3]) + p.y * (t[4] * p.y + t[5] * p.z + t[6]) +
               p.z * (t[7] * p.z + t[8]) + t[9];
    }

private:
    std::array<double, 10> terms_{};
};

class Simplifier {
public:
    explicit Simplifier(const Model& model) {
        weld(model);
        addFeaturePlanes();
        for (Index point = 0; point < points_.size(); ++point) {
            enqueue(point);
        }
    }

    Model reduceTo(int maxTriangles) {
        while (liveFaces_ > maxTriangles && !queue_.empty()) {
            const Collapse next = queue_.top();
            queue_.pop();
            if (next.version != points_[next.from].version) {
                continue;
            }
            // The neighbourhood may have changed since it was queued.
            if (const std::optional<Collapse> now = cheapestFrom(next.from); now && now->cost <= next.cost) {
                collapse(now->from, now->to);
            } else if (now) {
                queue_.push(*now);
            }
        }
        Model model;
        for (const Face& face : faces_) {
            if (face.isLive) {
                model.push_back(triangleOf(face));
            }
        }
        return model;
    }

private:
    using Index = std::uint32_t;

    struct Point {
        Vector at;
        Quadric error = {};
        /// May include collapsed faces.
        std::vector<Index> faces = {};
        /// Incremented each time the point is queued. Entries with an older version are stale.
        int version = 0;
    };
    struct Face {
        std::array<Index, 3> points;
        Colour colour;
        /// The normal before any collapse.
        Vector normal = {};
        bool isLive = true;

        bool has(Index point) const { return std::find(points.begin(), points.end(), point) != points.end(); }
    };
    struct Collapse {
        double cost;
        Index from;
        Index to;
        int version;

        bool operator<(const Collapse& other) const {
            return std::tie(other.cost, other.from, other.version) < std::tie(cost, from, version);
        }
    };

    /// Only this many of a point's faces are examined, so that the centre of a huge fan stays fast.
    static constexpr std::size_t kMaxFaces = 48;

    Triangle triangleOf(const Face& face) const {
        return {{points_[face.points[0]].at, points_[face.points[1]].at, points_[face.points[2]].at},
                face.colour};
    }

    /// Welds corners that are too close to differ after quantising, and drops duplicate faces.
    void weld(const Model& model) {
        const double steps = model.size() > 100'000 ? 127 : 508;
        std::unordered_map<std::int64_t, Index> numbers;
        std::set<std::array<Index, 3>> seen;
        for (const Triangle& triangle : model) {
            Face face{{}, triangle.colour};
            std::transform(
                triangle.corners.begin(), triangle.corners.end(), face.points.begin(), [&](Vector corner) {
                    const auto step = [&](double along) {
                        return std::int64_t{std::lround((along + 2) * steps)};
                    };
                    const auto [found, isNew] =
                        numbers.try_emplace(step(corner.x) << 32 | step(corner.y) << 16 | step(corner.z),
                                            static_cast<Index>(points_.size()));
                    if (isNew) {
                        points_.push_back({corner});
                    }
                    return found->second;
                });
            std::rotate(face.points.begin(), std::min_element(face.points.begin(), face.points.end()),
                        face.points.end());
            if (length(triangleOf(face).outward()) > 0 && seen.insert(face.points).second) {
                addFace(face);
            }
        }
    }

    void addFace(const Face& face) {
        const Vector outward = triangleOf(face).outward();
        for (const Index point : face.points) {
            points_[point].faces.push_back(static_cast<Index>(faces_.size()));
            points_[point].error.addPlane(unit(outward), points_[point].at, length(outward) / 2);
        }
        faces_.push_back({face.points, face.colour, unit(outward)});
        ++liveFaces_;
    }

    /// How visible the edge between two faces is: 0 if they are coplanar and the same colour, up to 1.
    static double contrast(const Face& a, const Face& b) {
        const double crease = 1 - dot(a.normal, b.normal);
        return std::min(1.0,
                        0.25 * crease * crease + 4 * length(channelsOf(a.colour) - channelsOf(b.colour)));
    }

    void addFeaturePlanes() {
        struct Edge {
            std::pair<Index, Index> ends;
            Index face;

            bool operator<(const Edge& other) const {
                return std::tie(ends, face) < std::tie(other.ends, other.face);
            }
        };
        std::vector<Edge> edges;
        for (Index face = 0; face < faces_.size(); ++face) {
            const std::array<Index, 3>& corners = faces_[face].points;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                edges.push_back({std::minmax(corners[corner], corners[(corner + 1) % 3]), face});
            }
        }
        std::sort(edges.begin(), edges.end());
        for (auto first = edges.begin(); first != edges.end();) {
            const auto end =
                std::find_if(first, edges.end(), [&](const Edge& edge) { return edge.ends != first->ends; });
            const double strength =
                end - first == 2 ? contrast(faces_[first->face], faces_[(first + 1)->face]) : 1;
            for (; first != end; ++first) {
                const Vector start = points_[first->ends.first].at;
                const Vector along = points_[first->ends.second].at - start;
                const Vector across = unit(cross(along, triangleOf(faces_[first->face]).outward()));
                // Weighted like a strip of surface along the edge, so the total does not depend on how the
                // edge is subdivided.
                constexpr double kStripWidth = 0.15;
                for (const Index point : {first->ends.first, first->ends.second}) {
                    points_[point].error.addPlane(across, start, strength * kStripWidth * length(along));
                }
            }
        }
    }

    std::span<const Index> facesAround(Index point) {
        std::vector<Index>& faces = points_[point].faces;
        for (std::size_t at = 0; at < std::min(faces.size(), kMaxFaces);) {
            if (faces_[faces[at]].isLive) {
                ++at;
            } else {
                faces[at] = faces.back();
                faces.pop_back();
            }
        }
        return std::span(faces).first(std::min(faces.size(), kMaxFaces));
    }

    /// The penalty for flipping faces. Flips are allowed, so that any budget can be met.
    double flipPenalty(std::span<const Index> faces, Index from, Index to) const {
        double penalty = 0;
        for (const Index index : faces) {
            if (Face face = faces_[index]; !face.has(to)) {
                std::replace(face.points.begin(), face.points.end(), from, to);
                const Vector after = triangleOf(face).outward();
                const double agreement = dot(face.normal, after);
                if (agreement < 0 || agreement * agreement < 0.1 * dot(after, after)) {
                    penalty += 1e-4 + length(after);
                }
            }
        }
        return penalty;
    }

    std::optional<Collapse> cheapestFrom(Index from) {
        const std::span<const Index> faces = facesAround(from);
        const Point& point = points_[from];
        std::optional<Collapse> best;
        for (const Index face : faces) {
            for (const Index to : faces_[face].points) {
                const Vector target = points_[to].at;
                // On a flat surface every collapse is free, and short edges then keep the triangles even.
                double cost = point.error.at(target) + points_[to].error.at(target) +
                              1e-9 * dot(target - point.at, target - point.at);
                if (to != from && (!best || (to != best->to && cost < best->cost))) {
                    cost += flipPenalty(faces, from, to);
                    best = !best || cost < best->cost ? Collapse{cost, from, to, point.version} : best;
                }
            }
        }
        return best;
    }

    void enqueue(Index point) {
        ++points_[point].version;
        if (const std::optional<Collapse> best = cheapestFrom(point)) {
            queue_.push(*best);
        }
    }

    void collapse(Index from, Index to) {
        std::vector<Index> touched;
        for (const Index index : std::exchange(points_[from].faces, {})) {
            Face& face = faces_[index];
            if (!face.isLive) {
                continue;
            }
            face.isLive = !face.has(to);
            std::replace(face.points.begin(), face.points.end(), from, to);
            touched.insert(touched.end(), face.points.begin(), face.points.end());
            if (face.isLive) {
                points_[to].faces.push_back(index);
            } else {
                --liveFaces_;
            }
        }
        points_[to].error.add(points_[from].error);
        std::sort(touched.begin(), touched.end());
        touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
        for (const Index point : std::span(touched).first(std::min(touched.size(), kMaxFaces))) {
            enqueue(point);
        }
    }

    std::vector<Point> points_;
    std::vector<Face> faces_;
    std::ptrdiff_t liveFaces_ = 0;
    std::priority_queue<Collapse> queue_;
};

/// Collapsing a thin shell can expose its inside, which would be lit from behind. So flip each triangle that
/// is mostly seen from the back.
Model flipVisibleBackFaces(Model model) {
    std::erase_if(model, [](const Triangle& triangle) { return quantise({triangle}).empty(); });
    const Mesh mesh = quantise(model);
    std::vector<int> votes(model.size());
    for (int bearing = 10; bearing < 360; bearing += 30) {
        const View view = View::from(bearing, 15 + bearing % 90);
        const Grid<Hit> picture = project(mesh, view, 192);
        for (const Hit& hit : picture.values()) {
            if (hit.face != nullptr) {
                votes[(hit.face - mesh.data()) / 3] += dot(hit.face->facing(), view.toEye) < 0 ? -1 : 1;
            }
        }
    }
    constexpr int kStrayPixels = 4;
    for (std::size_t triangle = 0; triangle < model.size(); ++triangle) {
        if (votes[triangle] < -kStrayPixels) {
            std::swap(model[triangle].corners[1], model[triangle].corners[2]);
        }
    }
    return model;
}

} // namespace

Model simplify(const Model& model, int maxTriangles) {
    return std::ssize(model) <= maxTriangles ? model
                                             : flipVisibleBackFaces(Simplifier(model).reduceTo(maxTriangles));
}

} // namespace mapkiln
