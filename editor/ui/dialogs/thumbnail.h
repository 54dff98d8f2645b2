#pragma once

#include "bake/map/map.h"

#include <QWidget>

namespace mapkiln {

/// A picture of a map that is not yet open, or a message where there is none.
class Thumbnail final : public QWidget {
public:
    Thumbnail() { setMinimumSize(400, 300); }

    void showMap(const Map& map);
    void showMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Map> map_;
    QString message_;
};

} // namespace mapkiln
