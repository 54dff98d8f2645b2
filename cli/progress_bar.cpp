#include "cli/progress_bar.h"

#include <fmt/core.h>

#include <ostream>
#include <utility>

namespace mapkiln {

void ProgressBar::show(int percent) {
    const bool isTerminal = console_.errHasColour;
    percent -= isTerminal ? 0 : percent % 10;
    if (std::exchange(shown_, percent) != percent) {
        console_.err << fmt::format("[{:<25}] {:3}%{}", std::string(percent / 4, '#'), percent,
                                    isTerminal ? '\r' : '\n')
                     << std::flush;
    }
}

void ProgressBar::finish() {
    if (!console_.errHasColour) {
        show(100);
    } else if (shown_ >= 0) {
        console_.err << fmt::format("{:32}\r", "");
    }
}

Baker bakeWithProgress(const Map& map, const Console& console, BakeOptions options) {
    return ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
        options.progress = progress;
        return Baker(map, options);
    });
}

} // namespace mapkiln
