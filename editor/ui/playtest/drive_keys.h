#pragma once

#include "sim/body.h"

#include <QKeyEvent>
#include <QSet>

namespace mapkiln {

/// Which of W, A, S, D and the arrows are down.
class DriveKeys {
public:
    static bool handles(const QKeyEvent& event);

    /// Takes a press or a release.
    void follow(const QKeyEvent& event);
    void releaseAll() { held_.clear(); }
    Buttons buttons() const;

private:
    QSet<int> held_;
};

} // namespace mapkiln
