#include "tests/cli/limits/capped_program.h"

#include "formats/native/kiln_json.h"

#include <fmt/format.h>

namespace mapkiln {

std::string repeated(std::string_view part, Count times) {
    std::string text(part);
    const std::size_t size = part.size() * times;
    text.reserve(size);
    while (text.size() < size) {
        text.append(text, 0, size - text.size());
    }
    text.resize(size);
    return text;
}

std::string listOf(const std::string& item, Count count) {
    return "[" + repeated(item + ",", count - 1) + item + "]";
}

std::string numbered(std::string_view pattern, Count count) {
    std::string text;
    for (Count number = 0; number < count; ++number) {
        text += fmt::format(fmt::runtime(pattern), number);
    }
    return text;
}

std::string tmjOfLayers(const std::string& layers) {
    return R"({"layers": )" + layers + "}";
}

std::string worldOf(const std::string& member, Count count) {
    return R"({"maps": )" + listOf(R"({"x": 0, "y": 0, "fileName": ")" + member + "\"}", count) + "}";
}

std::string gltfAround(const std::string& members) {
    return R"({"asset": {"version": "2.0"}, )" + members + "}";
}

Outcome CappedProgram::read(const std::string& name) const {
    return runProgram(scratch_, commandFor(name));
}

void CappedProgram::expect(const std::string& name, std::string_view complaint) const {
    const Outcome outcome = read(name);
    CAPTURE(name, complaint, outcome.err.substr(0, 300));
    CHECK(outcome.status == (complaint.empty() ? 0 : 2));
    CHECK_THAT(outcome.err, Contains(complaint));
    if (!complaint.empty()) {
        CHECK_THAT(outcome.err, Contains(name + ":"));
    }
}

void CappedProgram::tryEdge(Count most, const std::string& name,
                            const std::function<std::string(Count)>& make,
                            std::string_view complaintAtMost) const {
    put(name, make(most + 1));
    expect(name, fmt::format("limit of {}", most));
    if (!kIsSanitized) {
        put(name, make(most));
        expect(name, complaintAtMost);
    }
}

std::vector<std::string> CappedProgram::commandFor(const std::string& name) const {
    Map map = drawnMap({".."}, {2, 1});
    map.settings.art.bindings["tree"] = {name};
    put("small.kiln.json", writeKilnJson(map));
    put("none.jsonl", "");
    if (name.ends_with(".obj") || name.ends_with(".gltf") || name.ends_with(".glb")) {
        return {"bake", "small.kiln.json", "-o", "out", "--emit", "meshes"};
    }
    if (name.ends_with(".replay.json")) {
        return {"play", "small.kiln.json", "--replay", name};
    }
    if (name.ends_with(".jsonl")) {
        return {"territory", "record", "--replay", name, "-o", "out.stream"};
    }
    if (name.ends_with(".stream")) {
        return {"territory", "verify", "--replay", "none.jsonl", name};
    }
    if (name.ends_with(".kiln.json")) {
        return {"convert", name, "out.kiln.json"};
    }
    return {"convert", name, "out.txt", "--screen", "32x32"};
}

} // namespace mapkiln
