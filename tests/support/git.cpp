#include "tests/support/git.h"

namespace mapkiln {

std::string runWithGit(const TempFolder& folder, const std::string& commands) {
    return runInFolder(folder,
                       "(unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE; export GIT_CONFIG_GLOBAL=/dev/null "
                       "GIT_CONFIG_NOSYSTEM=1 GIT_AUTHOR_NAME=Test GIT_AUTHOR_EMAIL=test@mapkiln.example "
                       "GIT_COMMITTER_NAME=Test GIT_COMMITTER_EMAIL=test@mapkiln.example; " +
                           commands + ")");
}

void commitAll(const TempFolder& folder) {
    runWithGit(folder, "git init -q -b main 2>/dev/null; git add -A && git commit -q --allow-empty -m Save");
}

} // namespace mapkiln
