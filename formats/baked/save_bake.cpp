#include "formats/baked/save_bake.h"

#include "bake/base/wording.h"

#include <fmt/core.h>

namespace mapkiln {

std::vector<bool> saveBake(FileStore& files, const BakeOutput& output, const std::filesystem::path& folder,
                           std::span<const Output> extra) {
    files.noteInputs(output.inputs);
    std::vector<Output> outputs;
    for (const BakedFile& file : output.files) {
        outputs.push_back({file.pathIn(folder), OutputKind::Baked, file.bytes});
        if (file.mayReplaceInput) {
            files.allowReplacingAsRead(file.pathIn(folder));
        }
    }
    outputs.insert(outputs.end(), extra.begin(), extra.end());
    return files.write(outputs);
}

std::string bakeReport(const BakeOutput& output, const std::filesystem::path& folder,
                       const std::vector<bool>& isWritten) {
    std::string report;
    for (std::size_t index = 0; const BakedFile& file : output.files) {
        report +=
            fmt::format("{} {}\n", isWritten[index++] ? "wrote" : "unchanged:", toUtf8(file.pathIn(folder)));
        report += file.tables.empty() ? "" : fmt::format("  {}\n", toString(file.tables));
        report += file.remark.empty() ? "" : fmt::format("  {}\n", file.remark);
    }
    return report + fmt::format("The tables take {}.\n", counted(output.tableBytes(), "byte"));
}

} // namespace mapkiln
