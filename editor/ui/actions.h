#pragma once

#include <QAction>
#include <QHash>
#include <QMenuBar>
#include <QPointer>

#include <functional>

namespace mapkiln {

/// Makes a window's actions. Each has a stable id, which also names its icon, and a place in a menu; so
/// the menus hold every action, and the shortcuts page can be made from them.
class Actions {
public:
    enum class Menu { File, Edit, Tools, Screen, Design, View, Play, Help };

    struct Spec {
        QString id;
        QString text;
        /// Shortcuts, separated by "; ".
        QString keys = {};
        QString help = {};
    };

    explicit Actions(QMenuBar& bar);

    QMenu* menu(Menu which) const { return menus_[static_cast<int>(which)]; }
    static QAction* add(QMenu* menu, const Spec& spec, std::function<void()> perform);
    QAction* add(Menu which, const Spec& spec, std::function<void()> perform) const {
        return add(menu(which), spec, std::move(perform));
    }
    static QAction* addToggle(QMenu* menu, const Spec& spec, bool isOn, std::function<void(bool)> set);
    /// Gives an action the icon, text and help of a spec. Its id and keys stay.
    static void describe(QAction* action, const Spec& spec);
    void separate(Menu which) const;

    QAction* operator[](const QString& id) const;

private:
    QMenuBar& bar_;
    QList<QMenu*> menus_;
    /// The actions looked up so far. A search of the menus is too slow to repeat at every move of the
    /// pointer.
    mutable QHash<QString, QPointer<QAction>> found_;
};

} // namespace mapkiln
